//! Replaces a failing case with smaller ones that fail in the same way, until none does.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::pool::Pool;
use super::{Problem, Trial, Verdict};
use crate::protocol::Halt as Error;

const DEADLINE: Duration = Duration::from_secs(10);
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

/// In place of a suspected timeout, a wrong answer or a crash on a simpler case, if one is near.
/// That says more about the mistake, and is confirmed at once.
pub fn plainer_failure<P: Problem>(
    pool: &mut Pool<P>,
    suspect: &Trial<P>,
) -> Result<Option<Trial<P>>, Error> {
    if suspect.verdict != Verdict::Timeout {
        return Ok(None);
    }
    let is_plain =
        |trial: &Trial<P>| matches!(trial.verdict, Verdict::WrongAnswer | Verdict::Crash);
    let cases: Vec<P> = suspect
        .case
        .simpler()
        .into_iter()
        .filter(|case| case.answer().is_some())
        .take(60)
        .collect();
    let (time, deadline) = (patience(pool, suspect), Instant::now() + Duration::from_secs(1));
    Ok(pool.run_until(&cases, time, Some(deadline), is_plain)?.pop().filter(is_plain))
}

/// The smallest confirmed failure, and whether nothing simpler is known to fail.
pub fn shrink<P: Problem>(
    pool: &mut Pool<P>,
    original: Trial<P>,
) -> Result<(Trial<P>, bool), Error> {
    let (quick, limit) = (patience(pool, &original), pool.limit);
    let ((trail, finished), mode) = (descend(pool, &original, quick)?, pool.mode);
    let (smallest, held) = confirm_last(pool, original, trail)?;
    if pool.mode != mode {
        return shrink(pool, smallest);
    }
    // The stand-in for a timeout overshot. A short limit leaves time to go down again at full length.
    if !held && smallest.verdict == Verdict::Timeout && 4 * limit <= DEADLINE {
        let (trail, finished) = descend(pool, &smallest, limit)?;
        return confirm_last(pool, smallest, trail)
            .map(|(smallest, held)| (smallest, finished && held));
    }
    Ok((smallest, finished && held))
}

/// Ever smaller failures, not yet confirmed, and whether they ran out before the deadline did.
fn descend<P: Problem>(
    pool: &mut Pool<P>,
    original: &Trial<P>,
    time: Duration,
) -> Result<(Vec<Trial<P>>, bool), Error> {
    let deadline = Instant::now() + DEADLINE;
    let (mut trail, mut tried) = (Vec::<Trial<P>>::new(), HashSet::new());
    // Going on from the last move that worked saves retrying all those before it at every step.
    let mut resume = 0;
    loop {
        let current = &trail.last().unwrap_or(original).case;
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
            pool.run_until(&cases, time, Some(deadline), |trial| trial.fails_like(original))?;
        let count = trials.len();
        tried.extend(cases[..count].iter().cloned());
        let Some(smaller) = trials.pop().filter(|trial| trial.fails_like(original)) else {
            return Ok((trail, count == cases.len()));
        };
        resume = places[count - 1];
        trail.push(smaller);
    }
}

/// The latest failure of the trail that a fresh process repeats, and whether that is its last.
/// A slow case may yet finish within the real limit, so this steps back in growing strides.
fn confirm_last<P: Problem>(
    pool: &mut Pool<P>,
    original: Trial<P>,
    mut trail: Vec<Trial<P>>,
) -> Result<(Trial<P>, bool), Error> {
    let (mut stride, deadline) = (0, Instant::now() + DEADLINE);
    while let Some(candidate) = trail.pop().filter(|_| Instant::now() < deadline) {
        let confirmed = pool.confirm(&candidate)?;
        if confirmed.fails_like(&original) {
            return Ok((confirmed, stride == 0));
        }
        trail.truncate(trail.len() - stride.min(trail.len() / 2));
        stride = 2 * stride + 1;
    }
    Ok((original, stride == 0))
}
