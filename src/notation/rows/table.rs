//! Rows as a table: CSV, TSV, Markdown or aligned text, with titles, comments and a header.

use crate::notation::cells::{self, Cells};
use crate::notation::chars::{fold, has_digit, line_end, next_line, spreadsheet_error, trim};
use crate::notation::fault::{Cause, Fault, Skipped, Span};
use crate::notation::header::{self, Header};
use crate::notation::names::{Name, Names};
use crate::notation::{number, plain};

/// How far down a header is looked for.
const TITLE_LINES: usize = 50;

pub struct Table<'a, const N: usize> {
    text: &'a str,
    at: usize,
    cells: Cells,
    /// The column of each number, among so many.
    order: [usize; N],
    count: usize,
    separator: Option<char>,
    /// Whether a header or a row has been read, so that no more titles can follow.
    started: bool,
}

impl<'a, const N: usize> Table<'a, N> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            at: 0,
            cells: Cells::default(),
            order: std::array::from_fn(|column| column),
            count: N,
            separator: None,
            started: false,
        }
    }

    pub fn next(
        &mut self,
        names: &Names,
        skipped: &mut Skipped,
    ) -> Option<Result<([i64; N], usize), Fault>> {
        while self.at < self.text.len() {
            let (start, is_first) = (self.at, !self.started);
            let row = match if self.count == N { self.bare_row() } else { self.wide_row() } {
                Some(numbers) => Ok(numbers),
                None if let Some(row) = self.read_line(names, skipped) => row,
                None => continue,
            };
            if is_first && row.as_ref().is_ok_and(|numbers| numbers.iter().copied().eq(0..N as i64))
            {
                skipped.counting_row = Some(start..start);
            }
            self.started = true;
            return Some(row.map(|numbers| (numbers, start)));
        }
        None
    }

    /// The fast path for plain integers with one kind of separator, then the end of the line.
    fn bare_row(&mut self) -> Option<[i64; N]> {
        let bytes = self.text.as_bytes();
        let (first, mut at) = plain::integer(bytes, self.at)?;
        let separator = *bytes.get(at).filter(|byte| b", \t;".contains(byte))?;
        let mut numbers = [first; N];
        for number in &mut numbers[1..] {
            bytes.get(at).filter(|&&byte| byte == separator)?;
            (*number, at) =
                plain::integer(bytes, at + 1 + usize::from(bytes.get(at + 1) == Some(&b' ')))?;
        }
        self.at = at
            + [&b"\n"[..], b"\r\n", b"\r"]
                .into_iter()
                .find(|end| bytes[at..].starts_with(end))?
                .len();
        Some(self.order.map(|column| numbers[column]))
    }

    /// The fast path for plain integers among other columns.
    fn wide_row(&mut self) -> Option<[i64; N]> {
        let (bytes, separator) =
            (self.text.as_bytes(), u8::try_from(self.separator?).ok().filter(u8::is_ascii)?);
        bytes.get(self.at).filter(|byte| !b"#/| \r\n".contains(byte))?;
        let end = self.cells.split_csv(self.text, self.at, separator).ok()?;
        let mut numbers = [0; N];
        for (number, column) in numbers.iter_mut().zip(self.order) {
            let cell =
                self.cells.spans.get(column).filter(|_| self.cells.spans.len() == self.count)?;
            *number = plain::integer(bytes, cell.start).filter(|&(_, end)| end == cell.end)?.0;
        }
        self.at = end + usize::from(bytes.get(end) == Some(&b'\n'));
        Some(numbers)
    }

    /// `None` for a line that holds no row.
    fn read_line(
        &mut self,
        names: &Names,
        skipped: &mut Skipped,
    ) -> Option<Result<[i64; N], Fault>> {
        let (text, line) = (self.text, self.at..line_end(self.text, self.at));
        self.at = next_line(text, line.end);
        let content = &text[trim(text, line.clone(), " ")];
        if content.chars().all(|c| "-=+:| \t[],;\"".contains(fold(c)))
            || content.starts_with("```")
            || content.starts_with("sep=")
        {
            return None;
        }
        let marker = self.comment_marker(content);
        let body = trim(text, line.clone(), " ").start + marker.unwrap_or(0)..line.end;
        let separator = match self.split(body, marker.is_some()) {
            Ok(separator) => separator,
            Err(fault) => return marker.is_none().then_some(Err(fault)),
        };
        let cells: Vec<&str> = self.cells.spans.iter().map(|cell| &text[cell.clone()]).collect();
        let numeric = cells.iter().filter(|cell| is_numeric(cell)).count();
        let is_whole = cells.len() == N && !self.started;
        match (numeric == 0).then(|| header::read(&cells, names)) {
            Some(Header::Known(columns)) if let Some(order) = columns.order() => {
                (self.order, self.count, self.separator, self.started) =
                    (order, cells.len(), Some(separator), true);
                skipped.unknown_header = None;
                let answer = columns.names.iter().position(|name| *name == Some(Name::Answer));
                answer.into_iter().for_each(|column| skipped.add(self.cells.spans[column].clone()));
                return None;
            }
            Some(Header::Unclear | Header::Known(_))
                if (marker.is_none() || is_whole)
                    && (self.started || !has_header(text, self.at, names)) =>
            {
                self.at = text.len();
                return Some(Err(header::unclear(names, line)));
            }
            // Cells that are all alike are missing values, such as `null`.
            Some(_)
                if !self.started
                    && (is_whole || separator != ' ')
                    && cells.iter().any(|cell| *cell != cells[0]) =>
            {
                skipped.unknown_header = Some(line);
                return None;
            }
            _ => {}
        }
        if marker.is_some()
            || cells.is_empty()
            || !self.started && self.is_title(&cells, numeric, separator, names)
        {
            if has_digit(content) {
                skipped.add(line);
            }
            return None;
        }
        Some(self.read_row(line))
    }

    /// The length of the `#` or `//` that makes a line a comment, and not a cell such as `#ff0000`.
    fn comment_marker(&self, line: &str) -> Option<usize> {
        let rest = line.strip_prefix('#').or(line.strip_prefix("//"))?;
        let is_number =
            rest.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with([',', ';', '\t']);
        let is_cell = !self.order.contains(&0)
            && line.starts_with('#')
            && !rest.starts_with(' ')
            && self.separator.is_some_and(|mark| rest.contains(mark));
        (!is_number && !is_cell && spreadsheet_error(line).is_none())
            .then_some(line.len() - rest.len())
    }

    /// Splits the record that starts with `line`, without a comment after its cells.
    fn split(&mut self, line: Span, is_comment: bool) -> Result<char, Fault> {
        let text = self.text;
        let cut = [" # ", " //"]
            .iter()
            .filter_map(|mark| text[line.clone()].find(mark))
            .min()
            .map(|at| line.start + at);
        let separator =
            cells::separator(&text[line.start..cut.unwrap_or(line.end)], self.separator);
        let is_cut = cut.is_some_and(|cut| {
            self.cells.split(&text[..cut], line.start, separator).is_ok()
                && self.cells.spans.len() >= self.count
        });
        if !is_cut {
            let has_quotes = !is_comment && text[line.clone()].contains('"');
            self.at = self.at.max(self.cells.split(
                if has_quotes { text } else { &text[..line.end] },
                line.start,
                separator,
            )?);
        }
        for cell in &mut self.cells.spans {
            // Accountants write (5) for minus five, so that is left to be refused.
            if !(text[cell.clone()].starts_with('(') && text[cell.clone()].ends_with(')'))
                && is_numeric(&text[trim(text, cell.clone(), " \t\"'[](){}")])
            {
                *cell = trim(text, cell.clone(), " \t\"'[](){}");
            }
        }
        while self
            .cells
            .spans
            .pop_if(|cell| trim(text, cell.clone(), " [](){}").is_empty())
            .is_some()
        {}
        Ok(separator)
    }

    /// Whether a line above the first row is a title. A broken row is none, or the rest would shift.
    fn is_title(&self, cells: &[&str], numeric: usize, separator: char, names: &Names) -> bool {
        let counts_rows = || {
            cells[0].parse()
                == Ok(self.text[self.at..].lines().filter(|line| has_digit(line)).count())
        };
        let starts_with_word = cells[0].chars().any(char::is_alphabetic) && !is_numeric(cells[0]);
        let is_words = numeric == 0 && (cells.len() < N || separator == ' ');
        is_words
            || starts_with_word
                && if separator == ' ' { numeric <= 2 } else { numeric == 1 && cells.len() < N }
            || cells.len() == 1 && counts_rows()
            || numeric < N && has_header(self.text, self.at, names)
    }

    fn read_row(&self, line: Span) -> Result<[i64; N], Fault> {
        let read = |cell: &Span| match &self.text[cell.clone()] {
            "" => Err(Cause::EmptyCell.at(cell.clone())),
            written => number::parse(written).map_err(|cause| cause.at(cell.clone())),
        };
        let (cells, found) = (&self.cells.spans, self.cells.spans.len());
        if found > self.count || self.order.iter().any(|&column| column >= found) {
            // A split number or an empty cell explains a wrong count better than the count does.
            let culprit =
                cells.iter().find_map(|cell| read(cell).err()).filter(|_| self.count == N);
            return Err(
                culprit.unwrap_or(Cause::CellCount { found, expected: self.count }.at(line))
            );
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
    page.split(['\n', '\r'])
        .filter(|line| !line.is_empty() && !line.contains(['[', '{']))
        .take(TITLE_LINES)
        .any(|line| {
            let cells: Vec<&str> = line.split(cells::separator(line, None)).collect();
            matches!(header::read(&cells, names), Header::Known(_))
        })
}

/// Whether a cell was meant as a number, readable or not. A date is not.
fn is_numeric(cell: &str) -> bool {
    let is_date = cell.len() >= 8
        && ['-', '.']
            .iter()
            .any(|&mark| cell.split(mark).count() >= 3 && cell.find(mark) == Some(4));
    spreadsheet_error(cell).is_some()
        || !is_date
            && has_digit(cell)
            && cell.chars().map(fold).all(|c| c.is_ascii_digit() || "+-.,_' eE".contains(c))
}
