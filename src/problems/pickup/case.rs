//! A pickup case as people write it. The solver's errors get their place in the text here.

use super::{lesson, words};
use crate::notation::Value;
use crate::notation::fault::Fault;
use crate::pickup::{ContestLimit, Endpoint, Error, Point, Terrain, limits};
use crate::problems::answer::Answer;
use crate::problems::solver::Solver;
use crate::render::Lesson;
use crate::signature::{PointNames, RowShape, Schema, Signature, Type};
use crate::text::Lang;

pub const SIGNATURE: &Signature = &Signature {
    parameters: &[
        ("rectangle", Type::Matrix),
        ("characterX", Type::Int),
        ("characterY", Type::Int),
        ("itemX", Type::Int),
        ("itemY", Type::Int),
    ],
    returns: Type::Int,
};

const START: PointNames = PointNames {
    x: 1,
    names: &["character", "start", "player", "캐릭터", "시작", "시작점", "출발"],
    prefixes: &["c", "ch", "char", "s", "from", "src"],
};
const ITEM: PointNames = PointNames {
    x: 3,
    names: &["item", "goal", "end", "dest", "아이템", "도착", "도착점", "끝", "끝점"],
    prefixes: &["i", "it", "e", "g", "t", "to", "dst", "target"],
};

pub struct Pickup;

impl Solver for Pickup {
    const NAME: &'static str = "pickup";
    const SCHEMA: &'static Schema = &Schema {
        signature: SIGNATURE,
        aliases: &[
            &["rectangles", "rect", "rects", "rec", "직사각형", "사각형"],
            &["x1"],
            &["y1"],
            &["x2"],
            &["y2"],
        ],
        points: &[START, ITEM],
        row: Some(RowShape {
            width: 4,
            noun: ["rectangle", "직사각형"],
            layout: ["[x1, y1, x2, y2]"; 2],
        }),
        example: "[[1,1,5,7]], 1, 1, 4, 7",
    };

    fn solve(mut arguments: Vec<Value>, text: &str, with_route: bool) -> Result<Answer, Fault> {
        let terrain = terrain(&arguments[0], text)?;
        let [start, item] = ends(&arguments);
        arguments[0].release();
        let mut track = terrain.into_track();
        let answer = match with_route {
            true => track.route(start, item).map(Answer::Route),
            false => track.distance(start, item).map(Answer::distance),
        };
        answer.map_err(|error| placed(&error, &arguments, text))
    }

    fn within_contest(arguments: &[Value], text: &str) -> Result<(), Fault> {
        let [start, item] = ends(arguments);
        limits::check(&terrain(&arguments[0], text)?, start, item)
            .map_err(|limit| placed(&Error::OutsideContest(limit), arguments, text))
    }

    fn lesson(lang: Lang, arguments: &[Value], text: &str) -> Result<Box<dyn Lesson>, Fault> {
        lesson::lesson(lang, &terrain(&arguments[0], text)?, ends(arguments), None)
            .map_err(|error| placed(&error, arguments, text))
    }
}

pub fn terrain(rectangles: &Value, text: &str) -> Result<Terrain, Fault> {
    Terrain::new(rectangles.numbers().as_chunks().0)
        .map_err(|error| placed(&error, std::slice::from_ref(rectangles), text))
}

fn ends(arguments: &[Value]) -> [Point; 2] {
    [START.x, ITEM.x].map(|x| Point::new(arguments[x].numbers()[0], arguments[x + 1].numbers()[0]))
}

/// An error, placed at the rectangle or the point that caused it.
fn placed(error: &Error, arguments: &[Value], text: &str) -> Fault {
    use ContestLimit as Limit;
    let point = |x: usize| {
        let (x, y) = (&arguments[x].span, &arguments[x + 1].span);
        x.start.min(y.start)..x.end.max(y.end)
    };
    let span = match *error {
        Error::OffTrack { endpoint, .. } | Error::PointCoordinate { endpoint, .. } => {
            point(if endpoint == Endpoint::Start { START.x } else { ITEM.x })
        }
        Error::OutsideContest(Limit::SamePoint) => point(ITEM.x),
        Error::OutsideContest(Limit::Rectangles(_)) => {
            arguments[0].row_span(text, limits::RECTANGLES)
        }
        Error::Coordinate { rectangle, .. }
        | Error::Reversed { rectangle, .. }
        | Error::NoArea { rectangle, .. }
        | Error::OutsideContest(
            Limit::Coordinate { rectangle, .. }
            | Limit::SharedCoordinate { rectangles: [_, rectangle], .. }
            | Limit::Contained { inner: rectangle, .. },
        ) => arguments[0].row_span(text, rectangle),
        _ => arguments[0].span.clone(),
    };
    words::cause(error).at(span)
}
