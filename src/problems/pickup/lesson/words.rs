//! What the lesson on the taught method says, stage by stage.

use super::taught::{Stage, Taught};
use crate::text::{Lang, tr};

pub fn heading(lang: Lang, stage: Stage) -> String {
    match stage {
        Stage::Rectangles => tr!(lang, "The rectangles", "직사각형"),
        Stage::PlainGrid => tr!(lang, "The plain grid misleads", "좌표를 그대로 쓰면"),
        Stage::Counts => tr!(lang, "Double and count", "2배로 늘려 칠하기"),
        Stage::Cleared => tr!(lang, "Clear the interior", "내부 지우기"),
        Stage::Holes => tr!(lang, "A hole is not track", "구멍은 길이 아닙니다"),
        Stage::Walks => tr!(lang, "Walk both ways round", "양쪽으로 돌아 보기"),
    }
}

/// What the characters of a stage's drawing mean.
pub fn text_key(lang: Lang, stage: Stage) -> Option<String> {
    match stage {
        Stage::Rectangles => Some(tr!(lang, "S start, I item", "S 캐릭터, I 아이템")),
        Stage::PlainGrid => Some(tr!(
            lang,
            "* border point, x false short cut",
            "* 테두리 위의 점, x 잘못된 지름길"
        )),
        Stage::Holes => {
            Some(tr!(lang, ". track, o rim of the hole", ". 바깥 테두리, o 구멍의 테두리"))
        }
        Stage::Walks => Some(tr!(lang, "# shorter way, . other way", "# 짧은 쪽, . 반대쪽")),
        Stage::Counts | Stage::Cleared => None,
    }
}

impl Taught {
    pub fn text(&self, stage: Stage) -> String {
        let (lang, [start, item], [shorter, longer]) = (self.lang, self.scene.ends, self.lengths());
        match stage {
            Stage::Rectangles => tr!(
                lang,
                "The walk goes from {start} to {item}, along the outer border of the rectangles' union.",
                "직사각형들을 합친 지형의 가장 바깥 테두리를 따라 {start}에서 {item}까지 이동합니다."
            ),
            Stage::PlainGrid => {
                let length = self.plain_route.as_ref().map_or(0, |route| route.len() - 1);
                tr!(
                    lang,
                    "On the plain grid, some border points are neighbours though no edge joins them. A search steps across and finds {length}, not {shorter}.",
                    "원래 크기의 격자에서는 테두리로 이어지지 않은 두 점이 이웃이 됩니다. 탐색이 그 사이를 건너뛰어 거리를 잘못 구합니다(탐색 결과 {length}, 정답 {shorter})."
                )
            }
            Stage::Counts => tr!(
                lang,
                "Double every coordinate, so that points that no edge joins stay apart. Each rectangle adds 1 to all of its points.",
                "모든 좌표를 2배로 늘리면 이어지지 않은 점 사이에 빈칸이 생깁니다. 직사각형마다 자신이 덮는 모든 점에 1을 더합니다."
            ),
            Stage::Cleared => tr!(
                lang,
                "Set every point strictly inside a rectangle to 0. What is left is border: 1 on an edge, and 2 where two edges cross.",
                "어느 직사각형이든 그 내부에 있는 점은 0으로 지웁니다. 남는 것이 테두리이며, 1은 변이고 2는 두 변이 만나는 교차점입니다."
            ),
            Stage::Holes => tr!(
                lang,
                "The rim of the hole is marked too, but it does not touch the track, so the walk never reaches it.",
                "구멍의 테두리도 남지만 바깥 테두리와 이어져 있지 않으므로 지나갈 일이 없습니다."
            ),
            Stage::Walks => tr!(
                lang,
                "The two ways take {} and {} steps on the doubled grid. Halved, they are {shorter} and {longer}, and the shorter is the answer.",
                "2배 격자에서 두 방향은 각각 {}칸, {}칸입니다. 2로 나누면 {shorter}, {longer}이고 짧은 쪽이 정답입니다.",
                2 * shorter,
                2 * longer
            ),
        }
    }

    /// The caption after `distance` units both ways.
    pub fn walking(&self, distance: usize) -> String {
        let (lang, [shorter, _]) = (self.lang, self.lengths());
        match distance.cmp(&shorter) {
            std::cmp::Ordering::Less => tr!(
                lang,
                "Walking both ways round from the start: {distance} so far.",
                "캐릭터에서 양쪽으로 동시에 이동합니다. 지금까지의 거리는 {distance}입니다."
            ),
            _ => tr!(
                lang,
                "The solid way reached the item at {shorter}. The dashed way has gone {distance}.",
                "실선 방향은 거리 {shorter}에서 아이템에 도착했습니다. 점선 방향의 거리는 {distance}입니다."
            ),
        }
    }
}
