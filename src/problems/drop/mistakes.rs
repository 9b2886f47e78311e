//! Known ways to get drop wrong, and what to do about each.

use crate::check::mistake::Mistake;
use crate::text::tr;

pub const UNSORTED_CHILDREN: Mistake = Mistake {
    name: "unsorted-children",
    advice: |lang| {
        tr!(
            lang,
            "It takes each node's children in the order of the edge list. Sort them by number first.",
            "자식 노드를 edges에 나온 순서대로 사용합니다. 먼저 번호순으로 정렬하세요."
        )
    },
};

pub const SORTED_AS_TEXT: Mistake = Mistake {
    name: "sorted-as-text",
    advice: |lang| {
        tr!(
            lang,
            "It sorts children as text, so 10 comes before 2. Compare them as numbers, as in sort((a, b) => a - b).",
            "자식 노드를 문자열로 정렬해서 10이 2보다 앞에 옵니다. sort((a, b) => a - b)처럼 숫자로 비교하세요."
        )
    },
};

pub const IGNORES_ZERO_LEAF: Mistake = Mistake {
    name: "ignores-zero-leaf",
    advice: |lang| {
        tr!(
            lang,
            "It overlooks leaves whose target is 0. Numbers still fall onto them, and one such visit makes the answer [-1].",
            "target이 0인 리프를 빼놓고 있습니다. 그 리프에도 숫자는 떨어지며, 하나라도 떨어지면 정답은 [-1]입니다."
        )
    },
};

pub const NOT_SMALLEST_FIRST: Mistake = Mistake {
    name: "not-smallest-first",
    advice: |lang| {
        tr!(
            lang,
            "Its sequences are valid but not the first in dictionary order. Each leaf should get its ones first and its threes last.",
            "수열은 유효하지만 사전 순으로 가장 앞서지 않습니다. 각 리프에 1을 먼저, 3을 나중에 떨어트려야 합니다."
        )
    },
};

pub const ARRAY_TOO_SHORT: Mistake = Mistake {
    name: "array-too-short",
    advice: |lang| {
        tr!(
            lang,
            "It fails only on the largest trees, so an array or a bound is probably one too small. 100 edges make 101 nodes, which need 102 slots when numbered from 1.",
            "가장 큰 트리에서만 실패하므로 배열 크기나 범위가 하나 모자란 것 같습니다. 간선이 100개면 노드는 101개이고, 1번부터 쓰려면 102칸이 필요합니다."
        )
    },
};

pub const GIVES_UP_EARLY: Mistake = Mistake {
    name: "gives-up-early",
    advice: |lang| {
        tr!(
            lang,
            "It answers [-1] whenever the answer is long, as if it stopped after a fixed number of drops. An answer can have over 9,700 values.",
            "정답이 길면 [-1]을 반환합니다. 일정 횟수만 떨어트리고 포기하는 것 같습니다. 정답의 길이는 9,700을 넘을 수 있습니다."
        )
    },
};

pub const BUFFER_TOO_SHORT: Mistake = Mistake {
    name: "buffer-too-short",
    advice: |lang| {
        tr!(
            lang,
            "It crashes only after many drops, so a buffer is probably too short. An answer can have over 9,700 values.",
            "숫자를 많이 떨어트릴 때만 에러가 나므로 버퍼가 짧은 것 같습니다. 정답의 길이는 9,700을 넘을 수 있습니다."
        )
    },
};

pub const PERIOD_OVERFLOW: Mistake = Mistake {
    name: "period-overflow",
    advice: |lang| {
        tr!(
            lang,
            "It fails only where a leaf's period, the product of the child counts above it, is huge. That product reaches 2^50 and overflows a 32-bit integer.",
            "리프의 방문 주기(조상들의 자식 수의 곱)가 아주 클 때만 실패합니다. 이 값은 2^50까지 커져 32비트 정수를 넘습니다."
        )
    },
};

