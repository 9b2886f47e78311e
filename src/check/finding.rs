//! What a check is asked to do, and what it finds.

use std::time::Duration;

use super::mistake::Causes;
use super::trial::{Origin, Trial, Verdict};
use crate::protocol::Limits;
use crate::signature::Argument;

pub const DEFAULT_CASES: u64 = 600;

#[derive(Clone, Debug)]
pub struct Plan {
    /// These run first. Any that is not a legal case of the problem is passed over.
    pub given: Vec<Vec<Argument>>,
    /// How many to generate. `None` is the default number, or as many as a slow solution has time for.
    pub cases: Option<u64>,
    pub seed: u64,
    pub shrink: bool,
    pub limits: Limits,
}

impl Default for Plan {
    fn default() -> Self {
        let limits = Limits { time: Duration::from_secs(10), megabytes: 1024 };
        Self { given: Vec::new(), cases: None, seed: 1, shrink: true, limits }
    }
}

#[derive(Clone, Debug)]
pub enum Progress {
    Searching {
        done: u64,
        total: u64,
    },
    /// The first failure is confirmed, and is not yet shrunk.
    Failed {
        verdict: Verdict,
        input: Vec<Argument>,
    },
    /// A case is slow, and gets the whole time limit.
    Timing,
    Shrinking,
    Diagnosing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub passed: u64,
    pub of: u64,
    /// Those that were stopped before the limit, as another failure was known. They did not pass.
    pub cut_short: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// Of the given and the generated cases.
    pub score: Score,
    pub examples: Score,
    /// Of a case that finished.
    pub slowest: Duration,
    /// Whether some case returned 17.0 for 17.
    pub returned_floats: bool,
}

impl Tally {
    pub(super) fn count<P>(&mut self, trial: &Trial<P>, had_full_time: bool) {
        let is_example = matches!(trial.origin, Origin::Example(_));
        let score = if is_example { &mut self.examples } else { &mut self.score };
        score.of += 1;
        score.passed += u64::from(trial.passed());
        score.cut_short += u64::from(trial.verdict == Verdict::Timeout && !had_full_time);
        self.returned_floats |= trial.returned_floats;
        if !trial.verdict.is_stall() {
            self.slowest = self.slowest.max(trial.run.elapsed);
        }
    }
}

pub struct Finding<P> {
    pub tally: Tally,
    pub counterexample: Option<Counterexample<P>>,
    /// The run in which the file's top-level code failed. Its case is innocent. All else in the
    /// finding was then seen with the file's own calls turned off.
    pub load_failure: Option<Trial<P>>,
    /// The first case that failed once, and passed in a new process.
    pub unsteady: Option<P>,
    /// Whether the solution was too slow for all the default cases.
    pub ran_out_of_time: bool,
}

pub struct Counterexample<P> {
    pub trial: Trial<P>,
    /// That of the failure that it was shrunk from.
    pub origin: Origin,
    /// Whether every simpler neighbour was tried.
    pub is_minimal: bool,
    pub causes: Causes,
}
