//! The worked solution of drop: by the taught method within the contest limits, else by the fast one.

mod fast;
mod layout;
mod picture;
mod taught;
mod text_tree;
mod words;

use crate::drop::{self, Answer, Tree, limits};
use crate::notation::solver_words::drop_limit;
use crate::render::Lesson;
use crate::text::{Lang, list, tr};

/// Larger trees are summarised, not drawn.
const MOST_DRAWN: usize = 300;
const MOST_VALUES: u64 = 10_000;

/// `attempt` is a learner's sequence, to be replayed onto the leaves.
pub fn lesson(lang: Lang, tree: Tree, attempt: Option<Vec<i64>>) -> Box<dyn Lesson> {
    match limits::check(&tree).map(|()| drop::taught::solve(&tree)) {
        Ok(Ok(trace)) => Box::new(taught::Taught::new(lang, tree, trace, attempt)),
        Ok(Err(_)) => unreachable!("the taught method handles every contest input"),
        Err(limit) => Box::new(fast::Fast::new(lang, tree, drop_limit(lang, limit))),
    }
}

fn title(lang: Lang) -> String {
    tr!(lang, "drop: 1, 2 and 3 fall through a tree", "1,2,3 떨어트리기")
}

fn input(lang: Lang, tree: &Tree) -> String {
    let nodes = tree.nodes();
    if nodes > MOST_DRAWN {
        return tr!(lang, "a tree of {nodes} nodes", "노드가 {nodes}개인 트리");
    }
    let edges = (1..=nodes as u32)
        .flat_map(|node| tree.children(node).iter().map(move |&child| list([node, child])));
    format!("{}, {}", list(edges), list((1..=nodes as u32).map(|node| tree.target(node))))
}

fn answer(lang: Lang, answer: Option<&Answer>) -> String {
    match answer {
        None => "[-1]".to_owned(),
        Some(answer) if answer.len() <= MOST_VALUES => list(answer.values(..)),
        Some(answer) => {
            let (len, start) = (answer.len(), list(answer.values(..20)).replace(']', ",...]"));
            tr!(lang, "{start} ({len} values)", "{start} (모두 {len}개)")
        }
    }
}

/// `1,1,3`, or `1x40 2 3x7` where that would be long.
fn runs(counts: [u64; 3]) -> String {
    let groups = (1..).zip(counts).filter(|&(_, count)| count > 0);
    if counts.iter().sum::<u64>() <= 6 {
        return groups
            .flat_map(|(value, count): (u8, u64)| (0..count).map(move |_| value.to_string()))
            .collect::<Vec<_>>()
            .join(",");
    }
    groups
        .map(
            |(value, count)| {
                if count == 1 { value.to_string() } else { format!("{value}x{count}") }
            },
        )
        .collect::<Vec<_>>()
        .join(" ")
}

/// The pointers and the path at one moment.
struct Moment {
    /// By node number: whether its parent points at it.
    pointed_at: Vec<bool>,
    /// From the root to the leaf that the next number reaches.
    path: Vec<u32>,
}

impl Moment {
    /// After `drops` drops. A node that `n` numbers have passed points at its child `n` mod fan.
    fn after(tree: &Tree, drops: u64) -> Self {
        let (mut passed, mut pointed_at) =
            (vec![drops; tree.nodes() + 1], vec![false; tree.nodes() + 1]);
        for &node in tree.top_down() {
            let (through, fan) = (passed[node as usize], tree.children(node).len() as u64);
            for (rank, &child) in (0..).zip(tree.children(node)) {
                passed[child as usize] = through.saturating_sub(rank).div_ceil(fan);
                pointed_at[child as usize] = through % fan == rank;
            }
        }
        let next = |&node: &u32| {
            tree.children(node).iter().copied().find(|&child| pointed_at[child as usize])
        };
        Self { path: std::iter::successors(Some(1), next).collect(), pointed_at }
    }
}
