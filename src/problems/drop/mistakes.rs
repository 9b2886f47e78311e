//! Known ways to get drop wrong, and the evidence that points at each.

use super::contest::{DropCase, IMPOSSIBLE, drops_simulated, missed_target};
use crate::check::{Evidence, Mistake, Trial, Verdict};
use crate::drop::limits::NODES;
use crate::drop::schedule::Leaf;
use crate::text::tr;

type DropTrial = Trial<DropCase>;

pub fn diagnose(evidence: &Evidence<DropCase>) -> Option<Mistake> {
    if evidence.shown.verdict.is_about_resources() {
        return diagnose_slowness(evidence);
    }
    let least = |measure: fn(&DropTrial) -> usize| {
        evidence.failing.iter().map(|trial| measure(trial)).min().unwrap_or(0)
    };
    let (fewest_nodes, shortest) =
        (least(|trial| trial.case.target.len()), least(|trial| trial.expected.len()));
    let has_long_answer = |trial: &DropTrial| trial.expected.len() >= shortest;
    let is_only_misordered = |trial: &DropTrial| {
        trial.actual.as_ref().is_some_and(|actual| {
            actual.len() == trial.expected.len()
                && actual.iter().all(|value| (1..=3).contains(value))
                && missed_target(&trial.case, actual).is_none()
        })
    };
    let tests: [(Mistake, &dyn Fn() -> bool); 8] = [
        (UNSORTED_CHILDREN, &|| {
            evidence.agrees_with(|case| with_children_by(case, |_| String::new()))
        }),
        (SORTED_AS_TEXT, &|| {
            evidence.agrees_with(|case| with_children_by(case, |child| (child - 1).to_string()))
                || evidence.agrees_with(|case| with_children_by(case, |child| child.to_string()))
        }),
        (IGNORES_ZERO_LEAF, &|| {
            evidence.failures_follow(is_blocked_by_zero_leaf)
                || evidence.agrees_with(without_zero_leaves)
        }),
        (NOT_SMALLEST_FIRST, &|| evidence.failures_share(is_only_misordered)),
        (GIVES_UP_EARLY, &|| {
            shortest >= 30
                && evidence.failures_follow(has_long_answer)
                && evidence.failures_share(|trial| trial.actual.as_deref() == Some(&IMPOSSIBLE))
        }),
        (BUFFER_TOO_SHORT, &|| {
            let drops = least(|trial| drops_simulated(&trial.case));
            evidence.shown.verdict == Verdict::Crash
                && drops >= 100
                && evidence.failures_follow(|trial| drops_simulated(&trial.case) >= drops)
        }),
        (ARRAY_TOO_SHORT, &|| {
            let is_largest = |trial: &DropTrial| trial.case.target.len() >= fewest_nodes;
            // An overrun may need the last node in a certain place, so crashes need not be the rule.
            let often_crashes =
                evidence.shown.verdict == Verdict::Crash && evidence.failing.len() >= 10;
            fewest_nodes + 1 >= *NODES.end()
                && (often_crashes || evidence.failures_follow(is_largest))
        }),
        (PERIOD_OVERFLOW, &|| {
            let shallow_passes =
                evidence.passing.iter().any(|trial| trial.case.target.len() == *NODES.end());
            shallow_passes
                && evidence.failures_share(|trial| {
                    trial.case.leaves().iter().any(|leaf| leaf.period >= 1 << 24)
                })
        }),
    ];
    tests.into_iter().find(|(_, holds)| holds()).map(|(mistake, _)| mistake)
}

fn diagnose_slowness(evidence: &Evidence<DropCase>) -> Option<Mistake> {
    let has_answer = |trial: &DropTrial| trial.expected != IMPOSSIBLE;
    let is_large = |trial: &&DropTrial| has_answer(trial) && trial.expected.len() >= 100;
    let count_large = |trials: &[&DropTrial]| trials.iter().copied().filter(is_large).count();
    let (large_failures, large_passes) =
        (count_large(&evidence.failing), count_large(&evidence.passing));
    if large_passes > large_failures && evidence.failures_share(|trial| !has_answer(trial)) {
        return Some(NO_EARLY_EXIT);
    }
    // Work that is merely quadratic would not be slow on a few dozen drops.
    let slow_while_small = evidence.failing.iter().any(|trial| drops_simulated(&trial.case) < 60);
    let grows = evidence.passing.len() >= 3
        && evidence.failures_share(|trial| drops_simulated(&trial.case) >= 8);
    (slow_while_small && grows && large_failures > large_passes).then_some(EXPONENTIAL_SEARCH)
}

/// The answer if each node's children were taken in the order of `key`, ties as they are listed.
fn with_children_by(case: &DropCase, key: fn(i64) -> String) -> Option<Vec<i64>> {
    let mut children: Vec<i64> = case.edges.iter().map(|edge| edge[1]).collect();
    children.sort_by_key(|&child| key(child));
    case.renamed(|node| {
        children.iter().position(|&child| child == node).map_or(1, |rank| rank as i64 + 2)
    })
    .solve()
}

/// The answer if numbers never went towards leaves whose target is 0.
fn without_zero_leaves(case: &DropCase) -> Option<Vec<i64>> {
    let mut wanted: Vec<bool> = case.target.iter().map(|&target| target > 0).collect();
    let tree = case.tree()?;
    for &node in tree.top_down().iter().rev() {
        wanted[node as usize - 1] |=
            tree.children(node).iter().any(|&child| wanted[child as usize - 1]);
    }
    let edges = case.edges.iter().copied().filter(|edge| wanted[edge[1] as usize - 1]).collect();
    let kept = DropCase { edges, target: case.target.clone() };
    kept.renamed(|node| wanted[..node as usize].iter().filter(|&&wanted| wanted).count() as i64)
        .solve()
}

