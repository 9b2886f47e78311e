//! From what a solution did to a verdict.

use serde_json::Value;

use super::Problem;
use crate::protocol::{Outcome, Run};
use crate::signature::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    WrongAnswer,
    Crash,
    Timeout,
    Memory,
}

impl Verdict {
    /// In JSON. These never change.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::WrongAnswer => "wrong-answer",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Memory => "memory",
        }
    }

    pub fn is_about_resources(self) -> bool {
        matches!(self, Self::Timeout | Self::Memory)
    }
}

/// One case, run and judged.
#[derive(Clone, Debug)]
pub struct Trial<P> {
    pub case: P,
    pub expected: Vec<i64>,
    pub run: Run,
    pub verdict: Verdict,
    /// What was returned, if it is of the right type and made of integers.
    pub actual: Option<Vec<i64>>,
    pub returned_floats: bool,
    pub has_wrong_type: bool,
}

impl<P: Problem> Trial<P> {
    pub fn new(case: P, expected: Vec<i64>, run: Run) -> Self {
        let numbers = match (&run.outcome, P::SIGNATURE.returns) {
            (Outcome::Returned { value, .. }, Type::Int) => Some(std::slice::from_ref(value)),
            (Outcome::Returned { value: Value::Array(values), .. }, _) => Some(&values[..]),
            _ => None,
        };
        let numbers = numbers.filter(|values| values.iter().all(Value::is_number));
        let actual: Option<Vec<i64>> =
            numbers.and_then(|values| values.iter().map(integer).collect());
        let verdict = match run.outcome {
            _ if actual.as_ref() == Some(&expected) => Verdict::Pass,
            Outcome::Returned { .. } | Outcome::Opaque(_) => Verdict::WrongAnswer,
            Outcome::Crashed { .. } | Outcome::Exited(_) => Verdict::Crash,
            Outcome::TimedOut => Verdict::Timeout,
            Outcome::OutOfMemory => Verdict::Memory,
        };
        let returned_floats =
            actual.is_some() && numbers.is_some_and(|values| values.iter().any(Value::is_f64));
        let has_wrong_type = verdict == Verdict::WrongAnswer && numbers.is_none();
        Self { case, expected, run, verdict, actual, returned_floats, has_wrong_type }
    }

    /// Whether both show the same kind of failure, so that one may stand for the other.
    pub fn fails_like(&self, other: &Self) -> bool {
        match (&self.run.outcome, &other.run.outcome) {
            (Outcome::Crashed { kind: a, .. }, Outcome::Crashed { kind: b, .. }) => a == b,
            (Outcome::Crashed { .. }, _) | (_, Outcome::Crashed { .. }) => false,
            _ => (self.verdict, self.has_wrong_type) == (other.verdict, other.has_wrong_type),
        }
    }
}

fn integer(value: &Value) -> Option<i64> {
    let whole = |number: &f64| number.fract() == 0.0 && number.abs() < 1e15;
    value.as_i64().or(value.as_f64().filter(whole).map(|number| number as i64))
}
