//! The library's errors in Korean. Their English is their `Display`.

use crate::drop::{self, limits};
use crate::pickup::limits::{COORDINATES, RECTANGLES};
use crate::pickup::{self, ContestLimit, Endpoint, Place};
use crate::text::{Lang, counted, list, tr};

pub fn drop_error(lang: Lang, error: &drop::Error) -> String {
    use drop::Error::*;
    match error {
        _ if lang == Lang::En => error.to_string(),
        TooManyNodes => format!("노드 수가 한도인 {}개를 넘습니다", drop::MAX_NODES),
        UnknownNode { node, nodes, .. } => {
            format!("{node}번 노드는 없습니다. 노드 번호는 1부터 {nodes}까지입니다")
        }
        RootHasParent { .. } => {
            "1번 노드는 루트인데 부모가 있습니다. 간선은 [부모, 자식] 순서입니다".into()
        }
        RepeatedEdge { parent, node, .. } => format!("[{parent},{node}] 간선이 두 번 나옵니다"),
        TwoParents { node, parents: [a, b], .. } => {
            format!("{node}번 노드의 부모가 둘({a}번, {b}번)입니다")
        }
        Cycle { nodes, .. } if nodes.len() > 8 => {
            format!("{}번 노드를 포함한 노드 {}개가 사이클을 이룹니다", nodes[0], nodes.len())
        }
        Cycle { nodes, .. } => format!(
            "{}번 노드가 사이클을 이룹니다",
            list(nodes).trim_matches(['[', ']']).replace(',', ", ")
        ),
        TargetCount { nodes, targets } => {
            format!(
                "edges 기준으로 노드는 {nodes}개인데 target의 길이는 {targets}입니다. 노드마다 하나씩 있어야 합니다"
            )
        }
        NegativeTarget { node } => format!("{node}번 노드의 target이 음수입니다"),
        InnerTarget { node } => format!("{node}번 노드는 리프가 아니므로 target이 0이어야 합니다"),
        TargetSum { node } => format!("{node}번 노드에서 target의 합이 한도인 10^18을 넘습니다"),
        TooLongToSimulate => "하나씩 시뮬레이션하기에는 너무 깁니다".into(),
    }
}

pub fn pickup_error(lang: Lang, error: &pickup::Error) -> String {
    use pickup::Error::*;
    let name = |endpoint: &Endpoint| match endpoint {
        Endpoint::Start => "캐릭터",
        Endpoint::Item => "아이템",
    };
    match error {
        _ if lang == Lang::En => error.to_string(),
        NoRectangles => "직사각형이 하나도 없습니다".into(),
        TooManyRectangles => {
            format!("직사각형 수가 한도인 {}개를 넘습니다", pickup::MAX_RECTANGLES)
        }
        Coordinate { rectangle, value } => {
            format!("{}번째 직사각형의 좌표가 한도인 ±10^9을 넘습니다: {value}", rectangle + 1)
        }
        Reversed { rectangle, axis } => {
            format!(
                "{}번째 직사각형의 {axis}1이 {axis}2보다 큽니다. 순서는 x1, y1, x2, y2입니다",
                rectangle + 1
            )
        }
        NoArea { rectangle, axis } => {
            format!("{}번째 직사각형은 {axis}1과 {axis}2가 같아 넓이가 0입니다", rectangle + 1)
        }
        PointCoordinate { endpoint, point } => {
            format!("{} {point}의 좌표가 한도인 ±10^9을 넘습니다", name(endpoint))
        }
        OffTrack { endpoint, point, place } => {
            let place = match place {
                Place::Inside => "지형 내부",
                Place::Outside => "지형 바깥",
                Place::InHole => "구멍 속 빈 공간",
                Place::HoleRim => "구멍의 테두리 위",
                Place::IslandInHole => "구멍 속 섬 위",
            };
            format!(
                "{} {point}의 위치가 {place}입니다. 가장 바깥 테두리 위에 있어야 합니다",
                name(endpoint)
            )
        }
        OutsideContest(limit) => outside_contest(lang, &pickup_limit(lang, *limit)),
    }
}

pub fn outside_contest(lang: Lang, limit: &str) -> String {
    tr!(lang, "outside the contest limits: {limit}", "문제의 제한사항을 벗어납니다: {limit}")
}

pub fn drop_limit(lang: Lang, limit: limits::ContestLimit) -> String {
    let (fewest, most, largest) = (limits::NODES.start(), limits::NODES.end(), limits::TARGET);
    match limit {
        limits::ContestLimit::Nodes(count) => {
            let nodes = counted(count, "node");
            tr!(
                lang,
                "the tree has {nodes}, and the limit is {fewest} to {most}",
                "노드가 {count}개입니다(제한: {fewest}~{most}개)"
            )
        }
        limits::ContestLimit::Target { node, value } => tr!(
            lang,
            "node {node} has the target {value}, and the limit is {largest}",
            "{node}번 노드의 target이 {value}입니다(제한: {largest} 이하)"
        ),
        limits::ContestLimit::NothingToDrop => tr!(
            lang,
            "every target is 0, and their sum must be at least 1",
            "target이 모두 0입니다(제한: 합이 1 이상)"
        ),
    }
}

pub fn pickup_limit(lang: Lang, limit: ContestLimit) -> String {
    let (lowest, highest) = (COORDINATES.start(), COORDINATES.end());
    match limit {
        _ if lang == Lang::En => limit.to_string(),
        ContestLimit::Rectangles(count) => {
            format!("직사각형이 {count}개입니다(제한: {RECTANGLES}개 이하)")
        }
        ContestLimit::Coordinate { rectangle, value } => {
            format!(
                "{}번째 직사각형의 좌표가 {value}입니다(제한: {lowest}~{highest})",
                rectangle + 1
            )
        }
        ContestLimit::SharedCoordinate { rectangles: [a, b], axis, value } => {
            format!("{}번째와 {}번째 직사각형의 {axis}좌표({value})가 같습니다", a + 1, b + 1)
        }
        ContestLimit::Contained { inner, outer } => {
            format!("{}번째 직사각형이 {}번째 직사각형에 완전히 포함됩니다", inner + 1, outer + 1)
        }
        ContestLimit::Disconnected => "지형이 둘 이상으로 분리되어 있습니다".into(),
        ContestLimit::SamePoint => "캐릭터와 아이템의 위치가 같습니다".into(),
    }
}
