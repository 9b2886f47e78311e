//! The course of a check: search, confirm, score, shrink, diagnose.

use std::time::Duration;

use super::diagnose::diagnose;
use super::executor::Executor;
use super::finding::{Counterexample, DEFAULT_CASES, Finding, Plan, Progress, Tally};
use super::lab::{Lab, until};
use super::problem::Problem;
use super::schedule::{self, Schedule};
use super::shrink::{self, HOPELESS, TRIVIAL};
use super::trial::{Origin, Trial, Verdict};
use crate::protocol::{Halt, Mode};

const BATCH: usize = 100;
/// After a wrong answer or a crash, the score is of at least and at most so many cases.
const LEAST_SCORED: u64 = 100;
const MOST_SCORED: u64 = 400;
/// The solution's own time after which a score stops at its least, and a default search stops.
const SCORE_TIME: Duration = Duration::from_secs(8);
const SEARCH_TIME: Duration = Duration::from_secs(11);
/// The last resort, where it is the processes that are slow.
const SEARCH_CLOCK: Duration = Duration::from_secs(90);
/// Even the slowest solution gets these, which hold the largest case.
const LEAST_SEARCHED: u64 = 6;

/// `has_own_calls` tells whether the file may call `solution` as it loads.
pub async fn check<P: Problem>(
    executor: &mut dyn Executor,
    plan: &Plan,
    has_own_calls: bool,
    tell: &mut dyn FnMut(Progress),
) -> Result<Finding<P>, Halt> {
    let whole = Search::new(executor, plan, true, tell).run(has_own_calls).await?;
    if whole.load_failure.is_none() || !has_own_calls {
        return Ok(whole);
    }
    let mut muted = Search::new(executor, plan, false, tell).run(has_own_calls).await?;
    muted.load_failure = muted.load_failure.or(whole.load_failure);
    Ok(muted)
}

struct Search<'a, P> {
    lab: Lab<'a, P>,
    plan: &'a Plan,
    tell: &'a mut dyn FnMut(Progress),
    schedule: Schedule<P>,
    /// The number of the last generated case that is asked for.
    last: u64,
    total: u64,
    tally: Tally,
    /// How long a case may take before it is worth timing alone.
    patience: Duration,
    unsteady: Option<P>,
    ran_out_of_time: bool,
}

/// A confirmed failure.
struct Failure<P> {
    trial: Trial<P>,
    origin: Origin,
    is_minimal: bool,
}

impl<P> From<Trial<P>> for Failure<P> {
    fn from(trial: Trial<P>) -> Self {
        Self { origin: trial.origin, trial, is_minimal: false }
    }
}

impl<'a, P: Problem> Search<'a, P> {
    fn new(
        executor: &'a mut dyn Executor,
        plan: &'a Plan,
        own_calls: bool,
        tell: &'a mut dyn FnMut(Progress),
    ) -> Self {
        let given = plan.given.iter().filter_map(|arguments| P::from_arguments(arguments));
        let given: Vec<P> = given.filter(|case| case.answer().is_some()).collect();
        let last = plan.cases.unwrap_or(DEFAULT_CASES);
        let examples = if last == 0 { Vec::new() } else { P::examples() };
        Self {
            lab: Lab::new(executor, plan.limits.time, own_calls),
            plan,
            tell,
            schedule: Schedule::new(&given, examples, plan.seed),
            last,
            total: last.saturating_add(given.len() as u64),
            tally: Tally::default(),
            patience: (plan.limits.time / 10).max(Duration::from_millis(200)),
            unsteady: None,
            ran_out_of_time: false,
        }
    }

    async fn run(mut self, has_own_calls: bool) -> Result<Finding<P>, Halt> {
        let (mut counterexample, mut load_failure) = (None, None);
        match self.first_failure().await? {
            None => {}
            Some(failure) if failure.trial.failed_to_load() => {
                (load_failure, self.tally) = (Some(failure.trial), Tally::default());
            }
            Some(failure) => counterexample = Some(self.explain(failure, has_own_calls).await?),
        }
        let Self { tally, unsteady, ran_out_of_time, .. } = self;
        Ok(Finding { tally, counterexample, load_failure, unsteady, ran_out_of_time })
    }

