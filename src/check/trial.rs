//! One case, run and judged.

use std::rc::Rc;

use serde_json::Value;

use crate::protocol::{Outcome, Phase, Run};
use crate::signature::Type;

const STACK_OVERFLOWS: [&str; 6] = [
    "RecursionError",
    "StackOverflow",
    "stack-overflow",
    "tack overflow",
    "call stack size",
    "too much recursion",
];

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

    /// Whether it was stopped, for its time or its memory.
    pub fn is_stall(self) -> bool {
        matches!(self, Self::Timeout | Self::Memory)
    }
}

/// Where a case comes from. Numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Given,
    Example(usize),
    Family { name: &'static str, number: u64 },
    Sweep { number: u64 },
    Shrunk,
}

#[derive(Clone, Debug)]
pub struct Trial<P> {
    pub case: P,
    pub origin: Origin,
    /// A number is a list of one.
    pub expected: Rc<[i64]>,
    /// What was returned, if it is of the right type and made of integers. It is then not in `run`.
    pub actual: Option<Rc<[i64]>>,
    pub run: Run,
    pub verdict: Verdict,
    pub returned_floats: bool,
    pub has_wrong_type: bool,
}

impl<P> Trial<P> {
    pub fn new(case: P, origin: Origin, expected: Rc<[i64]>, returns: Type, mut run: Run) -> Self {
        let numbers = numbers_in(&run.outcome, returns);
        let integers: Option<Rc<[i64]>> = numbers.and_then(|all| all.iter().map(integer).collect());
        let verdict = match run.outcome {
            _ if integers.as_ref() == Some(&expected) => Verdict::Pass,
            Outcome::Returned { .. } | Outcome::Opaque(_) => Verdict::WrongAnswer,
            Outcome::Crashed { .. } | Outcome::Exited(_) => Verdict::Crash,
            Outcome::TimedOut => Verdict::Timeout,
            Outcome::OutOfMemory => Verdict::Memory,
        };
        let returned_floats =
            integers.is_some() && numbers.is_some_and(|all| all.iter().any(Value::is_f64));
        let has_wrong_type = verdict == Verdict::WrongAnswer && numbers.is_none();
        if let (Some(_), Outcome::Returned { value, .. }) = (&integers, &mut run.outcome) {
            *value = Value::Null;
        }
        let actual = if verdict == Verdict::Pass { Some(expected.clone()) } else { integers };
        Self { case, origin, expected, actual, run, verdict, returned_floats, has_wrong_type }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Pass
    }

    /// Whether the file failed before `solution` could be called.
    pub fn failed_to_load(&self) -> bool {
        self.run.phase == Phase::Loading && !self.passed()
    }

    /// Whether it returned `None`, `null` or the like.
    pub fn returned_nothing(&self) -> bool {
        match &self.run.outcome {
            Outcome::Returned { value, .. } => self.actual.is_none() && value.is_null(),
            Outcome::Opaque(name) => name == "undefined",
            _ => false,
        }
    }

    /// The length of a returned list, which is more than that of `actual` if it was cut.
    pub fn returned_len(&self) -> u64 {
        if let Outcome::Returned { len, .. } = self.run.outcome { len } else { 0 }
    }

    pub fn returned_infinity(&self) -> bool {
        match &self.run.outcome {
            Outcome::Opaque(name) => ["inf", "Infinity"].contains(&name.as_str()),
            Outcome::Returned { value, .. } => value.as_f64().is_some_and(|value| value >= 1e15),
            _ => false,
        }
    }

    pub fn overflowed_stack(&self) -> bool {
        let Outcome::Crashed { trace, .. } = &self.run.outcome else { return false };
        STACK_OVERFLOWS.iter().any(|sign| trace.contains(sign))
    }

    /// Whether both show the same kind of failure, so that one may stand for the other.
    pub fn fails_like(&self, other: &Self) -> bool {
        if self.failed_to_load() != other.failed_to_load() {
            return false;
        }
        match (&self.run.outcome, &other.run.outcome) {
            (Outcome::Crashed { kind: a, .. }, Outcome::Crashed { kind: b, .. }) => a == b,
            (Outcome::Crashed { .. }, _) | (_, Outcome::Crashed { .. }) => false,
            _ if self.verdict.is_stall() => other.verdict.is_stall(),
            _ => (self.verdict, self.has_wrong_type) == (other.verdict, other.has_wrong_type),
        }
    }
}

impl<P: Clone> Trial<P> {
    /// A copy for the record, whose size does not depend on what the solution printed or returned.
    pub fn abridged(&self) -> Self {
        let outcome = match &self.run.outcome {
            Outcome::Returned { value: Value::Array(_), len } => {
                Outcome::Returned { value: Value::Array(Vec::new()), len: *len }
            }
            other => other.clone(),
        };
        let most = self.expected.len() + 200;
        let cut = |all: &Rc<[i64]>| all.get(..most).map_or_else(|| all.clone(), Rc::from);
        Self {
            case: self.case.clone(),
            expected: self.expected.clone(),
            actual: self.actual.as_ref().map(cut),
            run: Run { outcome, prints: String::new(), ..self.run },
            ..*self
        }
    }
}

fn numbers_in(outcome: &Outcome, returns: Type) -> Option<&[Value]> {
    let values = match (outcome, returns) {
        (Outcome::Returned { value, .. }, Type::Int) => std::slice::from_ref(value),
        (Outcome::Returned { value: Value::Array(values), .. }, _) => values,
        _ => return None,
    };
    values.iter().all(Value::is_number).then_some(values)
}

fn integer(value: &Value) -> Option<i64> {
    let whole = |number: &f64| number.fract() == 0.0 && number.abs() < 1e15;
    value.as_i64().or(value.as_f64().filter(whole).map(|number| number as i64))
}
