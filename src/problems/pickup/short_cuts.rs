//! Models of wrong searches: each allows some grid steps that are not on the track.

use std::collections::{HashMap, VecDeque};

use super::contest::Rectangle;
use crate::pickup::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Any step between two border points, as on a grid that is not doubled.
    PlainGrid,
    /// The same, but never across a rectangle.
    AcrossGaps,
    /// The same, but never across empty ground.
    AcrossLand,
    /// Along every rectangle's sides, hidden or not.
    AllSides,
    /// Along the sides that no later rectangle covers.
    PaintedInOrder,
    /// Anywhere on the terrain.
    Anywhere,
}

impl Rule {
    /// A shortest path under this rule, one grid point at a time.
    pub fn path(self, rectangles: &[Rectangle], start: Point, item: Point) -> Option<Vec<Point>> {
        let mut towards_item = HashMap::from([(item, item)]);
        let mut queue = VecDeque::from([item]);
        while let Some(at) = queue.pop_front().filter(|_| !towards_item.contains_key(&start)) {
            for next in at.neighbours() {
                if self.allows(rectangles, at, next) && !towards_item.contains_key(&next) {
                    towards_item.insert(next, at);
                    queue.push_back(next);
                }
            }
        }
        towards_item.get(&start)?;
        Some(
            std::iter::successors(Some(start), |at| (*at != item).then(|| towards_item[at]))
                .collect(),
        )
    }

    fn allows(self, rectangles: &[Rectangle], from: Point, to: Point) -> bool {
        // How deep a point in doubled coordinates lies in each rectangle: 0 on its side.
        let depths = |x: i64, y: i64| {
            rectangles.iter().map(move |[x1, y1, x2, y2]| {
                (x - 2 * x1).min(2 * x2 - x).min(y - 2 * y1).min(2 * y2 - y)
            })
        };
        let (middle, end) = (depths(from.x + to.x, from.y + to.y), depths(2 * to.x, 2 * to.y));
        let (on_border, deepest) =
            (end.clone().max() == Some(0), middle.clone().max().unwrap_or(-1));
        match self {
            Self::PlainGrid => on_border,
            Self::AcrossGaps => on_border && deepest <= 0,
            Self::AcrossLand => on_border && deepest >= 0,
            Self::AllSides => middle.into_iter().any(|depth| depth == 0),
            Self::PaintedInOrder => [middle, end]
                .into_iter()
                .all(|mut depths| depths.rfind(|&depth| depth >= 0) == Some(0)),
            Self::Anywhere => deepest >= 0,
        }
    }
}
