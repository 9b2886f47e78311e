use dropwalk::drop::taught::{self, Ending};
use dropwalk::drop::{Error, Tree};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::{brute, rng};

/// `parent(v)` is below `v`, both from 0. Nodes are renumbered and edges shuffled.
fn edges(nodes: usize, seed: u64, mut parent: impl FnMut(usize) -> usize) -> Vec<[i64; 2]> {
    let mut names: Vec<i64> = (1..=nodes as i64).collect();
    names[1..].shuffle(&mut rng(seed));
    let mut edges: Vec<_> = (1..nodes).map(|v| [names[parent(v)], names[v]]).collect();
    edges.shuffle(&mut rng(seed));
    edges
}

/// Targets that some sequence of `drops` values reaches.
fn reachable_targets(edges: &[[i64; 2]], drops: usize, seed: u64) -> Vec<i64> {
    let mut random = rng(seed);
    let mut target = vec![0; edges.len() + 1];
    let mut landings = brute::drop::landings(edges).take(drops).peekable();
    while let Some(leaf) = landings.next() {
        target[leaf] += 1;
        if landings.peek().is_none() {
            let last = 3 * target[leaf];
            target
                .iter_mut()
                .for_each(|visits| *visits = random.random_range(*visits..=3 * *visits));
            target[leaf] = last;
        }
    }
    target
}

#[test]
fn fast_taught_and_brute_force_agree() {
    let mut feasible = 0;
    for seed in 0..4000 {
        let mut random = rng(seed);
        let edges = edges(random.random_range(1..=7), seed, |v| random.random_range(0..v));
        let mut target = reachable_targets(&edges, random.random_range(0..7), seed);
        let leaf = brute::drop::landings(&edges).nth(random.random_range(0..12)).unwrap();
        target[leaf] = (target[leaf] + random.random_range(-3..=4)).max(0);

        let expected = brute::drop::solve(&edges, &target);
        let tree = Tree::new(&edges, &target).unwrap();
        let fast = tree.solve().map(|answer| answer.values(..).collect());
        assert_eq!(fast, expected, "{edges:?}, {target:?}");
        let trace = taught::solve(&tree).unwrap();
        assert_eq!(trace.answer(), expected, "{edges:?}, {target:?}");
        let overflow = match trace.ending {
            Ending::Overflow { leaf, waiting, .. } => {
                Some((leaf, trace.leaves.len() as u64, waiting))
            }
            _ => None,
        };
        let reason = tree.try_solve().err().map(|why| (why.leaf, why.drops, why.waiting));
        assert_eq!(reason, overflow, "{edges:?}, {target:?}");
        let indexed = tree.solve().map(|answer| (0..).map_while(|at| answer.get(at)).collect());
        assert_eq!(indexed, expected, "{edges:?}, {target:?}");

        let mut sorted = edges.clone();
        sorted.sort_unstable();
        assert!(tree.edges().eq(sorted) && tree.targets().eq(target), "{edges:?}");
        feasible += usize::from(expected.is_some());
    }
    assert!((1000..3700).contains(&feasible), "{feasible} feasible cases are no fair mix");
}