pub const NO_EARLY_EXIT: Mistake = Mistake {
    name: "no-early-exit",
    advice: |lang| {
        tr!(
            lang,
            "It runs on only where the answer is [-1]. Stop as soon as any leaf has more visits than its target: the leaf being waited for can be 2^50 drops away.",
            "정답이 [-1]인 입력에서만 끝나지 않습니다. 어느 리프든 방문 횟수가 target을 넘으면 바로 멈추세요. 기다리는 리프에는 2^50번째에야 도달할 수도 있습니다."
        )
    },
};

pub const EXPONENTIAL_SEARCH: Mistake = Mistake {
    name: "exponential-search",
    advice: |lang| {
        tr!(
            lang,
            "It is quick on a few drops and stalls on a few dozen, as a search over all sequences does. The order of visits does not depend on the values: count visits first, then choose values.",
            "몇 번만 떨어트릴 때는 빠르지만 수십 번이면 끝나지 않습니다. 모든 수열을 탐색하는 것 같습니다. 방문 순서는 값과 무관하므로 방문 횟수부터 센 뒤 값을 정하세요."
        )
    },
};

pub const NEVER_IMPOSSIBLE: Mistake = Mistake {
    name: "never-impossible",
    advice: |lang| {
        tr!(
            lang,
            "It does not answer [-1] where there is no answer. Each number is at least 1, so as soon as a leaf has been visited more often than its target, return [-1].",
            "정답이 없는 입력에서 [-1]을 반환하지 않습니다. 숫자는 최소 1이므로, 어느 리프든 방문 횟수가 target보다 많아지면 바로 [-1]을 반환하세요."
        )
    },
};

pub const ALWAYS_IMPOSSIBLE: Mistake = Mistake {
    name: "always-impossible",
    advice: |lang| {
        tr!(
            lang,
            "It answers [-1] even where there is an answer, as if its test for being done never held. A leaf is done when its target lies between its visits and three times its visits. Check that test, and that node v has target[v - 1].",
            "정답이 있는 입력에서도 [-1]을 반환합니다. 종료 조건이 참이 되지 않는 것 같습니다. target이 방문 횟수 이상, 방문 횟수의 3배 이하이면 그 리프는 완성할 수 있습니다. 이 조건과, v번 노드의 목표값이 target[v - 1]인지 확인하세요."
        )
    },
};

pub const WRONG_BOUNDS: Mistake = Mistake {
    name: "wrong-bounds",
    advice: |lang| {
        tr!(
            lang,
            "Its test of a leaf is off at one end. A leaf can hold its target with as many visits as the target (all ones), and with a third as many, rounded up (threes). Both ends are allowed.",
            "리프를 판정하는 부등식의 경계가 어긋나 있습니다. 방문 횟수가 target과 같을 때(모두 1)도, target을 3으로 나눠 올림한 값일 때(3 위주)도 목표값을 만들 수 있습니다."
        )
    },
};

pub const POINTERS_STUCK: Mistake = Mistake {
    name: "pointers-stuck",
    advice: |lang| {
        tr!(
            lang,
            "Every number lands on the same leaf, as if the pointers never turned. After a number passes a node, move that node's own pointer on to its next child.",
            "길이 바뀌지 않아 모든 숫자가 같은 리프에 떨어집니다. 숫자가 노드를 지나가면, 지나간 그 노드의 길을 다음 자식으로 옮기세요."
        )
    },
};

pub const INDEX_BASE: Mistake = Mistake {
    name: "index-base",
    advice: |lang| {
        tr!(
            lang,
            "It crashes on the smallest trees, as mixing the two numberings does. Nodes count from 1 and target from 0, so node v has target[v - 1], and an array indexed by node needs one slot more than there are nodes.",
            "가장 작은 트리에서도 에러가 납니다. 번호 체계가 섞였을 때 흔한 일입니다. 노드는 1번부터, target은 0번부터이므로 v번 노드의 목표값은 target[v - 1]이고, 노드 번호로 접근하는 배열은 노드 수보다 한 칸 더 필요합니다."
        )
    },
};
