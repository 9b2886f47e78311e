//! drop at contest size, as `check` and `gen` see it.

use super::{generate, mistakes, shrink};
use crate::check::{Evidence, Family, Mistake, Problem, Trial};
use crate::drop::schedule::{self, Leaf};
use crate::drop::{Tree, limits, taught};
use crate::notation::{Arguments, Written};
use crate::render::Lesson;
use crate::signature::{Argument, Signature, Type};
use crate::text::{Lang, tr};

pub const IMPOSSIBLE: [i64; 1] = [-1];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DropCase {
    pub edges: Vec<[i64; 2]>,
    pub target: Vec<i64>,
}

impl DropCase {
    pub fn tree(&self) -> Option<Tree> {
        Tree::new(&self.edges, &self.target).ok()
    }

    /// Empty if the case is not valid.
    pub(super) fn leaves(&self) -> Vec<Leaf> {
        self.tree().as_ref().map(schedule::leaves).unwrap_or_default()
    }

    /// The answer with no regard to the contest limits.
    pub fn solve(&self) -> Option<Vec<i64>> {
        self.tree().as_ref().map(answer_to)
    }

    /// The same tree, with node `v` called `name(v)`.
    pub fn renamed(&self, name: impl Fn(i64) -> i64) -> Self {
        let edges: Vec<_> = self.edges.iter().map(|edge| edge.map(&name)).collect();
        let mut target = vec![0; edges.len() + 1];
        for edge in &self.edges {
            target[name(edge[1]) as usize - 1] = self.target[edge[1] as usize - 1];
        }
        Self { edges, target }
    }
}

pub fn answer_to(tree: &Tree) -> Vec<i64> {
    tree.solve().map_or(IMPOSSIBLE.into(), |answer| answer.values(..).map(i64::from).collect())
}

/// The first leaf whose pile is not its target after `sequence`, with that pile.
pub(super) fn missed_target(case: &DropCase, sequence: &[i64]) -> Option<(Leaf, i64)> {
    let piles = case
        .leaves()
        .into_iter()
        .map(|leaf| (leaf, leaf.received(sequence).fold(0, i64::saturating_add)));
    piles.filter(|(leaf, pile)| *pile != leaf.target as i64).min_by_key(|(leaf, _)| leaf.node)
}

impl Leaf {
    /// The values of `sequence` that land on this leaf.
    pub fn received(self, sequence: &[i64]) -> impl Iterator<Item = i64> {
        (0..self.visits(sequence.len() as u64))
            .map(move |visit| sequence[self.drop_of_visit(visit) as usize])
    }
}

impl Problem for DropCase {
    const NAME: &'static str = "drop";
    const SIGNATURE: &'static Signature = &Signature {
        parameters: &[("edges", Type::Matrix), ("target", Type::Row)],
        returns: Type::Row,
    };
    const FAMILIES: &'static [Family<Self>] = generate::FAMILIES;

    fn from_written(written: &Written) -> Option<Self> {
        let Arguments::Drop { target, .. } = &written.arguments else { return None };
        Some(Self { edges: written.list.numbers.as_chunks().0.to_vec(), target: target.to_vec() })
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![
            Argument::Matrix { numbers: self.edges.concat(), width: 2 },
            Argument::Row(self.target.clone()),
        ]
    }

    fn answer(&self) -> Option<Vec<i64>> {
        self.tree().filter(|tree| limits::check(tree).is_ok()).as_ref().map(answer_to)
    }

    fn size(&self) -> Vec<i64> {
        let backward = self.edges.iter().filter(|[parent, child]| parent > child).count();
        let weights = [self.target.len() as i64, self.target.iter().sum(), backward as i64];
        [&weights[..], &self.edges.concat(), &self.target].concat()
    }

    fn simpler(&self) -> Vec<Self> {
        shrink::simpler(self)
    }

    fn diagnose(evidence: &Evidence<Self>) -> Option<Mistake> {
        mistakes::diagnose(evidence)
    }

    fn compare(trial: &Trial<Self>, lang: Lang) -> Vec<String> {
        let Some(actual) = trial.actual.as_deref() else { return Vec::new() };
        let (expected, len) = (&trial.expected[..], actual.len());
        let (same, shortest) =
            (actual.iter().zip(expected).take_while(|(a, b)| a == b).count(), expected.len());
        let at =
            |values: &[i64]| values.get(same).map_or(tr!(lang, "the end", "없음"), i64::to_string);
        let (wanted, found) = (at(expected), at(actual));
        let first = tr!(
            lang,
            "The first difference is at index {same}: expected {wanted}, found {found}.",
            "인덱스 {same}에서 처음 달라집니다(기댓값 {wanted}, 실행 결과 {found})."
        );
        let stray = actual.iter().find(|value| !(1..=3).contains(*value));
        let fault = match (stray, missed_target(&trial.case, actual)) {
            _ if actual == IMPOSSIBLE => tr!(
                lang,
                "It says that there is no answer, but one of length {shortest} exists.",
                "불가능하다고 답했지만 길이가 {shortest}인 정답이 있습니다."
            ),
            (Some(value), _) => tr!(
                lang,
                "It drops {value}, which is not 1, 2 or 3.",
                "1, 2, 3이 아닌 값({value})을 떨어트립니다."
            ),
            (_, Some((Leaf { node, target, .. }, pile))) => tr!(
                lang,
                "It misses the targets: leaf {node} ends at {pile}, not {target}.",
                "목표값을 맞추지 못합니다. {node}번 리프의 합이 {target}이어야 하는데 {pile}입니다."
            ),
            _ if len > shortest => tr!(
                lang,
                "It reaches the targets but is too long: {len} values where {shortest} would do.",
                "목표값은 맞추지만 너무 깁니다. {shortest}개면 되는데 {len}개를 떨어트립니다."
            ),
            _ => tr!(
                lang,
                "It reaches the targets and is as short as can be, but is not the first in dictionary order.",
                "목표값과 길이는 맞지만 사전 순으로 가장 앞서는 수열이 아닙니다."
            ),
        };
        vec![first, fault]
    }

    fn lesson(trial: &Trial<Self>, _: Option<Mistake>, lang: Lang) -> Option<Box<dyn Lesson>> {
        let values = trial.actual.clone().filter(|actual| *actual != IMPOSSIBLE);
        let attempt = super::lesson::Attempt { values, visits: None };
        Some(super::lesson::lesson(lang, trial.case.tree()?, &trial.case.edges, attempt))
    }
}

/// How many numbers the taught method drops before it knows the answer.
pub fn drops_simulated(case: &DropCase) -> usize {
    case.tree().and_then(|tree| taught::solve(&tree).ok()).map_or(0, |trace| trace.leaves.len())
}
