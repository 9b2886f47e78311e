//! From pasted text to cases that can be solved and explained, whichever problem each belongs to.

use super::answer::Answer;
use super::entry::Entry;
use crate::notation::fault::{Cause, Fault, Span};
use crate::notation::{self, Data, Skipped, Stated, Value};
use crate::render::Lesson;
use crate::signature::Argument;
use crate::text::Lang;

/// A case as it was written. It has its problem's shapes, but may break the problem's rules.
#[derive(Clone)]
pub struct Case<'a> {
    pub problem: &'a Entry,
    pub stated: Option<Stated>,
    arguments: Vec<Value>,
    text: &'a str,
}

/// Hands `each` every case in `text`, or why it cannot be read. A text with no case gives one fault.
pub fn read(text: &str, problems: &[Entry], mut each: impl FnMut(Result<Case, Fault>)) -> Skipped {
    let text = &*notation::live_text(text);
    let (mut cases, mut count) = (notation::Cases::new(text), 0);
    for written in cases.by_ref() {
        count += 1;
        each(written.map(|written| {
            let value = |data, span| Value { data, span, fault: None };
            let mut arguments = vec![value(Data::Matrix(written.list), written.list_span)];
            let problem = match written.arguments {
                notation::Arguments::Drop { written, .. } => {
                    arguments.push(written);
                    &problems[0]
                }
                notation::Arguments::Pickup { coordinates, spans } => {
                    let numbers = coordinates.into_iter().zip(spans);
                    arguments.extend(numbers.map(|(number, span)| value(Data::Int(number), span)));
                    &problems[1]
                }
            };
            Case { problem, stated: written.stated, arguments, text }
        }));
    }
    if count == 0 {
        each(Err(Cause::NoCase.nowhere()));
    }
    cases.skipped()
}

impl Case<'_> {
    /// Takes the case, so that a huge input is freed before it is solved. A clone is cheap.
    pub fn solve(self, with_route: bool) -> Result<Answer, Fault> {
        (self.problem.solve)(self.arguments, self.text, with_route)
    }

    /// The first rule or contest limit that the case breaks. A limit has the code `contest-limit`.
    pub fn within_contest(&self) -> Result<(), Fault> {
        (self.problem.within_contest)(&self.arguments, self.text)
    }

    pub fn lesson(&self, lang: Lang) -> Result<Box<dyn Lesson>, Fault> {
        (self.problem.lesson)(lang, &self.arguments, self.text)
    }

    /// Where [`Self::lesson`] is refused: a picture of why, if one would help.
    pub fn lesson_of_fault(&self, lang: Lang) -> Option<Box<dyn Lesson>> {
        (self.problem.lesson_of_fault)(lang, &self.arguments, self.text)
    }

    /// The arguments as a solution receives them.
    pub fn arguments(&self) -> Vec<Argument> {
        let argument = |value: &Value| match &value.data {
            Data::Int(number) => Argument::Int(*number),
            Data::Row(row) => Argument::Row(row.to_vec()),
            Data::Matrix(matrix) => {
                Argument::Matrix { numbers: matrix.numbers.clone(), width: matrix.width.max(1) }
            }
        };
        self.arguments.iter().map(argument).collect()
    }

    /// Where the first argument was written.
    pub fn span(&self) -> Span {
        self.arguments[0].span.clone()
    }
}
