//! A terrain or a file of queries: rows of four numbers, as a table or as one list.

mod cells;
mod columns;

use std::rc::Rc;

pub use columns::Subject;

use super::chars::{fold, has_digit, run};
use super::scanner::Scanner;
use super::token::{Data, Kind, Matrix, Token};
use super::{MAX_LIST, Name, Skipped, number, plain};
use crate::notation::fault::{Cause, Fault, Span};
use cells::Line;
use columns::Columns;

/// A row's numbers in the usual order, and where it starts.
pub type Row = ([i64; 4], usize);

/// How far down a header is looked for.
const TITLE_LINES: usize = 50;

/// The rows of a text, each read or refused on its own.
pub struct Rows<'a> {
    text: &'a str,
    at: usize,
    subject: Subject,
    columns: Columns,
    /// Whether a header or a row has been read, so that no more titles can follow.
    started: bool,
    /// The whole input, where it is one list, and how many rows of it were handed out.
    list: Option<(Rc<Matrix>, usize)>,
    pub skipped: Skipped,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, subject: Subject) -> Result<Self, Fault> {
        let mut skipped = Skipped::default();
        let list = whole_list(text, subject, &mut skipped)?.map(|list| (list, 0));
        let at = if list.is_some() { text.len() } else { 0 };
        Ok(Self { text, at, subject, columns: Columns::default(), started: false, list, skipped })
    }

    /// All rows, or the first fault.
    pub fn all(&mut self) -> Result<Rc<Matrix>, Fault> {
        if let Some((list, _)) = self.list.take() {
            return Ok(list);
        }
        let mut matrix = Matrix::default();
        for row in self.by_ref() {
            let (numbers, start) = row?;
            matrix.numbers.extend(numbers);
            matrix.end_row(start, 4);
            if matrix.starts.len() > MAX_LIST {
                return Err(Cause::ListTooLong.at(start..start));
            }
        }
        if matrix.starts.is_empty() { Err(Cause::NoRows.nowhere()) } else { Ok(Rc::new(matrix)) }
    }

    /// The fault of a text that has no row.
    pub fn none_found(&self) -> Fault {
        Cause::NoRows.nowhere()
    }

    fn next_line(&self, start: usize) -> (Span, usize) {
        let end = start + run(&self.text[start..], |c| c != '\n');
        (start..end, end + self.text[end..].chars().next().map_or(0, char::len_utf8))
    }

    /// `None` for a line that holds no row.
    fn read_line(&mut self, span: Span) -> Option<Result<Row, Fault>> {
        let line = Line::split(self.text, span.clone(), self.columns.separator);
        if line.cells.is_empty() {
            return None;
        }
        match Columns::read(self.text, &line, self.subject) {
            Some(Ok(columns)) => {
                (self.columns, self.started) = (columns, true);
                let is_answer =
                    |cell: &&Span| Name::of(&self.text[(*cell).clone()]) == Some(Name::Answer);
                line.cells.iter().filter(is_answer).for_each(|cell| self.skipped.add(cell.clone()));
                return None;
            }
            Some(Err(fault)) if !line.is_comment && !self.header_follows() => {
                self.at = self.text.len();
                return Some(Err(fault));
            }
            _ => {}
        }
        let numeric =
            line.cells.iter().filter(|cell| cells::is_numeric(&self.text[(*cell).clone()])).count();
        let starts_with_word = self.text[line.cells[0].clone()].starts_with(char::is_alphabetic);
        let is_title = !self.started
            && (numeric <= 1
                || numeric == 2 && starts_with_word
                || numeric < 4 && self.header_follows());
        if line.is_comment || is_title {
            // Unknown names may be a header in some other order, so they are mentioned too.
            if has_digit(&self.text[span.clone()]) || is_title && line.cells.len() == 4 {
                self.skipped.add(span);
            }
            return None;
        }
        self.started = true;
        Some(self.read_row(&line, span.clone()).map(|numbers| (numbers, span.start)))
    }

    fn header_follows(&self) -> bool {
        let mut at = self.at;
        (0..TITLE_LINES).any(|_| {
            let (span, next) = self.next_line(at);
            at = next;
            matches!(
                Columns::read(self.text, &Line::split(self.text, span, None), self.subject),
                Some(Ok(_))
            )
        })
    }

    fn read_row(&self, line: &Line, span: Span) -> Result<[i64; 4], Fault> {
        let read = |cell: &Span| match &self.text[cell.clone()] {
            "" => Err(Cause::EmptyCell.at(cell.clone())),
            written => number::parse(written).map_err(|cause| cause.at(cell.clone())),
        };
        let found = line.cells.len();
        if found > self.columns.count || self.columns.order.iter().any(|&column| column >= found) {
            // A split number or an empty cell explains a wrong count better than the count does.
            let culprit = line
                .cells
                .iter()
                .find_map(|cell| read(cell).err())
                .filter(|_| self.columns.count == 4);
            return Err(culprit
                .unwrap_or(Cause::CellCount { found, expected: self.columns.count }.at(span)));
        }
        let [a, b, c, d] = self.columns.order.map(|column| read(&line.cells[column]));
        Ok([a?, b?, c?, d?])
    }

    /// The fast path: four plain integers with one kind of separator, then the end of the line.
    fn plain_row(&self) -> Option<([i64; 4], usize)> {
        let bytes = self.text.as_bytes();
        let (first, mut at) = plain::integer(bytes, self.at)?;
        let separator = *bytes.get(at).filter(|byte| b", \t;".contains(byte))?;
        if self.columns.count != 4
            || self.columns.separator.is_some_and(|known| known != char::from(separator))
        {
            return None;
        }
        let mut numbers = [first; 4];
        for number in &mut numbers[1..] {
            bytes.get(at).filter(|&&byte| byte == separator)?;
            (*number, at) =
                plain::integer(bytes, at + 1 + usize::from(bytes.get(at + 1) == Some(&b' ')))?;
        }
        let ending = [&b"\n"[..], b"\r\n", b"\r"]
            .into_iter()
            .find(|ending| bytes[at..].starts_with(ending))?;
        Some((self.columns.order.map(|column| numbers[column]), at + ending.len()))
    }
}