/// Long enough for many blocks, with shapes that reach each of the three painters.
#[test]
fn long_answers_replay_to_the_targets_and_windows_match() {
    let mut random = rng(1);
    let shapes = [
        edges(300, 1, |v| random.random_range(0..v)),
        edges(40_000, 2, |v| random.random_range(0..v)),
        edges(30_000, 3, |v| (v - 1) / 2),
        edges(50_000, 4, |_| 0),
        edges(400, 5, |v| (v - 1) / 2 * 2),
        edges(50_023, 6, |v| if v < 3 { 0 } else { 1 + usize::from(v < 20_010) }),
    ];
    for (shape, edges) in shapes.iter().enumerate() {
        let drops = 600_011;
        let target = reachable_targets(edges, drops, 7);
        let answer = Tree::new(edges, &target).unwrap().solve().unwrap();
        let values: Vec<u8> = (&answer).into_iter().collect();
        assert_eq!((answer.len(), values.len()), (drops as u64, drops), "shape {shape}");

        let (mut piles, mut last) = (vec![0; target.len()], vec![0; target.len()]);
        for (leaf, &value) in brute::drop::landings(edges).zip(&values) {
            let smallest_first = value > last[leaf] || value == last[leaf] && value != 2;
            assert!(smallest_first, "shape {shape}, leaf {leaf}");
            (piles[leaf], last[leaf]) = (piles[leaf] + i64::from(value), value);
        }
        assert!(piles == target, "shape {shape}");

        for width in [0, 1, 9, 700, 70_000, 400_000] {
            let start = random.random_range(0..drops - width);
            let mut window = answer.values(start as u64..(start + width) as u64);
            let mut made: Vec<u8> = window.next().into_iter().collect();
            assert_eq!(window.size_hint(), (width - made.len(), Some(width - made.len())));
            assert_eq!(answer.get(start as u64), Some(values[start]), "shape {shape}, at {start}");
            while let Some(block) = window.next_block() {
                made.extend(block);
            }
            assert_eq!((window.size_hint(), window.next()), ((0, Some(0)), None));
            assert!(made == values[start..start + width], "shape {shape}, {width} from {start}");
        }
    }
}

#[test]
fn a_million_levels_need_no_stack() {
    let chain: Vec<[i64; 2]> = (1..1_000_000).map(|node| [node, node + 1]).collect();
    let mut target = vec![0; 1_000_000];
    target[999_999] = 500;
    let tree = Tree::new(&chain, &target).unwrap();
    assert_eq!(tree.solve().unwrap().values(..3).collect::<Vec<_>>(), [2, 3, 3]);
    assert_eq!(taught::solve(&tree), Err(Error::TooLongToSimulate));
}

#[test]
fn a_window_far_into_a_huge_answer_is_exact() {
    let half = 5_000_000_000_000_000;
    let tree = Tree::new(&[[1, 2], [1, 3]], &[0, half + 3, 3 * half]).unwrap();
    let answer = tree.solve().unwrap();
    assert_eq!(answer.len(), 2 * half as u64);
    assert_eq!(answer.values(answer.len() - 6..).collect::<Vec<_>>(), [1, 3, 2, 3, 3, 3]);
    assert_eq!(answer.values(u64::MAX..=u64::MAX).count(), 0);
}

#[test]
fn a_leaf_too_deep_to_be_reached_is_the_one_left_waiting() {
    let comb: Vec<[i64; 2]> = (2..=201).map(|node| [node / 2 * 2 - 1, node]).collect();
    let mut target = vec![0; 201];
    (target[1], target[200]) = (5, 1);
    let why = Tree::new(&comb, &target).unwrap().try_solve().unwrap_err();
    assert_eq!((why.leaf, why.drops, why.waiting), (4, 2, 2));
    target[1] = 1;
    assert_eq!(Tree::new(&comb, &target).unwrap().try_solve().unwrap_err().waiting, 201);
}

#[test]
fn broken_trees_are_named() {
    let message =
        |edges: &[[i64; 2]], target: &[i64]| Tree::new(edges, target).unwrap_err().to_string();
    assert!(message(&[[1, 2], [1, 2]], &[0, 1, 0]).contains("[1,2] is listed twice"));
    assert!(message(&[[1, 2], [3, 3]], &[0, 1, 0]).contains("node 3 is its own parent"));
    assert!(message(&[[4, 2], [4, 3], [3, 4]], &[0; 4]).contains("nodes 3 and 4 form a cycle"));
    assert!(message(&[[1, i64::MIN]], &[0, 1]).contains("does not exist"));
    assert!(message(&[[1, 2], [1, 3]], &[0, 1, i64::MAX]).contains("10^18 at node 3"));
    assert!(message(&[], &[]).contains("0 targets"));
}
