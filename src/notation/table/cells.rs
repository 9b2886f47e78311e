//! Splits one line of a table into cells.

use crate::notation::chars::{fold, spreadsheet_error};
use crate::notation::fault::Span;

pub struct Line {
    /// Trimmed of blanks, quotes and brackets. Empty cells at the end are left out.
    pub cells: Vec<Span>,
    pub separator: char,
    pub is_comment: bool,
}

impl Line {
    /// `known` is the header's separator, which wins if the line has it.
    pub fn split(text: &str, span: Span, known: Option<char>) -> Self {
        let start = span.end - text[span.clone()].trim_start_matches(|c| fold(c) == ' ').len();
        let line = &text[start..span.end];
        let marker = ["#", "//"].into_iter().find(|marker| {
            line.strip_prefix(marker).is_some_and(|rest| {
                !rest.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with([',', ';', '\t'])
            })
        });
        let marker = marker.filter(|_| spreadsheet_error(line).is_none());
        let start = start + marker.map_or(0, str::len);
        let mut quoted = false;
        let mut marks = Vec::new();
        let mut end = span.end;
        for (at, original) in text[start..span.end].char_indices() {
            let (at, c) = (start + at, fold(original));
            quoted ^= c == '"';
            if !quoted
                && (text[at..span.end].starts_with(" # ") || text[at..span.end].starts_with(" //"))
            {
                end = at;
                break;
            }
            if !quoted && "\t;|, ".contains(c) && marks.len() < MAX_MARKS {
                marks.push((c, at..at + original.len_utf8()));
            }
        }
        let content = trim(text, start..end, |c| "\t;|, ".contains(c));
        let divides =
            |mark: &char| marks.iter().any(|(c, at)| c == mark && content.contains(&at.start));
        let separator = known
            .into_iter()
            .filter(|&mark| mark != ' ')
            .chain("\t;|,".chars())
            .find(divides)
            .unwrap_or(' ');
        let bounds = marks.iter().filter(|(c, _)| *c == separator).map(|(_, at)| at.clone());
        let mut from = start;
        let cut = |bound: Span| {
            let cell = trim(text, std::mem::replace(&mut from, bound.end)..bound.start, |c| {
                " \t\"'`".contains(c)
            });
            // Accountants write (5) for minus five, so that is left to be refused.
            let in_parentheses =
                text[cell.clone()].starts_with('(') && text[cell.clone()].ends_with(')');
            trim(text, cell, |c| !in_parentheses && " \t\"'[](){}".contains(c))
        };
        let mut cells: Vec<Span> = bounds.chain(std::iter::once(end..end)).map(cut).collect();
        match separator {
            ' ' => cells.retain(|cell| !cell.is_empty()),
            '|' if cells[0].is_empty() => drop(cells.remove(0)),
            _ => {}
        }
        let is_rule =
            |cell: &mut Span| text[cell.clone()].chars().all(|c| "\t;|, ".contains(fold(c)));
        while cells.pop_if(is_rule).is_some() {}
        if text[content].chars().all(|c| "-=+:| \t[]".contains(fold(c)))
            || line.starts_with("```")
            || line.starts_with("sep=")
        {
            cells.clear();
        }
        Self { cells, separator, is_comment: marker.is_some() }
    }
}

/// Bounds the memory that one endless line can take. The rest of it lands in the last cell.
const MAX_MARKS: usize = 100_000;

fn trim(text: &str, span: Span, blank: impl Fn(char) -> bool) -> Span {
    let start = span.end - text[span.clone()].trim_start_matches(|c| blank(fold(c))).len();
    start..start + text[start..span.end].trim_end_matches(|c| blank(fold(c))).len()
}

/// Whether a cell was meant as a number, readable or not.
pub fn is_numeric(cell: &str) -> bool {
    let mut chars = cell.chars().map(fold);
    spreadsheet_error(cell).is_some()
        || chars.clone().any(|c| c.is_ascii_digit())
            && chars.all(|c| c.is_ascii_digit() || "+-.,_' eE".contains(c))
}
