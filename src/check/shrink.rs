//! Replaces a failing case with smaller ones that fail in the same way, until none does.

use std::collections::HashSet;
use std::time::Duration;

use super::lab::{Lab, until};
use super::problem::Problem;
use super::trial::{Origin, Trial};
use crate::protocol::{Halt, Mode};

/// See [`Problem::effort`].
pub const TRIVIAL: u64 = 6;
pub const HOPELESS: u64 = 40;

/// In runs of a small case.
const BUDGET: usize = 4000;
/// The last resort, in the solution's own time.
const MOST_TIME: Duration = Duration::from_secs(8);
const BATCH: usize = 32;

/// The smallest confirmed failure like `original`, and whether nothing simpler fails.
pub async fn shrink<P: Problem>(
    lab: &mut Lab<'_, P>,
    original: Trial<P>,
) -> Result<(Trial<P>, bool), Halt> {
    loop {
        let mode = lab.mode;
        let (smallest, is_minimal) = descend(lab, &original).await?;
        let Some(smallest) = smallest else { return Ok((original, is_minimal)) };
        let confirmed = lab.confirm(&smallest).await?;
        if confirmed.fails_like(&original) {
            return Ok((confirmed, is_minimal));
        }
        // Serving processes misled the descent, unless it was made without them.
        if lab.mode == mode {
            return Ok((original, false));
        }
    }
}

/// The smallest failure below `original`, not yet confirmed, and whether every move from it was tried.
pub async fn descend<P: Problem>(
    lab: &mut Lab<'_, P>,
    original: &Trial<P>,
) -> Result<(Option<Trial<P>>, bool), Halt> {
    let is_stall = original.verdict.is_stall();
    let time = match is_stall {
        true => lab.probe_time(),
        false => 2 * lab.probe_time() + 3 * original.run.elapsed,
    };
    let run_cost = if lab.mode == Mode::Serving { 1 } else { 10 };
    let stall_cost = BUDGET / (lab.stalls_allowed() * if is_stall { 1 } else { 4 });
    let deadline = lab.spent + MOST_TIME;
    let (mut smallest, mut tried, mut cost) = (None::<Trial<P>>, HashSet::new(), 0);
    // Going on from the last move that worked saves retrying all those before it at every step.
    let mut resume = 0;
    'descent: loop {
        let current = smallest.as_ref().unwrap_or(original).case.clone();
        let mut moves = Moves::new(&current, resume, is_stall);
        loop {
            let (places, cases) = moves.next_batch(&tried);
            if cases.is_empty() {
                return Ok((smallest, !moves.passed_over_easier));
            }
            if cost >= BUDGET || lab.spent >= deadline {
                return Ok((smallest, false));
            }
            let mut found = None;
            let visit = |trial: Trial<P>, spent| {
                cost += run_cost + trial.expected.len() / 400;
                cost += if trial.verdict.is_stall() { stall_cost } else { 0 };
                tried.insert(trial.case.clone());
                found = Some(trial).filter(|trial| trial.fails_like(original));
                until(found.is_some() || cost >= BUDGET || spent >= deadline)
            };
            let seen = lab.run(&cases, time, visit).await?;
            if found.is_some() {
                (smallest, resume) = (found, places[seen - 1]);
                continue 'descent;
            }
            if seen < cases.len() {
                return Ok((smallest, false));
            }
        }
    }
}

/// The legal, smaller neighbours of one case. They are vetted only as they are needed.
struct Moves<P> {
    candidates: std::vec::IntoIter<(usize, P)>,
    size: Vec<i64>,
    /// A stall may not trade away effort, or it would end where the machine's speed decides.
    least_effort: u64,
    passed_over_easier: bool,
}

impl<P: Problem> Moves<P> {
    fn new(case: &P, resume: usize, is_stall: bool) -> Self {
        let mut candidates: Vec<(usize, P)> = case.simpler().into_iter().enumerate().collect();
        let turn = resume.min(candidates.len());
        candidates.rotate_left(turn);
        Self {
            candidates: candidates.into_iter(),
            size: case.size(),
            least_effort: if is_stall { case.effort().min(HOPELESS) } else { 0 },
            passed_over_easier: false,
        }
    }

    /// Some cases, and their places among all the moves.
    fn next_batch(&mut self, tried: &HashSet<P>) -> (Vec<usize>, Vec<(Origin, P)>) {
        let (mut places, mut cases) = (Vec::new(), Vec::<(Origin, P)>::new());
        while cases.len() < BATCH
            && let Some((place, case)) = self.candidates.next()
        {
            let is_new = !tried.contains(&case) && cases.iter().all(|(_, other)| *other != case);
            if !is_new || case.size() >= self.size || case.answer().is_none() {
                continue;
            }
            if self.least_effort > 0 && (TRIVIAL + 1..self.least_effort).contains(&case.effort()) {
                self.passed_over_easier = true;
                continue;
            }
            places.push(place);
            cases.push((Origin::Shrunk, case));
        }
        (places, cases)
    }
}
