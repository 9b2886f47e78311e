//! A problem's argument names and shapes, and values of those shapes.

use serde_json::{Map, Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Int,
    Row,
    Matrix,
}

#[derive(Debug)]
pub struct Signature {
    pub parameters: &'static [(&'static str, Type)],
    pub returns: Type,
}

impl Signature {
    /// The arguments by name.
    pub fn named(&self, arguments: &[Argument]) -> Map<String, Value> {
        self.parameters
            .iter()
            .zip(arguments)
            .map(|((name, _), value)| ((*name).to_owned(), value.json()))
            .collect()
    }

    /// An answer as JSON. A number is held as a list of one.
    pub fn answer(&self, numbers: &[i64]) -> Value {
        match numbers {
            [number] if self.returns == Type::Int => json!(number),
            _ => json!(numbers),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Argument {
    Int(i64),
    Row(Vec<i64>),
    Matrix { numbers: Vec<i64>, width: usize },
}

impl Argument {
    pub fn json(&self) -> Value {
        match self {
            Self::Int(number) => json!(number),
            Self::Row(numbers) => json!(numbers),
            Self::Matrix { numbers, width } => numbers.chunks(*width).collect(),
        }
    }

    /// As a request spells it: the depth, the dimensions, then the numbers.
    pub fn words(&self) -> Vec<i64> {
        match self {
            Self::Int(number) => vec![0, *number],
            Self::Row(numbers) => [&[1, numbers.len() as i64], &numbers[..]].concat(),
            Self::Matrix { numbers, width } => {
                [&[2, (numbers.len() / width) as i64, *width as i64], &numbers[..]].concat()
            }
        }
    }
}