impl Iterator for Rows<'_> {
    type Item = Result<Row, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some((list, taken)) = &mut self.list {
            let row = (*list.numbers.as_chunks().0.get(*taken)?, list.starts[*taken] as usize);
            *taken += 1;
            return Some(Ok(row));
        }
        while self.at < self.text.len() {
            if let Some((numbers, next)) = self.plain_row() {
                self.started = true;
                return Some(Ok((numbers, std::mem::replace(&mut self.at, next))));
            }
            let (span, next) = self.next_line(self.at);
            self.at = next;
            if let Some(row) = self.read_line(span) {
                return Some(row);
            }
        }
        None
    }
}

/// The rows, if the text is one list of lists. Any other value in it is a fault or is noted.
fn whole_list(
    text: &str,
    subject: Subject,
    skipped: &mut Skipped,
) -> Result<Option<Rc<Matrix>>, Fault> {
    let mut depth = 0;
    let nests = text.chars().take(1 << 14).map(fold).any(|c| {
        depth += i32::from("[{(".contains(c)) - i32::from("]})".contains(c));
        depth >= 2
    });
    if !nests {
        return Ok(None);
    }
    let (mut scanner, mut list, mut after_word) = (Scanner::new(text), None, false);
    for token in std::iter::from_fn(|| scanner.batch()).flatten() {
        let is_word =
            token.is_word() || matches!(token.kind, Kind::Mark(super::lexer::Lexeme::Assign(_)));
        let Token { kind, span } = token;
        match kind {
            Kind::Broken(fault) => return Err(*fault),
            Kind::Value(value, _) => match (value.data, value.fault) {
                (Data::Matrix(_), Some(fault)) => return Err(*fault),
                (Data::Matrix(matrix), None) if list.is_none() => list = Some(matrix),
                (Data::Int(_), _) if after_word || list.is_none() => skipped.add(span),
                _ => return Err(Cause::BesideList.at(span)),
            },
            _ => {}
        }
        after_word = is_word;
    }
    let Some(list) = list else {
        *skipped = Skipped::default();
        return Ok(None);
    };
    match (list.rows::<4>(), subject) {
        (Ok(_), _) => Ok(Some(list)),
        (Err((row, found)), Subject::Terrain) => {
            Err(Cause::RowWidth { list: Name::Rectangles, row, found }.at(list.row_span(text, row)))
        }
        (Err((row, found)), Subject::Queries) => {
            Err(Cause::CellCount { found, expected: 4 }.at(list.row_span(text, row)))
        }
    }
}
