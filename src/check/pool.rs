//! Runs cases on every core, with results that do not depend on which core was quicker.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::{Problem, Trial, Verdict};
use crate::runner::{Error, Mode, Program, Worker};

/// More passes than this add nothing to a diagnosis.
const MOST_REMEMBERED: usize = 3000;

pub struct Pool<'a, P> {
    pub program: &'a Program,
    workers: Vec<Worker<'a>>,
    /// `Serving`, until that is seen to treat this solution differently from a fresh process.
    pub mode: Mode,
    /// What has been seen so far, without the prints.
    pub history: Vec<Trial<P>>,
}

impl<'a, P: Problem> Pool<'a, P> {
    pub fn new(program: &'a Program) -> Self {
        Self { program, workers: Vec::new(), mode: Mode::Serving, history: Vec::new() }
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
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        self.workers.resize_with(cores, || Worker::new(self.program, self.mode));
        let time = time.min(self.program.limits().time);
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(cases.len()));
        let work = |worker: &mut Worker| {
            let mut trials = Vec::new();
            loop {
                let index = next.fetch_add(1, Relaxed);
                let unwanted = || {
                    index >= end.load(Relaxed)
                        || deadline.is_some_and(|deadline| Instant::now() > deadline)
                };
                if unwanted() {
                    return Ok(trials);
                }
                let trial = try_case(worker, &cases[index], time, &unwanted)
                    .inspect_err(|_| end.store(0, Relaxed))?;
                if trial.as_ref().is_some_and(&stop) {
                    end.fetch_min(index + 1, Relaxed);
                }
                trials.extend(trial.map(|trial| (index, trial)));
            }
        };
        let shares: Result<Vec<_>, Error> = std::thread::scope(|scope| {
            let threads: Vec<_> =
                self.workers.iter_mut().map(|worker| scope.spawn(|| work(worker))).collect();
            threads
                .into_iter()
                .map(|thread| {
                    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
                .collect()
        });
        let mut numbered: Vec<_> = shares?.into_iter().flatten().collect();
        numbered.sort_by_key(|(index, _)| *index);
        let unbroken = numbered
            .into_iter()
            .enumerate()
            .take(end.into_inner())
            .take_while(|(place, (index, _))| place == index);
        let trials: Vec<Trial<P>> = unbroken.map(|(_, (_, trial))| trial).collect();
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
            self.workers.clear();
            return run_alone(self.program, Mode::Timed, &suspect.case);
        }
        let trial = run_alone(self.program, Mode::Fresh, &suspect.case)?;
        if trial.verdict.is_about_resources() && self.program.is_sanitized() {
            return self.confirm(&trial);
        }
        if !trial.fails_like(suspect) {
            (self.mode, self.workers, self.history) = (Mode::Fresh, Vec::new(), Vec::new());
        }
        Ok(trial)
    }
}

pub fn run_alone<P: Problem>(program: &Program, mode: Mode, case: &P) -> Result<Trial<P>, Error> {
    let trial = try_case(&mut Worker::new(program, mode), case, program.limits().time, &|| false)?;
    trial.ok_or(Error::Interrupted)
}

fn try_case<P: Problem>(
    worker: &mut Worker,
    case: &P,
    time: Duration,
    abandon: &dyn Fn() -> bool,
) -> Result<Option<Trial<P>>, Error> {
    let Some(expected) = case.answer() else {
        unreachable!("cases are validated before they are run")
    };
    let run = worker.run(&case.arguments(), expected.len(), time, abandon)?;
    Ok(run.map(|run| Trial::new(case.clone(), expected, run)))
}
