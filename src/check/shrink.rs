//! Replaces a failing case with smaller ones that fail in the same way, until none does.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::pool::Pool;
use super::{Problem, Trial, Verdict};
use crate::runner::Error;

const DEADLINE: Duration = Duration::from_secs(12);
const LEAST_PATIENCE: Duration = Duration::from_millis(150);

/// How long to wait for a case while probing round `failure`.
///
/// Waiting out the limit at every step would take minutes. So a case that is far slower than those
/// that pass stands in for a timeout, and only the result is held to the real limit.
pub fn patience<P: Problem>(pool: &Pool<P>, failure: &Trial<P>) -> Duration {
    let mut passes: Vec<_> = pool
        .history
        .iter()
        .filter(|trial| trial.verdict == Verdict::Pass)
        .map(|trial| trial.run.elapsed)
        .collect();
    passes.sort_unstable();
    let usual = passes.get(passes.len() / 2).copied().unwrap_or_default();
    match failure.verdict {
        Verdict::Timeout => (10 * usual).max(LEAST_PATIENCE),
        _ => (10 * usual).max(3 * failure.run.elapsed).max(5 * LEAST_PATIENCE),
    }
}

/// The smallest confirmed failure, and whether nothing smaller is known to fail.
pub fn shrink<P: Problem>(
    pool: &mut Pool<P>,
    original: Trial<P>,
) -> Result<(Trial<P>, bool), Error> {
    let (time, deadline) = (patience(pool, &original), Instant::now() + DEADLINE);
    let (mut trail, mut tried) = (Vec::<Trial<P>>::new(), HashSet::new());
    // Going on from the last move that worked saves retrying all those before it at every step.
    let mut resume = 0;
    let finished = loop {
        let current = &trail.last().unwrap_or(&original).case;
        let mut moves: Vec<(usize, P)> = current.simpler().into_iter().enumerate().collect();
        let turn = resume.min(moves.len());
        moves.rotate_left(turn);
        let (size, mut listed) = (current.size(), HashSet::new());
        moves.retain(|(_, case)| {
            case.size() < size
                && !tried.contains(case)
                && listed.insert(case.clone())
                && case.answer().is_some()
        });
        let (places, cases): (Vec<usize>, Vec<P>) = moves.into_iter().unzip();
        let mut trials =
            pool.run_until(&cases, time, Some(deadline), |trial| trial.fails_like(&original))?;
        let count = trials.len();
        tried.extend(cases[..count].iter().cloned());
        match trials.pop().filter(|trial| trial.fails_like(&original)) {
            Some(smaller) => {
                resume = places[count - 1];
                trail.push(smaller);
            }
            None => break count == cases.len(),
        }
    };
    // A slow case may yet finish within the real limit. Then step back up, in growing strides.
    let (mut stride, deadline) = (0, Instant::now() + DEADLINE);
    while let Some(candidate) = trail.pop().filter(|_| Instant::now() < deadline) {
        let confirmed = pool.confirm(&candidate)?;
        if confirmed.fails_like(&original) {
            return Ok((confirmed, finished && stride == 0));
        }
        trail.truncate(trail.len().saturating_sub(stride));
        stride = 2 * stride + 1;
    }
    Ok((original, finished && stride == 0))
}
