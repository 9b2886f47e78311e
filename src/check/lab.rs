//! Runs and judges cases through the executor, and keeps the record that a diagnosis draws on.

use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Duration;

use super::executor::Executor;
use super::problem::Problem;
use super::trial::{Origin, Trial};
use crate::protocol::{Call, Halt, Mode, Setting};

/// More trials than these add nothing to a diagnosis.
const MOST_SCHEDULED: usize = 700;
const MOST_SHRUNK: usize = 300;

pub struct Lab<'a, P> {
    executor: &'a mut dyn Executor,
    pub limit: Duration,
    /// `Serving`, until that is seen to treat this solution differently from a fresh process.
    pub mode: Mode,
    pub own_calls: bool,
    pub history: Vec<Trial<P>>,
    /// The solution's own time so far, as if on two cores. Load on the machine leaves it alone.
    pub spent: Duration,
}

impl<'a, P: Problem> Lab<'a, P> {
    pub fn new(executor: &'a mut dyn Executor, limit: Duration, own_calls: bool) -> Self {
        let (mode, history, spent) = (Mode::Serving, Vec::new(), Duration::ZERO);
        Self { executor, limit, mode, own_calls, history, spent }
    }

    pub fn now(&self) -> Duration {
        self.executor.now()
    }

    /// Judges `cases` in order, each within `time`, until `visit` breaks. Gives how many it saw.
    pub async fn run(
        &mut self,
        cases: &[(Origin, P)],
        time: Duration,
        mut visit: impl FnMut(Trial<P>, Duration) -> ControlFlow<()>,
    ) -> Result<usize, Halt> {
        let setting =
            Setting { mode: self.mode, time: time.min(self.limit), own_calls: self.own_calls };
        let Self { executor, history, spent, .. } = self;
        let mut shrunk = history.iter().filter(|trial| trial.origin == Origin::Shrunk).count();
        let mut seen = 0;
        judge(*executor, cases, setting, |trial| {
            let is_shrunk = trial.origin == Origin::Shrunk;
            let has_room = if is_shrunk {
                shrunk < MOST_SHRUNK
            } else {
                history.len() - shrunk < MOST_SCHEDULED
            };
            if has_room {
                history.push(trial.abridged());
                shrunk += usize::from(is_shrunk);
            }
            seen += 1;
            *spent += trial.run.elapsed / 2;
            visit(trial, *spent)
        })
        .await?;
        Ok(seen)
    }

    /// Runs a suspect again in a new process, with the whole time limit.
    pub async fn confirm(&mut self, suspect: &Trial<P>) -> Result<Trial<P>, Halt> {
        let (time, own_calls) = (self.limit, self.own_calls);
        if !suspect.verdict.is_stall() {
            let trial = self.alone(suspect, Setting { mode: Mode::Fresh, time, own_calls }).await?;
            if !trial.verdict.is_stall() {
                if !trial.fails_like(suspect) {
                    (self.mode, self.history) = (Mode::Fresh, Vec::new());
                }
                return Ok(trial);
            }
        }
        let trial = self.alone(suspect, Setting { mode: Mode::Timed, time, own_calls }).await?;
        for earlier in self.history.iter_mut().filter(|earlier| earlier.case == trial.case) {
            *earlier = trial.abridged();
        }
        Ok(trial)
    }

    /// Whether a serving process fails it again. What only they fail is their doing, not chance.
    pub async fn fails_when_served(&mut self, suspect: &Trial<P>) -> Result<bool, Halt> {
        let setting = Setting { mode: Mode::Serving, time: self.limit, own_calls: self.own_calls };
        Ok(self.alone(suspect, setting).await?.fails_like(suspect))
    }

    /// Runs the case of `earlier` again, off the record.
    pub async fn alone(&mut self, earlier: &Trial<P>, setting: Setting) -> Result<Trial<P>, Halt> {
        let mut result = None;
        judge(self.executor, &[(earlier.origin, earlier.case.clone())], setting, |trial| {
            result = Some(trial);
            ControlFlow::Break(())
        })
        .await?;
        let trial = result.ok_or(Halt::Stopped)?;
        self.spent += trial.run.elapsed;
        Ok(trial)
    }

    /// A wait far longer than the solution usually needs, and far shorter than the limit. A case
    /// that outlasts it stands in for a timeout, and only the one reported is held to the limit.
    pub fn probe_time(&self) -> Duration {
        let finished = self.history.iter().filter(|trial| !trial.verdict.is_stall());
        let mut times: Vec<Duration> = finished.map(|trial| trial.run.elapsed).collect();
        times.sort_unstable();
        let usual = times.get(times.len() / 2).copied().unwrap_or_default();
        (4 * usual).max(self.limit / 50).max(Duration::from_millis(100)).min(self.limit)
    }

    /// How many stand-ins for a timeout can be waited for in a fraction of the limit.
    pub fn stalls_allowed(&self) -> usize {
        (self.limit.as_secs() as usize).clamp(3, 10)
    }
}

async fn judge<P: Problem>(
    executor: &mut dyn Executor,
    cases: &[(Origin, P)],
    setting: Setting,
    mut visit: impl FnMut(Trial<P>) -> ControlFlow<()>,
) -> Result<(), Halt> {
    let (mut calls, mut answers) = (Vec::new(), Vec::<Rc<[i64]>>::new());
    for (_, case) in cases {
        let Some(answer) = case.answer() else { unreachable!("only legal cases are run") };
        calls.push(Call { arguments: case.arguments(), answer_len: answer.len() });
        answers.push(answer.into());
    }
    let mut pending = cases.iter().cloned().zip(answers);
    let mut take = |run| match pending.next() {
        Some(((origin, case), expected)) => {
            visit(Trial::new(case, origin, expected, P::SIGNATURE.returns, run))
        }
        None => ControlFlow::Break(()),
    };
    executor.run(&calls, setting, &mut take).await
}

/// Breaks if `done`.
pub fn until(done: bool) -> ControlFlow<()> {
    if done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