    async fn explain(
        &mut self,
        failure: Failure<P>,
        has_own_calls: bool,
    ) -> Result<Counterexample<P>, Halt> {
        let Failure { mut trial, origin, mut is_minimal } = failure;
        (self.tell)(Progress::Failed { verdict: trial.verdict, input: trial.case.arguments() });
        // A stall was surveyed and shrunk before it was confirmed, so as to wait out the limit once.
        if !trial.verdict.is_stall() {
            self.score().await?;
            if self.plan.shrink {
                (self.tell)(Progress::Shrinking);
                (trial, is_minimal) = shrink::shrink(&mut self.lab, trial).await?;
            }
        }
        (self.tell)(Progress::Diagnosing);
        let causes = diagnose(&mut self.lab, &trial, has_own_calls).await?;
        Ok(Counterexample { trial, origin, is_minimal, causes })
    }

    async fn first_failure(&mut self) -> Result<Option<Failure<P>>, Halt> {
        let (deadline, mut has_stalled) = (self.lab.now() + SEARCH_CLOCK, false);
        while let Some(suspect) = self.next_suspect(deadline).await? {
            let is_stall = suspect.verdict.is_stall();
            if is_stall && !suspect.failed_to_load() && !std::mem::replace(&mut has_stalled, true) {
                if let Some(failure) = self.failure_near_stall(&suspect).await? {
                    return Ok(Some(failure));
                }
            } else if is_stall {
                (self.tell)(Progress::Timing);
            }
            let was_serving = self.lab.mode == Mode::Serving;
            let trial = self.lab.confirm(&suspect).await?;
            if !trial.passed() {
                if trial.verdict.is_stall() && !trial.failed_to_load() {
                    self.survey_stalls().await?;
                }
                self.tally.count(&trial, true);
                return Ok(Some(trial.into()));
            }
            self.tally.count(&trial, true);
            self.patience = self.patience.max(3 * trial.run.elapsed);
            let is_explained =
                is_stall || was_serving && self.lab.fails_when_served(&suspect).await?;
            if !is_explained {
                self.unsteady.get_or_insert(suspect.case);
            }
        }
        Ok(None)
    }

    /// Runs the schedule up to the first case that does not pass, which is left uncounted.
    async fn next_suspect(&mut self, deadline: Duration) -> Result<Option<Trial<P>>, Halt> {
        let is_budgeted = self.plan.cases.is_none();
        loop {
            let may_stop = is_budgeted && self.tally.score.of >= LEAST_SEARCHED;
            if may_stop && self.lab.spent > SEARCH_TIME / 2 {
                self.schedule.smallest_first(self.last);
            }
            let cases = self.schedule.due(BATCH, self.last);
            let is_late = self.lab.spent > SEARCH_TIME || self.lab.now() > deadline;
            if cases.is_empty() || may_stop && is_late {
                self.ran_out_of_time = !cases.is_empty();
                return Ok(None);
            }
            let pause =
                if self.lab.spent > SEARCH_TIME / 2 { SEARCH_TIME } else { SEARCH_TIME / 2 };
            let (tally, tell, total, mut suspect) =
                (&mut self.tally, &mut self.tell, self.total, None);
            let visit = |trial: Trial<P>, spent| {
                if trial.passed() {
                    tally.count(&trial, true);
                    tell(Progress::Searching { done: tally.score.of, total });
                } else {
                    suspect = Some(trial);
                }
                let must_pause = is_budgeted && spent > pause && tally.score.of >= LEAST_SEARCHED;
                until(suspect.is_some() || must_pause)
            };
            let seen = self.lab.run(&cases, self.patience, visit).await?;
            self.schedule.advance(seen);
            if suspect.is_some() {
                return Ok(suspect);
            }
        }
    }

