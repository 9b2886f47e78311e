//! The worked solution of pickup: by the taught method within the contest limits, else by the fast one.

mod fast;
mod plot;
mod scene;
mod taught;
mod text_map;
mod words;

use crate::notation::solver_words::pickup_limit;
use crate::pickup::{self, Error, Point, Terrain};
use crate::render::Lesson;
use crate::text::{Lang, list, tr};

/// Larger terrains are summarised, not drawn.
const MOST_DRAWN: usize = 60;

/// `false_route` is the short cut that explains a learner's answer.
pub fn lesson(
    lang: Lang,
    terrain: &Terrain,
    ends: [Point; 2],
    false_route: Option<Vec<Point>>,
) -> Result<Box<dyn Lesson>, Error> {
    Ok(match pickup::taught::solve(terrain, ends[0], ends[1]) {
        Ok(trace) => Box::new(taught::Taught::new(lang, terrain, ends, trace, false_route)),
        Err(Error::OutsideContest(limit)) => {
            Box::new(fast::Fast::new(lang, terrain, ends, pickup_limit(lang, limit))?)
        }
        Err(error) => return Err(error),
    })
}

fn title(lang: Lang) -> String {
    tr!(lang, "pickup: the shortest walk round the rectangles", "아이템 줍기")
}

fn input(rectangles: &[[i64; 4]], [start, item]: [Point; 2]) -> String {
    format!(
        "{}, {}, {}, {}, {}",
        list(rectangles.iter().map(list)),
        start.x,
        start.y,
        item.x,
        item.y
    )
}
