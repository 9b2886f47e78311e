//! Rows as a table: CSV, TSV, Markdown or aligned text, with titles, comments and a header.

use super::delimited::Delimited;
use crate::notation::bulk::{self, Layout};
use crate::notation::cells::{self, Cells};
use crate::notation::chars::{fold, has_digit, line_end, next_line, spreadsheet_error, trim};
use crate::notation::fault::{Cause, Fault, Skipped, Span};
use crate::notation::header::{self, Columns, Header};
use crate::notation::matrix::{Matrix, Row};
use crate::notation::names::{self, Names};
use crate::notation::number;

/// How far down a header is looked for.
const TITLE_LINES: usize = 50;
const TOTALS: [&str; 8] = ["total", "totals", "grandtotal", "sum", "합계", "총계", "총합", "계"];

pub struct Table<'a, const N: usize> {
    text: &'a str,
    /// The text before the line of its last digit. That line may hold totals, so it is read with care.
    plain: &'a [u8],
    at: usize,
    cells: Cells,
    /// The column of each number, among so many.
    order: [usize; N],
    count: usize,
    /// That of the header.
    separator: Option<char>,
    /// Whether a header or a row has been read, so that no more titles can follow.
    started: bool,
    /// How the latest row was laid out.
    layout: Option<Delimited<N>>,
}

enum Line {
    Row,
    Header(Columns),
    UnknownHeader,
    UnclearHeader,
    /// A title, a comment or a row of totals.
    Text,
}

impl<'a, const N: usize> Table<'a, N> {
    pub fn new(text: &'a str) -> Self {
        let (cells, order) = (Cells::default(), std::array::from_fn(|column| column));
        let to_last_digit = text.trim_end_matches(|c: char| !c.is_ascii_digit());
        let plain = &text.as_bytes()[..to_last_digit.rfind(['\n', '\r']).map_or(0, |end| end + 1)];
        Self {
            text,
            plain,
            at: 0,
            cells,
            order,
            count: N,
            separator: None,
            started: false,
            layout: None,
        }
    }

    pub fn next(&mut self, names: &Names, skipped: &mut Skipped) -> Option<Row<N>> {
        while self.at < self.text.len() {
            let (start, rest) = (self.at, self.plain.get(self.at..).unwrap_or_default());
            if let Some((numbers, rest)) = self.layout.as_ref().and_then(|plain| plain.row(rest)) {
                self.at = self.plain.len() - rest.len();
                return Some(Ok((numbers, start)));
            }
            let Some(row) = self.read_line(names, skipped).transpose() else { continue };
            let is_first = !std::mem::replace(&mut self.started, true);
            if is_first && row == Ok(std::array::from_fn(|column| column as i64)) {
                skipped.counting_row = Some(start..start);
            }
            return Some(row.map(|numbers| (numbers, start)));
        }
        None
    }

    /// Adds the next rows, as far as they are laid out like the latest.
    pub fn add_plain_rows(&mut self, matrix: &mut Matrix) {
        if let Some(layout) = self.layout.as_ref().filter(|_| self.at < self.plain.len()) {
            self.at = bulk::extend(matrix, self.plain, self.at, layout);
        }
    }

    /// `None` for a line that holds no row.
    fn read_line(
        &mut self,
        names: &Names,
        skipped: &mut Skipped,
    ) -> Result<Option<[i64; N]>, Fault> {
        let (text, line) = (self.text, self.at..line_end(self.text, self.at));
        self.at = next_line(text, line.end);
        let content = trim(text, line.clone(), " ");
        if is_decoration(&text[content.clone()]) {
            return Ok(None);
        }
        let marker = self.comment_marker(&text[content.clone()]);
        let is_comment = marker > 0;
        let separator = match self.split(content.start + marker..line.end, is_comment) {
            Err(_) if is_comment => return Ok(None),
            split => split?,
        };
        match self.classify(separator, is_comment, names) {
            Line::Row => {
                let is_usual = self.count == N || self.separator == Some(separator);
                self.layout =
                    Delimited::new(separator, self.order, self.count).filter(|_| is_usual);
                return self.read_row(line).map(Some);
            }
            Line::Header(columns) => {
                self.order.copy_from_slice(&columns.places);
                (self.count, self.separator) = (columns.names.len(), Some(separator));
                (self.started, self.layout, skipped.unknown_header) = (true, None, None);
                if let Some(column) = columns.answer() {
                    skipped.add(self.cells.spans[column].clone());
                }
            }
            Line::UnknownHeader => skipped.unknown_header = Some(line),
            Line::UnclearHeader => {
                self.at = text.len();
                return Err(header::unclear(names, line));
            }
            Line::Text if has_digit(&text[content]) => skipped.add(line),
            Line::Text => {}
        }
        Ok(None)
    }

    /// What the line that was just split is.
    fn classify(&self, separator: char, is_comment: bool, names: &Names) -> Line {
        let cells = self.cells.written(self.text);
        let numeric = cells.iter().filter(|cell| is_numeric(cell)).count();
        if numeric == 0 {
            let fills_first_row = cells.len() == N && !self.started;
            let is_last_header = || self.started || !has_header(self.text, self.at, names);
            // Cells that are all alike are missing values, such as `null`.
            let are_names = cells.iter().any(|cell| *cell != cells[0]);
            match header::read(&cells, names) {
                Header::Known(columns) if columns.places.len() == N => {
                    return Line::Header(columns);
                }
                Header::Unclear | Header::Known(_)
                    if (!is_comment || fills_first_row) && is_last_header() =>
                {
                    return Line::UnclearHeader;
                }
                _ if are_names && (fills_first_row || !self.started && separator != ' ') => {
                    return Line::UnknownHeader;
                }
                _ => {}
            }
        }
        let is_title = || !self.started && self.is_title(&cells, numeric, separator, names);
        let is_total = self.at > self.plain.len()
            && cells.iter().any(|cell| TOTALS.contains(&&*names::key(cell)));
        if is_comment || is_total || cells.is_empty() || is_title() {
            Line::Text
        } else {
            Line::Row
        }
    }

