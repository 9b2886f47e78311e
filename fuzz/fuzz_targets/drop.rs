//! Both methods against the brute force, and the constructor against any numbers.
#![no_main]

#[path = "../../tests/solvers/brute/drop.rs"]
mod brute;

use dropwalk::drop::{Tree, taught};

type Input = (Vec<[u8; 3]>, Vec<[i64; 2]>, Vec<i64>, u64);

libfuzzer_sys::fuzz_target!(|input: Input| {
    let (nodes, any_edges, any_target, start) = input;
    if let Some(answer) = Tree::new(&any_edges, &any_target).ok().and_then(|tree| tree.solve()) {
        let expected = answer.len().saturating_sub(start).min(50);
        assert_eq!(answer.values(start..start.saturating_add(50)).count() as u64, expected);
    }

    // Each node is [its parent among the earlier ones, its rank in the numbering, its target].
    let nodes = &nodes[..nodes.len().min(12)];
    let name = |at: usize| {
        2 + (0..nodes.len()).filter(|&other| (nodes[other][1], other) < (nodes[at][1], at)).count()
            as i64
    };
    let parent = |at: usize| (usize::from(nodes[at][0]) % (at + 1)).checked_sub(1).map_or(1, name);
    let edges: Vec<[i64; 2]> = (0..nodes.len()).map(|at| [parent(at), name(at)]).collect();
    let (mut target, mut states) = (vec![0; nodes.len() + 1], 1);
    for at in (0..nodes.len()).filter(|&at| edges.iter().all(|edge| edge[0] != name(at))) {
        // The brute force visits every combination of piles.
        let amount = i64::from(nodes[at][2]) % (20_000 / states).clamp(1, 20);
        target[name(at) as usize - 1] = amount;
        states *= amount + 1;
    }
    let (tree, expected) = (Tree::new(&edges, &target).unwrap(), brute::solve(&edges, &target));
    assert_eq!(tree.solve().map(|answer| answer.values(..).collect()), expected);
    assert_eq!(taught::solve(&tree).unwrap().answer(), expected);
});
