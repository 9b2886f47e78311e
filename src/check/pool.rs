//! Runs cases on every core, with results that do not depend on which core was quicker.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::executor::Executor;
use super::{Problem, Trial, Verdict};
use crate::protocol::{Call, Halt as Error, Mode, Setting};
use crate::runner::{self, Program};

/// More passes than this add nothing to a diagnosis.
const MOST_REMEMBERED: usize = 3000;

pub struct Pool<'a, P> {
    pub program: &'a Program,
    workers: runner::Pool<'a>,
    pub limit: Duration,
    /// `Serving`, until that is seen to treat this solution differently from a fresh process.
    pub mode: Mode,
    /// What has been seen so far, without the prints.
    pub history: Vec<Trial<P>>,
}

impl<'a, P: Problem> Pool<'a, P> {
    pub fn new(program: &'a Program, limit: Duration) -> Self {
        Self {
            program,
            workers: runner::Pool::new(program),
            limit,
            mode: Mode::Serving,
            history: Vec::new(),
        }
    }

    /// The trials of `cases` in order, up to the first that `stop` accepts or the deadline.
    /// Each gets `time`, or the time limit if that is less.
    pub fn run_until(
        &mut self,
        cases: &[P],
        time: Duration,
        deadline: Option<Instant>,
        stop: impl Fn(&Trial<P>) -> bool + Sync,
    ) -> Result<Vec<Trial<P>>, Error> {
        let setting = Setting { mode: self.mode, time: time.min(self.limit), own_calls: true };
        let trials = self.run(cases, setting, |trial| {
            stop(trial) || deadline.is_some_and(|deadline| Instant::now() > deadline)
        })?;
        for trial in &trials {
            if trial.verdict != Verdict::Pass || self.history.len() < MOST_REMEMBERED {
                let mut kept = trial.clone();
                kept.run.prints = String::new();
                self.history.push(kept);
            }
        }
        Ok(trials)
    }

    /// Runs a suspect again in a new process, with the full time limit and nothing else running.
    pub fn confirm(&mut self, suspect: &Trial<P>) -> Result<Trial<P>, Error> {
        if suspect.verdict.is_about_resources() {
            return self.run_alone(Mode::Timed, true, &suspect.case);
        }
        let trial = self.run_alone(Mode::Fresh, true, &suspect.case)?;
        if trial.verdict.is_about_resources() {
            return self.confirm(&trial);
        }
        if !trial.fails_like(suspect) {
            (self.mode, self.history) = (Mode::Fresh, Vec::new());
        }
        Ok(trial)
    }

    pub fn run_alone(&mut self, mode: Mode, own_calls: bool, case: &P) -> Result<Trial<P>, Error> {
        let setting = Setting { mode, time: self.limit, own_calls };
        self.run(std::slice::from_ref(case), setting, |_| true)?.pop().ok_or(Error::Stopped)
    }

    fn run(
        &mut self,
        cases: &[P],
        setting: Setting,
        stop: impl Fn(&Trial<P>) -> bool,
    ) -> Result<Vec<Trial<P>>, Error> {
        let answer = |case: &P| case.answer().unwrap_or_default();
        let calls: Vec<Call> = cases
            .iter()
            .map(|case| Call { arguments: case.arguments(), answer_len: answer(case).len() })
            .collect();
        let mut trials = Vec::new();
        pollster::block_on(self.workers.run(&calls, setting, &mut |run| {
            let case = &cases[trials.len()];
            let trial = Trial::new(case.clone(), answer(case), run);
            let stops = stop(&trial);
            trials.push(trial);
            if stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }))?;
        Ok(trials)
    }
}
