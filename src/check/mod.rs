//! Looks for the smallest input on which a solution fails, and for the reason.
//!
//! Cases run in serving processes, which is fast but only raises suspicion: a failure counts once a
//! fresh process, running alone, has shown it too.

mod diagnose;
pub mod executor;
mod judge;
mod pool;
mod problem;
pub mod report;
mod shrink;

use std::time::Duration;

use indicatif::ProgressBar;

pub use diagnose::{Evidence, Mistake};
pub use judge::{Trial, Verdict};
pub use problem::{Family, Problem, Random, generated};

use crate::protocol::{Halt as Error, Mode};
use crate::runner::Program;
use crate::text::{Lang, tr};
use pool::Pool;

/// Cases are made and run in batches of this size.
const BATCH: u64 = 200;
/// A case that takes this long is worth confirming alone, without waiting out the full limit first.
const FIRST_PATIENCE: Duration = Duration::from_secs(1);

pub struct Plan<P> {
    /// These run before the generated ones.
    pub first: Vec<P>,
    pub cases: u64,
    pub seed: u64,
}

pub struct Finding<P> {
    /// How many cases ran in the search.
    pub cases: u64,
    pub counterexample: Option<Counterexample<P>>,
    /// Whether some case returned 17.0 for 17.
    pub returned_floats: bool,
    /// Cases that failed in one fresh process and passed in the next.
    pub unconfirmed: u64,
}

pub struct Counterexample<P> {
    pub trial: Trial<P>,
    /// `None` for one of the cases that ran first.
    pub family: Option<&'static str>,
    /// False if shrinking was cut short.
    pub is_minimal: bool,
    pub mistake: Option<Mistake>,
}

pub fn check<P: Problem>(
    program: &Program,
    limit: Duration,
    plan: &Plan<P>,
    lang: Lang,
    progress: &ProgressBar,
) -> Result<Finding<P>, Error> {
    let mut finding =
        Finding { cases: 0, counterexample: None, returned_floats: false, unconfirmed: 0 };
    let (mut pool, mut patience) = (Pool::new(program, limit), FIRST_PATIENCE);
    let own = plan.first.len() as u64;
    let case_at = |index: u64| match index.checked_sub(own) {
        None => (None, plan.first[index as usize].clone()),
        Some(index) => generated(P::FAMILIES, plan.seed, index),
    };
    let total = plan.cases.saturating_add(own);
    progress.set_length(total);
    progress.set_message(tr!(lang, "searching", "반례 찾는 중"));
    while finding.cases < total {
        let batch: Vec<P> =
            (finding.cases..total).take(BATCH as usize).map(|index| case_at(index).1).collect();
        let trials = pool.run_until(&batch, patience, None, |trial| {
            progress.inc(1);
            trial.verdict != Verdict::Pass
        })?;
        finding.cases += trials.len() as u64;
        progress.set_position(finding.cases);
        finding.returned_floats |= trials.iter().any(|trial| trial.returned_floats);
        let Some(slip) = trials.last().filter(|trial| trial.verdict != Verdict::Pass) else {
            continue;
        };
        let was_fresh = pool.mode == Mode::Fresh;
        let plainer = shrink::plainer_failure(&mut pool, slip)?
            .map(|trial| pool.confirm(&trial))
            .transpose()?;
        let confirmed = plainer
            .filter(|trial| trial.verdict != Verdict::Pass)
            .map_or_else(|| pool.confirm(slip), Ok)?;
        if confirmed.verdict == Verdict::Pass {
            match slip.verdict {
                Verdict::Timeout => patience = patience.saturating_mul(3),
                _ => finding.unconfirmed += u64::from(was_fresh && slip.verdict != Verdict::Memory),
            }
            continue;
        }
        progress.set_message(tr!(lang, "shrinking", "반례 줄이는 중"));
        let (trial, is_minimal) = shrink::shrink(&mut pool, confirmed)?;
        progress.set_message(tr!(lang, "looking for the cause", "원인 찾는 중"));
        let mistake = diagnose::diagnose(&mut pool, &trial, plan.seed)?;
        let family = case_at(finding.cases - 1).0;
        finding.counterexample = Some(Counterexample { trial, family, is_minimal, mistake });
        break;
    }
    Ok(finding)
}
