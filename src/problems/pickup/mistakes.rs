//! Known ways to get pickup wrong, and the evidence that points at each.

use super::contest::{PickupCase, track_points};
use super::short_cuts::Rule;
use crate::check::{Evidence, Mistake, Trial, Verdict};
use crate::pickup::Point;
use crate::pickup::limits::COORDINATES;
use crate::text::tr;

type PickupTrial = Trial<PickupCase>;

const MODELS: [(Rule, Mistake); 6] = [
    (Rule::PlainGrid, NO_DOUBLING),
    (Rule::AcrossGaps, NO_DOUBLING),
    (Rule::AcrossLand, NO_DOUBLING),
    (Rule::AllSides, HIDDEN_EDGES),
    (Rule::PaintedInOrder, HIDDEN_EDGES),
    (Rule::Anywhere, CROSSES_INTERIOR),
];

fn path(rule: Rule, case: &PickupCase) -> Option<Vec<Point>> {
    rule.path(&case.rectangles, case.start, case.item)
}

fn length(path: &[Point]) -> Vec<i64> {
    vec![path.len() as i64 - 1]
}

/// The false route that gives the learner's answer, if `mistake` has one.
pub fn short_cut(trial: &PickupTrial, mistake: Mistake) -> Option<Vec<Point>> {
    let rules = MODELS.iter().filter(|(_, modelled)| modelled.name == mistake.name);
    rules
        .filter_map(|&(rule, _)| path(rule, &trial.case))
        .find(|path| Some(length(path)) == trial.actual)
}

pub fn diagnose(evidence: &Evidence<PickupCase>) -> Option<Mistake> {
    let modelled = MODELS
        .iter()
        .find(|(rule, _)| evidence.agrees_with(|case| path(*rule, case).as_deref().map(length)));
    let always = |wrong: &dyn Fn(&PickupTrial, i64) -> i64| {
        evidence.failures_share(|trial| trial.actual == Some(vec![wrong(trial, trial.expected[0])]))
    };
    let perimeter = |trial: &PickupTrial| track_points(&trial.case.rectangles).len() as i64;
    // On tiny cases these coincide, so each must also hold where the answer is large.
    let has_long_route = evidence.failing.iter().any(|trial| trial.expected[0] > 4);
    match modelled {
        Some(&(_, mistake)) => Some(mistake),
        None if outgrows_grid(evidence) => Some(GRID_TOO_SMALL),
        None if !has_long_route => None,
        None if always(&|_, right| 2 * right) => Some(NOT_HALVED),
        None if always(&|trial, right| perimeter(trial) - right) => Some(ONE_WAY_ONLY),
        None if always(&|_, right| right + 1) || always(&|_, right| right - 1) => Some(OFF_BY_ONE),
        None => None,
    }
}

/// Whether failures begin at some large coordinate. A wrong answer must begin at the very edge.
fn outgrows_grid(evidence: &Evidence<PickupCase>) -> bool {
    let from =
        evidence.failing.iter().map(|trial| trial.case.largest_coordinate()).min().unwrap_or(0);
    let reaches = |trial: &PickupTrial| trial.case.largest_coordinate() >= from;
    // Long routes need large coordinates too, and have faults of their own.
    if evidence.failing.iter().all(|trial| trial.expected[0] > 10) {
        return false;
    }
    if from + 1 >= *COORDINATES.end() {
        // A bounds test that is one short spoils only the routes that need that edge.
        return evidence.failures_share(reaches)
            && (evidence.failing.len() >= 10 || evidence.failures_follow(reaches));
    }
    from >= 20 && evidence.shown.verdict == Verdict::Crash && evidence.failures_follow(reaches)
}

const NO_DOUBLING: Mistake = Mistake {
    name: "no-doubling",
    advice: |lang| {
        tr!(
            lang,
            "It steps between border points that are 1 apart but not joined by an edge, across a gap or a rectangle of width 1. Double every coordinate, and halve the answer.",
            "테두리로 이어져 있지 않은데 1칸 떨어진 두 점 사이를 건너뜁니다(폭이 1인 틈이나 직사각형). 모든 좌표를 2배로 늘려 탐색한 뒤 답을 2로 나누세요."
        )
    },
};

const HIDDEN_EDGES: Mistake = Mistake {
    name: "hidden-edges",
    advice: |lang| {
        tr!(
            lang,
            "It walks along sides that are hidden inside another rectangle. Clear every rectangle's interior after all the sides are drawn.",
            "다른 직사각형 안에 가려진 변을 따라 이동합니다. 테두리를 모두 그린 뒤에 각 직사각형의 내부를 지우세요."
        )
    },
};

const CROSSES_INTERIOR: Mistake = Mistake {
    name: "crosses-interior",
    advice: |lang| {
        tr!(
            lang,
            "It walks through the inside of the terrain. Only the outer border may be walked.",
            "지형의 내부를 가로질러 이동합니다. 가장 바깥 테두리로만 이동할 수 있습니다."
        )
    },
};

const GRID_TOO_SMALL: Mistake = Mistake {
    name: "grid-too-small",
    advice: |lang| {
        tr!(
            lang,
            "It fails only at large coordinates, so its grid or a bounds test is probably too small. 50 doubles to 100, whose neighbour is 101: that needs 102 cells.",
            "좌표가 클 때만 실패하므로 배열이나 범위 검사가 작은 것 같습니다. 50을 2배 하면 100이고 그 옆 칸은 101이므로 102칸이 필요합니다."
        )
    },
};

const NOT_HALVED: Mistake = Mistake {
    name: "not-halved",
    advice: |lang| {
        tr!(
            lang,
            "Its answer is twice the right one. Halve the distance found on the doubled grid.",
            "정답의 2배를 반환합니다. 2배로 늘린 격자에서 구한 거리를 2로 나누세요."
        )
    },
};

const ONE_WAY_ONLY: Mistake = Mistake {
    name: "one-way-only",
    advice: |lang| {
        tr!(
            lang,
            "When it is wrong, it returns the longer way round. Measure both ways and take the shorter.",
            "틀릴 때마다 먼 쪽으로 돌아간 거리를 반환합니다. 양쪽 방향을 모두 재서 짧은 쪽을 고르세요."
        )
    },
};

const OFF_BY_ONE: Mistake = Mistake {
    name: "off-by-one",
    advice: |lang| {
        tr!(
            lang,
            "When it is wrong, it is off by exactly 1. Check where the count starts and stops, and whether the other way round counts points instead of steps.",
            "틀릴 때마다 정확히 1만큼 차이가 납니다. 거리를 세기 시작하고 끝내는 지점과, 반대 방향에서 이동 횟수 대신 점의 개수를 세지 않았는지 확인하세요."
        )
    },
};