    /// Before the limit is waited out on the first stall, looks for a better case to spend it on: a
    /// wrong answer or a crash, which says more, or a stall that is smaller or surer.
    async fn failure_near_stall(&mut self, stall: &Trial<P>) -> Result<Option<Failure<P>>, Halt> {
        (self.tell)(Progress::Timing);
        if !self.plan.shrink {
            return Ok(None);
        }
        let before = (self.schedule.clone(), self.tally.clone());
        self.tally.count(stall, self.patience >= self.lab.limit);
        self.survey_stalls().await?;
        let start = self.surest_stall(stall);
        let (smallest, is_minimal) = shrink::descend(&mut self.lab, &start).await?;
        let is_plain = |trial: &&Trial<P>| !trial.passed() && !trial.verdict.is_stall();
        let plain = self.lab.history.iter().find(is_plain).cloned();
        // The first stall itself is left to the caller, unless it is known to be minimal.
        let is_start_minimal = is_minimal && smallest.is_none();
        let stand_ins = [
            plain.map(|trial| (trial, false)),
            smallest.map(|trial| (trial, is_minimal)),
            (is_start_minimal || start.case != stall.case)
                .then(|| (start.clone(), is_start_minimal)),
        ];
        for (suspect, is_minimal) in stand_ins.into_iter().flatten() {
            let trial = self.lab.confirm(&suspect).await?;
            if !trial.passed() {
                let origin =
                    if trial.origin == Origin::Shrunk { start.origin } else { trial.origin };
                return Ok(Some(Failure { trial, origin, is_minimal }));
            }
        }
        (self.schedule, self.tally) = before;
        Ok(None)
    }

    /// A stall on a trivial case never ends. Failing that, the more effort, the surer.
    fn surest_stall(&self, first: &Trial<P>) -> Trial<P> {
        let sureness = |trial: &Trial<P>| match trial.case.effort() {
            ..=TRIVIAL => u64::MAX,
            effort => effort.min(HOPELESS),
        };
        let mut surest = first;
        for trial in self.lab.history.iter().filter(|trial| trial.fails_like(first)) {
            if sureness(trial) > sureness(surest) {
                surest = trial;
            }
        }
        surest.clone()
    }

    async fn survey_stalls(&mut self) -> Result<(), Halt> {
        let known = self.lab.history.iter().filter(|trial| trial.verdict.is_stall()).count();
        let stalls = (self.lab.stalls_allowed() + 5).saturating_sub(known);
        let deadline = self.lab.spent + self.lab.limit / 3;
        self.survey(LEAST_SCORED, self.lab.probe_time(), stalls, deadline).await
    }

    /// Goes on after a wrong answer or a crash. Once a few cases have stalled, it waits less.
    async fn score(&mut self) -> Result<(), Halt> {
        let (deadline, few) = (self.lab.spent + SCORE_TIME, 3);
        self.survey(LEAST_SCORED, self.patience, few, Duration::MAX).await?;
        self.survey(LEAST_SCORED, self.lab.probe_time(), usize::MAX, Duration::MAX).await?;
        // A crash may take its process with it, and starting one is not the solution's own time.
        let crashes =
            self.lab.history.iter().filter(|trial| trial.verdict == Verdict::Crash).count();
        let is_costly = self.lab.mode != Mode::Serving || 2 * crashes > LEAST_SCORED as usize;
        let most = if is_costly { LEAST_SCORED } else { MOST_SCORED };
        let stalls = few.saturating_sub(self.tally.score.cut_short as usize);
        self.survey(self.last.min(most), self.patience, stalls, deadline).await
    }

    /// Runs the schedule whatever fails: up to generated case `last`, so many stalls, or a deadline
    /// in the solution's own time. Cases beyond those asked for are evidence, and are not scored.
    async fn survey(
        &mut self,
        last: u64,
        time: Duration,
        mut stalls: usize,
        deadline: Duration,
    ) -> Result<(), Halt> {
        let is_given_only = self.last == 0 && !self.plan.shrink;
        let (last, asked) = (if is_given_only { 0 } else { last }, self.last);
        while stalls > 0 && self.lab.spent < deadline {
            let cases = self.schedule.due(BATCH, last);
            if cases.is_empty() {
                break;
            }
            let (tally, had_full_time) = (&mut self.tally, time >= self.lab.limit);
            let visit = |trial: Trial<P>, spent| {
                if schedule::number(trial.origin).is_none_or(|number| number <= asked) {
                    tally.count(&trial, had_full_time);
                }
                stalls -= usize::from(trial.verdict.is_stall());
                until(stalls == 0 || spent >= deadline)
            };
            let seen = self.lab.run(&cases, time, visit).await?;
            self.schedule.advance(seen);
        }
        Ok(())
    }
}
