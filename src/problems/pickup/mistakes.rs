//! Known ways to get pickup wrong, and what to do about each.

use crate::check::mistake::Mistake;
use crate::text::tr;

pub const NO_DOUBLING: Mistake = Mistake {
    name: "no-doubling",
    advice: |lang| {
        tr!(
            lang,
            "It steps between border points that are 1 apart but not joined by an edge, across a gap or a rectangle of width 1. Double every coordinate, and halve the answer.",
            "테두리로 이어져 있지 않은데 1칸 떨어진 두 점 사이를 건너뜁니다(폭이 1인 틈이나 직사각형). 모든 좌표를 2배로 늘려 탐색한 뒤 답을 2로 나누세요."
        )
    },
};

pub const HIDDEN_EDGES: Mistake = Mistake {
    name: "hidden-edges",
    advice: |lang| {
        tr!(
            lang,
            "It walks along sides that are hidden inside another rectangle. Clear every rectangle's interior after all the sides are drawn.",
            "다른 직사각형 안에 가려진 변을 따라 이동합니다. 테두리를 모두 그린 뒤에 각 직사각형의 내부를 지우세요."
        )
    },
};

pub const CROSSES_INTERIOR: Mistake = Mistake {
    name: "crosses-interior",
    advice: |lang| {
        tr!(
            lang,
            "It walks through the inside of the terrain. Only the outer border may be walked.",
            "지형의 내부를 가로질러 이동합니다. 가장 바깥 테두리로만 이동할 수 있습니다."
        )
    },
};

pub const GRID_TOO_SMALL: Mistake = Mistake {
    name: "grid-too-small",
    advice: |lang| {
        tr!(
            lang,
            "It fails only at large coordinates, so its grid or a bounds test is probably too small. 50 doubles to 100, whose neighbour is 101: that needs 102 cells.",
            "좌표가 클 때만 실패하므로 배열이나 범위 검사가 작은 것 같습니다. 50을 2배 하면 100이고 그 옆 칸은 101이므로 102칸이 필요합니다."
        )
    },
};

pub const NOT_HALVED: Mistake = Mistake {
    name: "not-halved",
    advice: |lang| {
        tr!(
            lang,
            "Its answer is twice the right one. Halve the distance found on the doubled grid.",
            "정답의 2배를 반환합니다. 2배로 늘린 격자에서 구한 거리를 2로 나누세요."
        )
    },
};

pub const ONE_WAY_ONLY: Mistake = Mistake {
    name: "one-way-only",
    advice: |lang| {
        tr!(
            lang,
            "When it is wrong, it returns the longer way round. Measure both ways and take the shorter.",
            "틀릴 때마다 먼 쪽으로 돌아간 거리를 반환합니다. 양쪽 방향을 모두 재서 짧은 쪽을 고르세요."
        )
    },
};

pub const OFF_BY_ONE: Mistake = Mistake {
    name: "off-by-one",
    advice: |lang| {
        tr!(
            lang,
            "When it is wrong, it is off by exactly 1. Check where the count starts and stops, and whether the other way round counts points instead of steps.",
            "틀릴 때마다 정확히 1만큼 차이가 납니다. 거리를 세기 시작하고 끝내는 지점과, 반대 방향에서 이동 횟수 대신 점의 개수를 세지 않았는지 확인하세요."
        )
    },
};

pub const NEVER_ARRIVES: Mistake = Mistake {
    name: "never-arrives",
    advice: |lang| {
        tr!(
            lang,
            "The search ends without reaching the item, and a start or fallback value is returned. Usual causes: a range that stops before the top or right side, the two points not doubled with the rectangles, x and y swapped, corners missing from the border, or rows of a grid that are one shared list.",
            "탐색이 아이템에 닿지 못한 채 끝나서 초깃값이나 기본값이 반환됩니다. 흔한 원인은 위쪽·오른쪽 변을 빼먹는 범위, 직사각형만 2배 하고 두 점은 그대로 둔 경우, x와 y가 뒤바뀐 경우, 테두리에서 빠진 꼭짓점, 모든 행이 같은 리스트를 가리키는 2차원 배열입니다."
        )
    },
};

pub const SMALL_INFINITY: Mistake = Mistake {
    name: "small-infinity",
    advice: |lang| {
        tr!(
            lang,
            "Its answer never goes above one value, as if a minimum started too low. A route can be nearly 200 long, and twice that on the doubled grid.",
            "답이 어떤 값을 넘지 못합니다. 최솟값을 구하는 변수의 초깃값이 너무 작은 것 같습니다. 경로는 200 가까이, 2배 격자에서는 그 2배까지 길어질 수 있습니다."
        )
    },
};

pub const REVISITS: Mistake = Mistake {
    name: "revisits",
    advice: |lang| {
        tr!(
            lang,
            "The search comes back to points where it has been, and never runs out of them. Mark each point as visited when it is queued, or never step back to the last one.",
            "이미 지나온 점으로 되돌아가서 탐색이 끝나지 않습니다. 큐에 넣을 때 방문 표시를 하거나, 직전 점으로는 돌아가지 않게 하세요."
        )
    },
};
