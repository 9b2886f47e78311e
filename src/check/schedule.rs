//! The order in which cases run. It depends on the seed alone.

use std::collections::VecDeque;

use rand::SeedableRng;

use super::problem::{Family, Problem, Random};
use super::trial::Origin;

/// Case number `index` of a family, from 0.
pub fn made_by<P: Problem>(family: &Family<P>, seed: u64, index: u64) -> P {
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(index);
    loop {
        let case = (family.make)(&mut random);
        if case.answer().is_some() {
            return case;
        }
    }
}

/// The given cases, the official examples, and then generated ones without end. The families take
/// turns, and after their first round every other case is from the sweep, while it lasts.
#[derive(Clone)]
pub struct Schedule<P> {
    seed: u64,
    waiting: VecDeque<(Origin, P)>,
    sweep: std::vec::IntoIter<P>,
    /// Generated cases so far, and those of them that the families made.
    made: u64,
    turns: u64,
}

impl<P: Problem> Schedule<P> {
    pub fn new(given: &[P], examples: Vec<P>, seed: u64) -> Self {
        let mut waiting: VecDeque<_> =
            given.iter().map(|case| (Origin::Given, case.clone())).collect();
        waiting.extend((1..).map(Origin::Example).zip(examples));
        let sweep = P::sweep(&mut Random::seed_from_u64(seed)).into_iter();
        Self { seed, waiting, sweep, made: 0, turns: 0 }
    }

    /// The next cases, at most `count`, and none generated after number `last`. They stay due.
    pub fn due(&mut self, count: usize, last: u64) -> Vec<(Origin, P)> {
        while self.waiting.len() < count && self.made < last {
            let case = self.generate();
            self.waiting.push_back(case);
        }
        let is_due = |(origin, _): &&(Origin, P)| number(*origin).is_none_or(|at| at <= last);
        self.waiting.iter().take(count).take_while(is_due).cloned().collect()
    }

    pub fn advance(&mut self, count: usize) {
        self.waiting.drain(..count);
    }

    /// Reorders the generated cases up to number `last`, so that a slow solution gets through more.
    pub fn smallest_first(&mut self, last: u64) {
        self.due(usize::MAX, last);
        let size = |(origin, case): &(Origin, P)| number(*origin).map(|_| case.size());
        self.waiting.make_contiguous().sort_by_cached_key(size);
    }

    fn generate(&mut self) -> (Origin, P) {
        self.made += 1;
        let (number, families) = (self.made, P::FAMILIES.len() as u64);
        if number > families
            && number.is_multiple_of(2)
            && let Some(case) = self.sweep.next()
        {
            return (Origin::Sweep { number }, case);
        }
        let family = &P::FAMILIES[(self.turns % families) as usize];
        let case = made_by(family, self.seed, self.turns);
        self.turns += 1;
        (Origin::Family { name: family.name, number }, case)
    }
}

impl<P: Problem> Iterator for Schedule<P> {
    type Item = P;

    fn next(&mut self) -> Option<P> {
        Some(self.waiting.pop_front().unwrap_or_else(|| self.generate()).1)
    }
}

/// Which generated case it is, if it is one.
pub fn number(origin: Origin) -> Option<u64> {
    match origin {
        Origin::Family { number, .. } | Origin::Sweep { number } => Some(number),
        Origin::Given | Origin::Example(_) | Origin::Shrunk => None,
    }
}
