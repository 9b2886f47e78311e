//! Names the mistakes behind a failure. A deeper cause wins over a symptom.

use super::case_runner::CaseRunner;
use super::mistake::{self, Causes, Mistake};
use super::problem::Explainer;
use super::trial::Trial;
use crate::protocol::{Halt, Mode, Outcome, Setting, Subject};

const FLOOD_BYTES: u64 = 1 << 20;

pub async fn diagnose(
    runner: &mut CaseRunner<'_>,
    explainer: Option<&dyn Explainer>,
    subject: &Subject,
    shown: &Trial,
) -> Result<Causes, Halt> {
    let mut causes = Causes::default();
    if shown.run.read_stdin {
        causes.confirm(mistake::READS_STDIN);
        return Ok(causes);
    }
    if subject.has_own_calls && runner.own_calls {
        let time = (2 * runner.budget.short_limit).min(runner.budget.limit);
        let setting = Setting { mode: Mode::Fresh, time, own_calls: false };
        let muted = runner.run_one(&shown.case, setting).await?;
        let differs = !muted.fails_like(shown) || muted.run.value() != shown.run.value();
        let is_comparable = !muted.failed_to_load() && !muted.verdict.exceeded_limit();
        causes.offer(mistake::DIRTY_STATE, differs && is_comparable, muted.passed());
        if muted.passed() {
            return Ok(causes);
        }
    }
    let particular =
        explainer.map(|known| known.diagnose(shown, &runner.history)).unwrap_or_default();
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
pub fn symptom(trial: &Trial) -> Option<Mistake> {
    match &trial.run.outcome {
        _ if trial.run.read_stdin => Some(mistake::READS_STDIN),
        _ if trial.has_wrong_type => Some(mistake::WRONG_TYPE),
        Outcome::Exited(_) => Some(mistake::EARLY_EXIT),
        _ if trial.overflowed_stack() => Some(mistake::STACK_OVERFLOW),
        Outcome::TimedOut if trial.run.printed_bytes > FLOOD_BYTES => Some(mistake::OUTPUT_FLOOD),
        _ => None,
    }
}
