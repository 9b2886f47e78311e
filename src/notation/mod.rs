//! The one reader of users' input: bytes, then text, then values with positions.
//!
//! [`source`] reads and decodes. The [`scanner`] turns text into tokens, each list of numbers being
//! one token. The [`rewrite`] passes work out which argument each value is, and [`assemble`] groups
//! the values into cases. Rows of four numbers go through [`table`] instead.

mod assemble;
mod chars;
mod draft;
mod excerpt;
pub mod fault;
mod lexer;
mod literal;
pub mod markdown;
mod names;
mod number;
mod plain;
mod rewrite;
mod scanner;
pub mod solver_words;
pub mod source;
pub mod table;
mod token;
mod words;

use std::borrow::Cow;

pub use draft::{Arguments, Stated, Written};
pub use excerpt::Source;
pub use names::Name;
pub use token::{Data, Matrix, Value, row_span};

use crate::notation::fault::{Fault, Span};
use assemble::Assembler;
use lexer::{Lexeme, Lexer};
use rewrite::Rewriter;
use scanner::Scanner;

pub const MAX_DEPTH: usize = 32;
pub const MAX_LIST: usize = 10_000_000;
pub const MAX_NUMBER_CHARS: usize = 1000;

/// Text with numbers in it that was not read as data. The user is told of it.
#[derive(Clone, Debug, Default)]
pub struct Skipped {
    pub first: Option<Span>,
    pub count: usize,
}

impl Skipped {
    fn add(&mut self, span: Span) {
        self.first.get_or_insert(span);
        self.count += 1;
    }
}

/// The cases in a text, read as they are asked for.
pub struct Cases<'a> {
    scanner: Scanner<'a>,
    rewriter: Rewriter<'a>,
    assembler: Assembler<'a>,
}

impl<'a> Cases<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            scanner: Scanner::new(text),
            rewriter: Rewriter::new(text),
            assembler: Assembler::new(text),
        }
    }

    pub fn skipped(self) -> Skipped {
        self.assembler.skipped
    }
}

impl Iterator for Cases<'_> {
    type Item = Result<Written, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.assembler.done.is_empty() {
            let Some(tokens) = self.scanner.batch() else {
                self.assembler.finish();
                break;
            };
            self.assembler.take(self.rewriter.rewrite(tokens));
        }
        self.assembler.done.pop_front()
    }
}

/// The text itself, or its comments alone (at the same offsets) if only they hold a case.
pub fn live_text(text: &str) -> Cow<'_, str> {
    const LARGEST_PASTE: usize = 1 << 20;
    if text.len() > LARGEST_PASTE
        || !['#', '/', '<', '＃', '／'].iter().any(|&mark| text.contains(mark))
    {
        return Cow::Borrowed(text);
    }
    let mut cases = Cases::new(text);
    if cases.any(|case| case.is_ok()) || cases.assembler.saw_matrix {
        return Cow::Borrowed(text);
    }
    let mut comments = String::with_capacity(text.len());
    for (lexeme, span) in Lexer::new(text, 0) {
        let kept = match lexeme {
            Lexeme::Comment => lexer::comment_body(text, span),
            Lexeme::Newline => span,
            _ => continue,
        };
        comments.extend(std::iter::repeat_n(' ', kept.start - comments.len()));
        comments.push_str(&text[kept]);
    }
    let has_case = Cases::new(&comments).any(|case| case.is_ok());
    if has_case { Cow::Owned(comments) } else { Cow::Borrowed(text) }
}
