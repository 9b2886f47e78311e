//! Splits one record of a table into cells, which keep their places in the text.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::chars::{fold, line_end, trim};
use super::fault::{Cause, Fault, Span};

/// Bounds the memory that one endless line can take.
const MOST_CELLS: usize = 100_000;

#[derive(Default)]
pub struct Cells {
    csv: Option<(u8, Box<Reader>)>,
    pub spans: Vec<Span>,
}

/// What divides a line, as it is spelled there. The header's separator wins if the line has it.
pub fn separator(line: &str, known: Option<char>) -> char {
    let content = line.trim_matches(|c| "\t;|, ".contains(fold(c)));
    let unquoted = || content.split('"').step_by(2).flat_map(str::chars);
    let spelled = |mark: char| unquoted().filter(|&c| fold(c) == mark).max();
    let known = known.filter(|&mark| mark != ' ' && content.contains(mark));
    known.or_else(|| "\t;|, ".chars().find_map(spelled)).unwrap_or(' ')
}

impl Cells {
    /// Splits the record at `at`, and returns its end. Empty cells at the end are left out.
    pub fn split(&mut self, text: &str, at: usize, separator: char) -> Result<usize, Fault> {
        let is_markdown = fold(separator) == '|'
            && text[at..].chars().map(fold).find(|c| !" >".contains(*c)) == Some('|');
        let end = match separator.is_ascii() && !is_markdown {
            true => self.split_csv(text, at, separator as u8)?,
            false => self.split_line(text, at, fold(separator)),
        };
        for span in &mut self.spans {
            *span = trim(text, span.clone(), " \t\n\"'`");
        }
        if is_markdown {
            self.spans.remove(0);
        } else if fold(separator) == ' ' {
            self.spans.retain(|cell| !cell.is_empty());
        }
        while self.spans.pop_if(|cell| trim(text, cell.clone(), "\t;|, ").is_empty()).is_some() {}
        Ok(end)
    }

    pub fn written<'a>(&self, text: &'a str) -> Vec<&'a str> {
        self.spans.iter().map(|cell| &text[cell.clone()]).collect()
    }

    /// The cells as they are written, with their quotes.
    fn split_csv(&mut self, text: &str, mut at: usize, separator: u8) -> Result<usize, Fault> {
        self.csv.take_if(|(known, _)| *known != separator);
        let build = || (separator, Box::new(ReaderBuilder::new().delimiter(separator).build()));
        let (_, csv) = self.csv.get_or_insert_with(build);
        csv.reset();
        self.spans.clear();
        let (bytes, mut unquoted) = (text.as_bytes(), [0; 128]);
        loop {
            // A quote counts after `, ` too.
            while bytes.get(at) == Some(&b' ') {
                at += 1;
            }
            let start = at;
            let (end, is_last) = loop {
                let (result, read, _) = csv.read_field(&bytes[at..], &mut unquoted);
                at += read;
                match result {
                    ReadFieldResult::OutputFull => {}
                    ReadFieldResult::Field { record_end } if read > 0 => {
                        break (at - 1, record_end);
                    }
                    _ => break (at, true),
                }
            };
            if bytes.get(start) == Some(&b'"') && is_unclosed(&bytes[start..end]) {
                return Err(Cause::UnclosedQuote.at(start..start + 1));
            }
            if self.spans.len() < MOST_CELLS {
                self.spans.push(start..end);
            }
            if is_last {
                return Ok(at);
            }
        }
    }

    /// For Markdown, which has no quoting, and for full-width separators.
    fn split_line(&mut self, text: &str, at: usize, separator: char) -> usize {
        let (end, mut start) = (line_end(text, at), at);
        self.spans.clear();
        for (offset, mark) in text[at..end].match_indices(|c| fold(c) == separator).take(MOST_CELLS)
        {
            if !text[..at + offset].ends_with('\\') {
                self.spans.push(start..at + offset);
                start = at + offset + mark.len();
            }
        }
        self.spans.push(start..end);
        end
    }
}

/// CSV readers let a stray quote swallow the rows after it.
fn is_unclosed(cell: &[u8]) -> bool {
    let quotes = cell.iter().filter(|&&byte| byte == b'"').count();
    quotes % 2 == 1
        || !cell.trim_ascii_end().ends_with(b"\"") && cell.iter().any(|byte| b"\r\n".contains(byte))
}
