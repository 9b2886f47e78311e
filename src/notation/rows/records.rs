//! Rows as JSON records: a list of them, which an object may wrap, or one a line.

use super::template::Template;
use crate::notation::bulk;
use crate::notation::chars::{has_digit, next_line};
use crate::notation::fault::{Cause, Skipped};
use crate::notation::header;
use crate::notation::json::{Records, skip_blanks};
use crate::notation::matrix::{Matrix, Row};
use crate::notation::names::Names;
use crate::notation::value::{Data, Value};

pub struct RecordRows<'a> {
    text: &'a str,
    at: usize,
    /// The bracket of the list, while it is open.
    open: Option<usize>,
    records: Records<'a>,
    /// Whether a record has had the right keys, so that one without them is only a bad row.
    started: bool,
}

impl<'a> RecordRows<'a> {
    /// `None` if the text does not start with records.
    pub fn find(text: &'a str, names: &Names, skipped: &mut Skipped) -> Option<Self> {
        let mut remarks = Skipped::default();
        let start = skip_remarks(text, 0, &mut remarks);
        let head = &text[..text.floor_char_boundary(start + (1 << 14))];
        let opens = |at: usize, outer: char, inner: char| {
            head[at..].starts_with(outer) && head[skip_blanks(head, at + 1)..].starts_with(inner)
        };
        let mut lists = head[start..].match_indices('[').map(|(at, _)| start + at);
        let nested = lists.find(|&at| opens(at, '[', '[') || opens(at, '[', '{'));
        let mut records = Records::default();
        let is_row = records.read(head, start).is_some() && records.columns(names).is_some();
        let open = nested.filter(|_| !is_row);
        let at = open.map_or(start, |open| skip_blanks(head, open + 1));
        if !head[start..].starts_with(['[', '{']) || !opens(at, '{', '"') {
            return None;
        }
        *skipped = remarks;
        Some(Self { text, at, open, records, started: false })
    }

    pub fn next<const N: usize>(&mut self, names: &Names, skipped: &mut Skipped) -> Option<Row<N>> {
        let (text, start) = (self.text, skip_remarks(self.text, self.at, skipped));
        self.at = text.len();
        match (text.as_bytes().get(start), self.open) {
            (None, _) => {
                return self.open.take().map(|open| Err(Cause::Unclosed.at(open..open + 1)));
            }
            (Some(b']'), Some(_)) => {
                self.open = None;
                return text[start..]
                    .find(['[', '{'])
                    .map(|at| Err(Cause::BesideList.at(start + at..start + at + 1)));
            }
            _ => {}
        }
        let place = start..text.ceil_char_boundary(start + 1);
        let Some(end) = self.records.read(text, start) else {
            self.at = text[place.end..].find('{').map_or(text.len(), |at| place.end + at);
            self.open.take_if(|_| self.at == text.len());
            return Some(Err(Cause::BrokenRecord.at(place)));
        };
        self.at = end;
        let Some(order) = self.records.columns(names).and_then(|columns| columns.order::<N>())
        else {
            return Some(Err(if self.started {
                Cause::BrokenRecord.at(start..end)
            } else {
                header::unclear(names, start..end)
            }));
        };
        self.started = true;
        let mut numbers = [0; N];
        for (number, column) in numbers.iter_mut().zip(order) {
            *number = match &self.records.values[column] {
                (_, Some(Data::Int(number))) => *number,
                (span, _) => match Value::number(text, span.clone()) {
                    Value { fault: Some(fault), .. } => return Some(Err(*fault)),
                    value => value.numbers()[0],
                },
            };
        }
        Some(Ok((numbers, start)))
    }

    /// Adds the next rows, as far as they are laid out like the matrix's last.
    pub fn add_plain_rows<const N: usize>(&mut self, matrix: &mut Matrix, names: &Names) {
        let order = self.records.columns(names).and_then(|columns| columns.order::<N>());
        let (Some(order), Some(&start)) = (order, matrix.starts.last()) else { return };
        let (text, next) = (self.text.as_bytes(), skip_commas(self.text, self.at));
        let values = self.records.values.iter().map(|(span, _)| span.clone());
        let template = Template::new(text, start as usize..next, values, &order);
        self.at = bulk::extend::<N>(matrix, text, next, &template);
    }
}

/// Passes over blanks, commas, fences and comment lines.
fn skip_remarks(text: &str, mut at: usize, skipped: &mut Skipped) -> usize {
    loop {
        let start = skip_commas(text, at);
        if !["```", "#", "//"].iter().any(|mark| text[start..].starts_with(mark)) {
            return start;
        }
        at = next_line(text, start);
        if has_digit(&text[start..at]) {
            skipped.add(start..at);
        }
    }
}

fn skip_commas(text: &str, at: usize) -> usize {
    text.len() - text[at..].trim_start_matches([' ', ',', '\n', '\r', '\t']).len()
}
