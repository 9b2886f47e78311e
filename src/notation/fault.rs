//! Everything that can be wrong with a user's input. `message` puts it into words.

use std::ops::Range;

use crate::notation::Name;
use crate::text::Lang;
use crate::{drop, pickup};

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
    NoCase,
    NoRows,
    Unclosed,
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
    Missing(Name),
    Repeated(Name),
    WrongShape(Name),
    UnknownProblem,
    /// `list` is `Edges` or `Rectangles`.
    RowWidth {
        list: Name,
        row: usize,
        found: usize,
    },
    CellCount {
        found: usize,
        expected: usize,
    },
    /// A value next to the one list that a terrain or a query file should be.
    BesideList,
    UnclearHeader,
    Drop(drop::Error),
    Pickup(pickup::Error),
    DropLimit(drop::limits::ContestLimit),
    /// Found after reading, by code that knows the problem.
    Worded {
        code: &'static str,
        english: String,
        korean: String,
    },
    TooLongToPrint {
        values: u64,
    },
    RangePastEnd {
        len: u64,
    },
    /// An option that belongs to the other problem.
    WrongProblem {
        option: &'static str,
        needs: &'static str,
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
        matches!(self, Self::UnclearHeader | Self::NoRows)
    }

    /// The name in `--json` output. These never change.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Worded { code, .. } => code,
            Self::NotText => "not-text",
            Self::NoCase | Self::NoRows => "no-case",
            Self::Unclosed | Self::Unopened | Self::Mismatched { .. } => "bracket",
            Self::Fraction | Self::NotANumber | Self::Computed => "not-an-integer",
            Self::LeadingZero
            | Self::DigitGroups
            | Self::Rounded
            | Self::MixedSeparators
            | Self::UnclearHeader => "ambiguous",
            Self::EmptyCell | Self::Missing(_) => "missing-value",
            Self::Stray | Self::Extra | Self::Repeated(_) | Self::BesideList => "extra-value",
            Self::WrongShape(_)
            | Self::UnknownProblem
            | Self::RowWidth { .. }
            | Self::CellCount { .. } => "wrong-shape",
            Self::TooLarge
            | Self::TooDeep
            | Self::ListTooLong
            | Self::NumberTooLong
            | Self::NumberTooBig => "past-limit",
            Self::Drop(error) => drop_code(error),
            Self::Pickup(error) => pickup_code(error),
            Self::DropLimit(_) => "contest-limit",
            Self::TooLongToPrint { .. } => "too-long-to-print",
            Self::RangePastEnd { .. } => "bad-range",
            Self::WrongProblem { .. } => "wrong-problem",
        }
    }
}

fn drop_code(error: &drop::Error) -> &'static str {
    use drop::Error::*;
    match error {
        TooManyNodes | TargetSum { .. } | TooLongToSimulate => "past-limit",
        UnknownNode { .. }
        | RootHasParent { .. }
        | RepeatedEdge { .. }
        | TwoParents { .. }
        | Cycle { .. } => "not-a-tree",
        TargetCount { .. } | NegativeTarget { .. } | InnerTarget { .. } => "bad-target",
    }
}

fn pickup_code(error: &pickup::Error) -> &'static str {
    use pickup::Error::*;
    match error {
        TooManyRectangles | Coordinate { .. } | PointCoordinate { .. } => "past-limit",
        NoRectangles | Reversed { .. } | NoArea { .. } => "bad-rectangle",
        OffTrack { .. } => "off-track",
        OutsideContest(_) => "contest-limit",
    }
}
