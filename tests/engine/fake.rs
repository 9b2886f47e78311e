//! An executor whose solution is a closure, and whose clock moves only by what that claims to take.

use std::ops::ControlFlow;
use std::time::Duration;

use dropwalk::check::checker::{Checker, CheckerOf};
use dropwalk::check::executor::{Executor, Pending};
use dropwalk::check::finding::{Plan, Progress};
use dropwalk::check::problem::Problem;
use dropwalk::check::report::Checked;
use dropwalk::protocol::{Call, Halt, Mode, Outcome, Phase, Run, Setting, Subject};
use dropwalk::text::Lang;
use serde_json::Value;

pub const FOREVER: Duration = Duration::MAX;

pub fn run(outcome: Outcome) -> Run {
    Run {
        outcome,
        phase: Phase::Called,
        line: None,
        prints: String::new(),
        printed_bytes: 0,
        read_stdin: false,
        elapsed: Duration::from_millis(1),
    }
}

pub fn value(value: Value) -> Run {
    let len = value.as_array().map_or(1, Vec::len) as u64;
    run(Outcome::Returned { value, len })
}

pub fn right<P: Problem>(case: &P) -> Run {
    value(P::SIGNATURE.answer(&case.answer().unwrap()))
}

pub fn crash(kind: &str) -> Run {
    let outcome = Outcome::Crashed { kind: kind.into(), trace: format!("{kind}: it broke") };
    Run { line: Some(2), ..run(outcome) }
}

pub fn taking(elapsed: Duration, run: Run) -> Run {
    Run { elapsed, ..run }
}

type Solution<'a, P> = dyn FnMut(&P, Setting) -> Run + 'a;

pub struct Fake<'a, P> {
    solution: Box<Solution<'a, P>>,
    pub plan: Plan,
    pub has_own_calls: bool,
    /// How many times slower than the solution's own time the clock runs.
    pub load: u32,
    /// The run after which it is asked to stop.
    pub stop_after: usize,
    pub clock: Duration,
    pub ran: Vec<(P, Mode)>,
    pub told: Vec<Progress>,
}

impl<'a, P: Problem> Fake<'a, P> {
    pub fn new(solution: impl FnMut(&P, Setting) -> Run + 'a) -> Self {
        Self {
            solution: Box::new(solution),
            plan: Plan::default(),
            has_own_calls: false,
            load: 1,
            stop_after: usize::MAX,
            clock: Duration::ZERO,
            ran: Vec::new(),
            told: Vec::new(),
        }
    }

    pub fn try_check(&mut self) -> Result<Checked, Halt> {
        let subject = Subject {
            name: "a.py".into(),
            text: "first\nsecond\nthird\n".into(),
            runtime: "Fake 1.0".into(),
            has_own_calls: self.has_own_calls,
            ..Subject::default()
        };
        let (plan, mut told) = (self.plan.clone(), Vec::new());
        let mut tell = |news| told.push(news);
        let pending = CheckerOf::<P>::NEW.check(self, &subject, &plan, &mut tell);
        let checked = pollster::block_on(pending).map(|worded| worded(Lang::En));
        self.told = told;
        checked
    }

    pub fn check(&mut self) -> Value {
        self.try_check().unwrap().json
    }
}

impl<P: Problem> Executor for Fake<'_, P> {
    fn run<'a>(
        &'a mut self,
        calls: &'a [Call],
        setting: Setting,
        take: &'a mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Pending<'a, ()> {
        Box::pin(async move {
            for call in calls {
                if self.ran.len() >= self.stop_after {
                    return Err(Halt::Stopped);
                }
                let case = P::from_arguments(&call.arguments).unwrap();
                let mut run = (self.solution)(&case, setting);
                if run.elapsed > setting.time {
                    (run.outcome, run.elapsed) = (Outcome::TimedOut, setting.time);
                }
                // Serving processes work two at a time.
                self.clock += run.elapsed * self.load / if calls.len() > 1 { 2 } else { 1 };
                self.ran.push((case, setting.mode));
                if take(run).is_break() {
                    break;
                }
            }
            Ok(())
        })
    }

    fn now(&self) -> Duration {
        self.clock
    }
}

/// The report as a terminal shows it, on one line.
pub fn words(checked: &Checked) -> String {
    let text = dropwalk::render::terminal::report(Lang::En, &checked.report, 80);
    anstream::adapter::strip_str(&text).to_string().split_whitespace().collect::<Vec<_>>().join(" ")
}
