//! What `check` and `gen` need to know about a problem.

use std::hash::Hash;

use rand::SeedableRng;

use super::{Evidence, Mistake, Trial};
use crate::notation::Written;
use crate::render::Lesson;
use crate::signature::{Argument, Signature};
use crate::text::Lang;

pub type Random = rand_chacha::ChaCha8Rng;

/// A named way to make cases, aimed at one kind of mistake.
pub struct Family<P> {
    pub name: &'static str,
    pub make: fn(&mut Random) -> P,
}

/// Implemented by a problem's case: its arguments exactly as a solution receives them.
pub trait Problem: Clone + Eq + Hash + Send + Sync + 'static {
    const NAME: &'static str;
    const SIGNATURE: &'static Signature;
    /// The most revealing first.
    const FAMILIES: &'static [Family<Self>];

    /// `None` if the case belongs to another problem.
    fn from_written(written: &Written) -> Option<Self>;

    fn arguments(&self) -> Vec<Argument>;

    /// The right answer, a number being a list of one. `None` outside the contest limits, as
    /// judged by the validator of `--strict`.
    fn answer(&self) -> Option<Vec<i64>>;

    /// Shrinking makes this smaller, lexicographically.
    fn size(&self) -> Vec<i64>;

    /// Cases to try in this one's place, the boldest first. Illegal and larger ones are skipped.
    fn simpler(&self) -> Vec<Self>;

    fn diagnose(evidence: &Evidence<Self>) -> Option<Mistake>;

    /// How a wrong answer differs from the right one, beyond what can be seen at a glance.
    fn compare(trial: &Trial<Self>, lang: Lang) -> Vec<String>;

    /// The worked solution, with the learner's answer set against it.
    fn lesson(trial: &Trial<Self>, mistake: Option<Mistake>, lang: Lang)
    -> Option<Box<dyn Lesson>>;
}

/// Case number `index` for a seed, with its family's name. The families take turns.
pub fn generated<P: Problem>(
    families: &[Family<P>],
    seed: u64,
    index: u64,
) -> (Option<&'static str>, P) {
    let family = &families[(index % families.len() as u64) as usize];
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(index);
    loop {
        let case = (family.make)(&mut random);
        if case.answer().is_some() {
            return (Some(family.name), case);
        }
    }
}