    /// Whether a line above the first row is a title. A broken row is none, or the rest would shift.
    fn is_title(&self, cells: &[&str], numeric: usize, separator: char, names: &Names) -> bool {
        let is_short = cells.len() < N;
        let is_words = numeric == 0 && (is_short || separator == ' ');
        let starts_with_word = cells[0].chars().any(char::is_alphabetic) && !is_numeric(cells[0]);
        let has_few_numbers =
            if separator == ' ' { numeric <= 2 } else { numeric == 1 && is_short };
        let rows_below = || self.text[self.at..].lines().filter(|line| has_digit(line)).count();
        is_words
            || starts_with_word && has_few_numbers
            || cells.len() == 1 && cells[0].parse() == Ok(rows_below())
            || numeric < N && has_header(self.text, self.at, names)
    }

    /// The length of the `#` or `//` that makes a line a comment, and not a cell such as `#ff0000`.
    fn comment_marker(&self, line: &str) -> usize {
        let Some(rest) = line.strip_prefix('#').or(line.strip_prefix("//")) else { return 0 };
        let is_number =
            rest.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with([',', ';', '\t']);
        let is_cell = !self.order.contains(&0)
            && line.starts_with('#')
            && !rest.starts_with(' ')
            && self.separator.is_some_and(|mark| rest.contains(mark));
        let is_data = is_number || is_cell || spreadsheet_error(line).is_some();
        if is_data { 0 } else { line.len() - rest.len() }
    }

    /// Splits the record that starts with `line`, without a comment after its cells or brackets
    /// round its numbers. Returns its separator.
    fn split(&mut self, line: Span, is_comment: bool) -> Result<char, Fault> {
        let (text, written) = (self.text, &self.text[line.clone()]);
        let remark = [" # ", " //"].iter().filter_map(|mark| written.find(mark)).min();
        let before_remark = &text[..remark.map_or(line.end, |at| line.start + at)];
        let separator = cells::separator(&before_remark[line.start..], self.separator);
        let has_remark = remark.is_some()
            && self.cells.split(before_remark, line.start, separator).is_ok()
            && self.cells.spans.len() >= self.count;
        if !has_remark {
            // A quoted cell may run on into the next lines.
            let reach = if !is_comment && written.contains('"') { text } else { &text[..line.end] };
            self.at = self.at.max(self.cells.split(reach, line.start, separator)?);
        }
        for cell in &mut self.cells.spans {
            // Accountants write (5) for minus five, so that is left to be refused.
            let is_negated =
                text[cell.clone()].starts_with('(') && text[cell.clone()].ends_with(')');
            let bare = trim(text, cell.clone(), " \t\"'[](){}");
            if !is_negated && is_numeric(&text[bare.clone()]) {
                *cell = bare;
            }
        }
        let is_bracket = |cell: &mut Span| trim(text, cell.clone(), " [](){}").is_empty();
        while self.cells.spans.pop_if(is_bracket).is_some() {}
        Ok(separator)
    }

    fn read_row(&self, line: Span) -> Result<[i64; N], Fault> {
        let read = |cell: &Span| match &self.text[cell.clone()] {
            "" => Err(Cause::EmptyCell.at(cell.clone())),
            written => number::parse(written).map_err(|cause| cause.at(cell.clone())),
        };
        let (cells, found) = (&self.cells.spans, self.cells.spans.len());
        if found > self.count || self.order.iter().any(|&column| column >= found) {
            // A split number or an empty cell explains a wrong count better than the count does.
            let culprit = cells.iter().find_map(|cell| read(cell).err());
            let miscount = Cause::CellCount { found, expected: self.count }.at(line);
            return Err(culprit.filter(|_| self.count == N).unwrap_or(miscount));
        }
        let mut numbers = [0; N];
        for (number, column) in numbers.iter_mut().zip(self.order) {
            *number = read(&cells[column])?;
        }
        Ok(numbers)
    }
}

/// Whether one of the next lines names every column.
pub fn has_header(text: &str, at: usize, names: &Names) -> bool {
    let page = &text[at..text.floor_char_boundary(at + (1 << 14))];
    let lines =
        page.split(['\n', '\r']).filter(|line| !line.is_empty() && !line.contains(['[', '{']));
    lines.take(TITLE_LINES).any(|line| {
        let cells: Vec<&str> = line.split(cells::separator(line, None)).collect();
        matches!(header::read(&cells, names), Header::Known(_))
    })
}

/// A rule, an empty row, a fence, or the line by which Excel learns the separator.
fn is_decoration(line: &str) -> bool {
    line.chars().all(|c| "-=+:| \t[],;\"".contains(fold(c)))
        || line.starts_with("```")
        || line.starts_with("sep=")
}

/// Whether a cell was meant as a number, readable or not. A date is not.
fn is_numeric(cell: &str) -> bool {
    let follows_year = |mark: char| cell.find(mark) == Some(4) && cell.split(mark).count() >= 3;
    let is_date = cell.len() >= 8 && (follows_year('-') || follows_year('.'));
    let has_only_number_marks =
        cell.chars().map(fold).all(|c| c.is_ascii_digit() || "+-.,_' eE".contains(c));
    spreadsheet_error(cell).is_some() || has_digit(cell) && has_only_number_marks && !is_date
}