/// Whether there would be an answer if leaves with target 0 could be visited.
fn is_blocked_by_zero_leaf(trial: &DropTrial) -> bool {
    let leaves = trial.case.leaves();
    let drops = leaves.iter().map(Leaf::drops_needed).max().unwrap_or(0);
    trial.expected == IMPOSSIBLE
        && drops < 1 << 20
        && leaves.iter().all(|leaf| leaf.target == 0 || drops <= leaf.drops_allowed())
}

const UNSORTED_CHILDREN: Mistake = Mistake {
    name: "unsorted-children",
    advice: |lang| {
        tr!(
            lang,
            "It takes each node's children in the order of the edge list. Sort them by number first.",
            "자식 노드를 edges에 나온 순서대로 사용합니다. 먼저 번호순으로 정렬하세요."
        )
    },
};

const SORTED_AS_TEXT: Mistake = Mistake {
    name: "sorted-as-text",
    advice: |lang| {
        tr!(
            lang,
            "It sorts children as text, so 10 comes before 2. Compare them as numbers, as in sort((a, b) => a - b).",
            "자식 노드를 문자열로 정렬해서 10이 2보다 앞에 옵니다. sort((a, b) => a - b)처럼 숫자로 비교하세요."
        )
    },
};

const IGNORES_ZERO_LEAF: Mistake = Mistake {
    name: "ignores-zero-leaf",
    advice: |lang| {
        tr!(
            lang,
            "It overlooks leaves whose target is 0. Numbers still fall onto them, and one such visit makes the answer [-1].",
            "target이 0인 리프를 빼놓고 있습니다. 그 리프에도 숫자는 떨어지며, 하나라도 떨어지면 정답은 [-1]입니다."
        )
    },
};

const NOT_SMALLEST_FIRST: Mistake = Mistake {
    name: "not-smallest-first",
    advice: |lang| {
        tr!(
            lang,
            "Its sequences are valid but not the first in dictionary order. Each leaf should get its ones first and its threes last.",
            "수열은 유효하지만 사전 순으로 가장 앞서지 않습니다. 각 리프에 1을 먼저, 3을 나중에 떨어트려야 합니다."
        )
    },
};

const ARRAY_TOO_SHORT: Mistake = Mistake {
    name: "array-too-short",
    advice: |lang| {
        tr!(
            lang,
            "It fails only on the largest trees, so an array or a bound is probably one too small. 100 edges make 101 nodes, which need 102 slots when numbered from 1.",
            "가장 큰 트리에서만 실패하므로 배열 크기나 범위가 하나 모자란 것 같습니다. 간선이 100개면 노드는 101개이고, 1번부터 쓰려면 102칸이 필요합니다."
        )
    },
};

const GIVES_UP_EARLY: Mistake = Mistake {
    name: "gives-up-early",
    advice: |lang| {
        tr!(
            lang,
            "It answers [-1] whenever the answer is long, as if it stopped after a fixed number of drops. An answer can have over 9,700 values.",
            "정답이 길면 [-1]을 반환합니다. 일정 횟수만 떨어트리고 포기하는 것 같습니다. 정답의 길이는 9,700을 넘을 수 있습니다."
        )
    },
};

const BUFFER_TOO_SHORT: Mistake = Mistake {
    name: "buffer-too-short",
    advice: |lang| {
        tr!(
            lang,
            "It crashes only after many drops, so a buffer is probably too short. An answer can have over 9,700 values.",
            "숫자를 많이 떨어트릴 때만 에러가 나므로 버퍼가 짧은 것 같습니다. 정답의 길이는 9,700을 넘을 수 있습니다."
        )
    },
};

const PERIOD_OVERFLOW: Mistake = Mistake {
    name: "period-overflow",
    advice: |lang| {
        tr!(
            lang,
            "It fails only where a leaf's period, the product of the child counts above it, is huge. That product reaches 2^50 and overflows a 32-bit integer.",
            "리프의 방문 주기(조상들의 자식 수의 곱)가 아주 클 때만 실패합니다. 이 값은 2^50까지 커져 32비트 정수를 넘습니다."
        )
    },
};

const NO_EARLY_EXIT: Mistake = Mistake {
    name: "no-early-exit",
    advice: |lang| {
        tr!(
            lang,
            "It runs on only where the answer is [-1]. Stop as soon as any leaf has more visits than its target: the leaf being waited for can be 2^50 drops away.",
            "정답이 [-1]인 입력에서만 끝나지 않습니다. 어느 리프든 방문 횟수가 target을 넘으면 바로 멈추세요. 기다리는 리프에는 2^50번째에야 도달할 수도 있습니다."
        )
    },
};

const EXPONENTIAL_SEARCH: Mistake = Mistake {
    name: "exponential-search",
    advice: |lang| {
        tr!(
            lang,
            "It is quick on a few drops and stalls on a few dozen, as a search over all sequences does. The order of visits does not depend on the values: count visits first, then choose values.",
            "몇 번만 떨어트릴 때는 빠르지만 수십 번이면 끝나지 않습니다. 모든 수열을 탐색하는 것 같습니다. 방문 순서는 값과 무관하므로 방문 횟수부터 센 뒤 값을 정하세요."
        )
    },
};
