//! Names the mistakes behind a failure. A deeper cause wins over a symptom.

use super::evidence::Evidence;
use super::lab::Lab;
use super::mistake::{self, Causes, Mistake};
use super::problem::Problem;
use super::trial::Trial;
use crate::protocol::{Halt, Mode, Outcome, Setting};

const FLOOD_BYTES: u64 = 1 << 20;

pub async fn diagnose<P: Problem>(
    lab: &mut Lab<'_, P>,
    shown: &Trial<P>,
    has_own_calls: bool,
) -> Result<Causes, Halt> {
    let mut causes = Causes::default();
    if shown.run.read_stdin {
        causes.confirm(mistake::READS_STDIN);
        return Ok(causes);
    }
    if has_own_calls && lab.own_calls {
        let time = (2 * lab.probe_time()).min(lab.limit);
        let muted = lab.alone(shown, Setting { mode: Mode::Fresh, time, own_calls: false }).await?;
        let differs = !muted.fails_like(shown) || muted.actual != shown.actual;
        let is_comparable = !muted.failed_to_load() && !muted.verdict.is_stall();
        causes.offer(mistake::DIRTY_STATE, differs && is_comparable, muted.passed());
        if muted.passed() {
            return Ok(causes);
        }
    }
    let particular = P::diagnose(&Evidence::new(shown, &lab.history));
    let symptom = symptom(shown);
    // Only a missing value can be the mere end of a mistake that the problem knows.
    let deeper =
        particular.diagnosis.filter(|_| shown.returned_nothing() || shown.returned_infinity());
    if let Some(mistake) = deeper.or(symptom).or(particular.diagnosis) {
        causes.confirm(mistake);
    }
    particular.all().for_each(|mistake| causes.suspect(mistake));
    Ok(causes)
}

/// What one run shows directly.
pub fn symptom<P>(trial: &Trial<P>) -> Option<Mistake> {
    match &trial.run.outcome {
        _ if trial.run.read_stdin => Some(mistake::READS_STDIN),
        _ if trial.has_wrong_type => Some(mistake::WRONG_TYPE),
        Outcome::Exited(_) => Some(mistake::EARLY_EXIT),
        _ if trial.overflowed_stack() => Some(mistake::STACK_OVERFLOW),
        Outcome::TimedOut if trial.run.printed_bytes > FLOOD_BYTES => Some(mistake::OUTPUT_FLOOD),
        _ => None,
    }
}
