//! One line of the list of problems.

use super::answer::Answer;
use super::solver::Solver;
use crate::notation::Value;
use crate::notation::fault::Fault;
use crate::render::Lesson;
use crate::signature::Schema;
use crate::text::Lang;

type Taught = Box<dyn Lesson>;

/// A problem's functions, in a form that a list can hold.
pub struct Entry {
    pub name: &'static str,
    pub schema: &'static Schema,
    pub(super) solve: fn(Vec<Value>, &str, bool) -> Result<Answer, Fault>,
    pub(super) within_contest: fn(&[Value], &str) -> Result<(), Fault>,
    pub(super) lesson: fn(Lang, &[Value], &str) -> Result<Taught, Fault>,
    pub(super) lesson_of_fault: fn(Lang, &[Value], &str) -> Option<Taught>,
}

impl Entry {
    pub const fn of<S: Solver>() -> Self {
        Self {
            name: S::NAME,
            schema: S::SCHEMA,
            solve: S::solve,
            within_contest: S::within_contest,
            lesson: S::lesson,
            lesson_of_fault: S::lesson_of_fault,
        }
    }
}
