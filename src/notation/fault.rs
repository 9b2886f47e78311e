//! Everything that can be wrong with a user's input, or that is left out of it.

use std::ops::Range;

use super::schema::{RowShape, Shape};
use crate::text::Lang;

pub const MAX_DEPTH: usize = 32;
pub const MAX_LIST: usize = 10_000_000;
pub const MAX_NUMBER_CHARS: usize = 1000;

/// Byte offsets into the decoded text.
pub type Span = Range<usize>;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub cause: Cause,
    pub span: Option<Span>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    NotText,
    TooLarge,
    TooDeep,
    ListTooLong,
    NumberTooLong,
    NoCase {
        examples: Vec<&'static str>,
    },
    NoRows {
        width: usize,
    },
    Unclosed,
    UnclosedQuote,
    /// A JSON record that is cut off or malformed, or lacks a key.
    BrokenRecord,
    Unopened,
    Mismatched {
        open: char,
    },
    Fraction,
    NumberTooBig,
    LeadingZero,
    DigitGroups,
    Rounded,
    NotANumber,
    /// An expression, or a variable that later code may change.
    Computed,
    EmptyCell,
    MixedSeparators,
    Stray,
    Extra,
    Missing(&'static str),
    Repeated(&'static str),
    WrongShape(&'static str, Shape),
    NotAPair(&'static str),
    UnknownProblem {
        rows: Vec<RowShape>,
    },
    RowWidth {
        shape: RowShape,
        row: usize,
        found: usize,
    },
    CellCount {
        found: usize,
        expected: usize,
    },
    /// A value next to the one list that a terrain or a query file should be.
    BesideList,
    UnclearHeader {
        choices: Vec<&'static [(&'static str, Shape)]>,
    },
    /// Found after reading, by code that knows the problem.
    Worded {
        code: &'static str,
        english: String,
        korean: String,
    },
}

impl Cause {
    pub fn worded(code: &'static str, words: impl Fn(Lang) -> String) -> Self {
        Self::Worded { code, english: words(Lang::En), korean: words(Lang::Ko) }
    }

    pub fn at(self, span: Span) -> Fault {
        Fault { cause: self, span: Some(span) }
    }

    pub fn nowhere(self) -> Fault {
        Fault { cause: self, span: None }
    }

    /// Whether a limit on the whole input is passed, so that reading stops.
    pub fn ends_input(&self) -> bool {
        matches!(self, Self::TooDeep | Self::ListTooLong | Self::NumberTooLong)
    }

    /// Whether the fault is a whole table's, and not one row's.
    pub fn spoils_table(&self) -> bool {
        matches!(self, Self::UnclearHeader { .. } | Self::NoRows { .. })
    }

    /// The name in `--json` output. These never change.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Worded { code, .. } => code,
            Self::NotText => "not-text",
            Self::NoCase { .. } | Self::NoRows { .. } => "no-case",
            Self::Unclosed | Self::UnclosedQuote | Self::Unopened | Self::Mismatched { .. } => {
                "bracket"
            }
            Self::Fraction | Self::NotANumber | Self::Computed => "not-an-integer",
            Self::LeadingZero
            | Self::DigitGroups
            | Self::Rounded
            | Self::MixedSeparators
            | Self::UnclearHeader { .. } => "ambiguous",
            Self::EmptyCell | Self::Missing(_) => "missing-value",
            Self::Stray | Self::Extra | Self::Repeated(_) | Self::BesideList => "extra-value",
            Self::WrongShape(..)
            | Self::NotAPair(_)
            | Self::BrokenRecord
            | Self::UnknownProblem { .. }
            | Self::RowWidth { .. }
            | Self::CellCount { .. } => "wrong-shape",
            Self::TooLarge
            | Self::TooDeep
            | Self::ListTooLong
            | Self::NumberTooLong
            | Self::NumberTooBig => "past-limit",
        }
    }
}

/// What the user is told of a text that was read.
#[derive(Clone, Debug, Default)]
pub struct Skipped {
    /// The first place with numbers in it that was not read as data.
    pub first: Option<Span>,
    pub count: usize,
    /// A header that was not understood, whose columns were taken in order.
    pub unknown_header: Option<Span>,
    /// A first row that counts its columns from 0, and was read as data.
    pub counting_row: Option<Span>,
}

impl Skipped {
    pub fn add(&mut self, span: Span) {
        self.first.get_or_insert(span);
        self.count += 1;
    }
}
