//! What the scanner hands on: lexemes, with every number and list of numbers read into a value.

use std::rc::Rc;

use super::lexer::{Lexeme, Lexer};
use super::{MAX_LIST, Name, number};
use crate::notation::fault::{Fault, Span};

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Value(Value, Role),
    /// A word that names an argument.
    Name(Name),
    Mark(Lexeme),
    /// No case continues past here.
    Break,
    /// No more arguments follow, though an answer may.
    CallEnd,
    /// The case around it is refused.
    Poison(Box<Fault>),
    /// A statement that could not be read. It spoils an unfinished case before it, or stands alone.
    Broken(Box<Fault>),
    /// Text with numbers in it that a pass set aside.
    Skipped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Positional,
    Named(Name),
    /// Given to a name that is no argument's.
    Foreign,
    /// Part of a title or a sentence.
    Prose,
}

impl Token {
    pub fn is(&self, lexeme: Lexeme) -> bool {
        matches!(self.kind, Kind::Mark(mark) if mark == lexeme)
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Mark(Lexeme::Word) | Kind::Name(_))
    }

    pub fn is_layout(&self) -> bool {
        matches!(self.kind, Kind::Mark(Lexeme::Newline | Lexeme::Comment | Lexeme::Separator('\t')))
    }

    pub fn name(&self) -> Option<Name> {
        if let Kind::Name(name) = self.kind { Some(name) } else { None }
    }

    pub fn value(&self) -> Option<&Value> {
        if let Kind::Value(value, _) = &self.kind { Some(value) } else { None }
    }

    pub fn is_matrix(&self) -> bool {
        self.value().is_some_and(|value| matches!(value.data, Data::Matrix(_)))
    }

    /// How this token changes the depth of brackets.
    pub fn nesting(&self) -> isize {
        match self.kind {
            Kind::Mark(Lexeme::Open(_)) => 1,
            Kind::Mark(Lexeme::Close(_)) => -1,
            _ => 0,
        }
    }

    /// A marker with no text of its own, placed at this token.
    pub fn marker(&self, kind: Kind) -> Self {
        Self { kind, span: self.span.start..self.span.start }
    }
}

#[derive(Clone, Debug)]
pub struct Value {
    pub data: Data,
    pub span: Span,
    /// Why `data` is not to be trusted. It matters only if the value turns out to be an argument.
    pub fault: Option<Box<Fault>>,
}

/// Shared, as a variable may be passed to many calls.
#[derive(Clone, Debug, PartialEq)]
pub enum Data {
    Int(i64),
    Row(Rc<Vec<i64>>),
    Matrix(Rc<Matrix>),
}

impl Value {
    pub fn number(text: &str, span: Span) -> Self {
        let parsed = number::parse(text[span.clone()].trim_matches(['"', '\'']));
        let data = Data::Int(parsed.clone().unwrap_or_default());
        Self { data, fault: parsed.err().map(|cause| Box::new(cause.at(span.clone()))), span }
    }

    /// The numbers, row after row.
    pub fn numbers(&self) -> &[i64] {
        match &self.data {
            Data::Int(number) => std::slice::from_ref(number),
            Data::Row(row) => row,
            Data::Matrix(matrix) => &matrix.numbers,
        }
    }

    /// Frees the numbers, and keeps the place.
    pub fn release(&mut self) {
        self.data = Data::Int(0);
    }

    /// Where a matrix's row was written.
    pub fn row_span(&self, text: &str, row: usize) -> Span {
        match &self.data {
            Data::Matrix(matrix) => matrix.row_span(text, row),
            _ => self.span.clone(),
        }
    }

    /// Where a row's element was written.
    pub fn element_span(&self, text: &str, index: usize) -> Span {
        let mut numbers =
            Lexer::new(text, self.span.start).filter(|(lexeme, _)| *lexeme == Lexeme::Number);
        numbers.nth(index).map_or(self.span.clone(), |(_, span)| span)
    }
}

/// A list of rows, flat.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Matrix {
    pub numbers: Vec<i64>,
    /// The offset in the text of each row.
    pub starts: Vec<u32>,
    /// The length of the first row.
    pub width: usize,
    /// The first row of another length, and that length.
    pub ragged: Option<(usize, usize)>,
    /// One row in parentheses, as in `list([1, 2])`, which may be just that row.
    pub wraps_row: bool,
}

impl Matrix {
    /// Closes the row made of the last `len` numbers.
    #[inline]
    pub fn end_row(&mut self, start: usize, len: usize) {
        if self.starts.is_empty() {
            self.width = len;
        } else if len != self.width {
            self.ragged.get_or_insert((self.starts.len(), len));
        }
        self.starts.push(start as u32);
    }

    pub fn is_overlong(&self) -> bool {
        self.starts.len() > MAX_LIST || self.numbers.len() > 4 * MAX_LIST || self.width > MAX_LIST
    }

    /// The rows, or the first that has not `N` numbers, with its length.
    pub fn rows<const N: usize>(&self) -> Result<&[[i64; N]], (usize, usize)> {
        match self.ragged {
            _ if self.width != N && !self.starts.is_empty() => Err((0, self.width)),
            Some(ragged) => Err(ragged),
            None => Ok(self.numbers.as_chunks().0),
        }
    }

    pub fn row_span(&self, text: &str, row: usize) -> Span {
        row_span(text, self.starts[row] as usize)
    }
}

/// The row written at `start`: up to its closing bracket, or to its line's end in a table.
pub fn row_span(text: &str, start: usize) -> Span {
    let mut lexemes = Lexer::new(text, start).peekable();
    let bracketed = matches!(lexemes.peek(), Some((Lexeme::Open(_), _)));
    let end = lexemes.find_map(|(lexeme, span)| match lexeme {
        Lexeme::Close(_) => Some(span.end),
        Lexeme::Newline if !bracketed => Some(span.start),
        _ => None,
    });
    start..end.unwrap_or(text.len())
}
