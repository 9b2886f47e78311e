/// The leaves that successive drops reach, as indices into the target list.
pub fn landings(edges: &[[i64; 2]]) -> impl Iterator<Item = usize> + use<> {
    let mut children = vec![Vec::new(); edges.len() + 1];
    for &[parent, child] in edges {
        children[parent as usize - 1].push(child as usize - 1);
    }
    children.iter_mut().for_each(|list| list.sort_unstable());
    let mut pointers = vec![0; children.len()];
    std::iter::repeat_with(move || {
        let mut node = 0;
        while let Some(&next) = children[node].get(pointers[node]) {
            pointers[node] = (pointers[node] + 1) % children[node].len();
            node = next;
        }
        node
    })
}

/// Breadth-first search over sequences in lexicographic order, keeping the first way to each state.
pub fn solve(edges: &[[i64; 2]], target: &[i64]) -> Option<Vec<u8>> {
    let mut frontier = vec![(target.to_vec(), Vec::new())];
    for leaf in landings(edges) {
        if frontier.is_empty() {
            break;
        }
        let (mut next, mut seen) = (Vec::new(), std::collections::HashSet::new());
        for (missing, sequence) in frontier {
            if missing.iter().all(|&amount| amount == 0) {
                return Some(sequence);
            }
            for value in 1..=missing[leaf].min(3) {
                let mut missing = missing.clone();
                missing[leaf] -= value;
                if seen.insert(missing.clone()) {
                    next.push((missing, [&sequence[..], &[value as u8]].concat()));
                }
            }
        }
        frontier = next;
    }
    None
}
