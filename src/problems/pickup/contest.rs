//! pickup at contest size, as `check` and `gen` see it.

use super::{generate, mistakes, shrink};
use crate::check::{Evidence, Family, Mistake, Problem, Trial};
use crate::notation::{Arguments, Written};
use crate::pickup::{Point, Terrain, limits, taught};
use crate::render::Lesson;
use crate::signature::{Argument, Signature, Type};
use crate::text::Lang;

pub type Rectangle = [i64; 4];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PickupCase {
    pub rectangles: Vec<Rectangle>,
    pub start: Point,
    pub item: Point,
}

/// Every grid point of the track in order, or nothing outside the contest limits.
pub fn track_points(rectangles: &[Rectangle]) -> Vec<Point> {
    let walk = || {
        let &[x, low, _, high] = rectangles.iter().min()?;
        let trace =
            taught::solve(&Terrain::new(rectangles).ok()?, Point::new(x, low), Point::new(x, high))
                .ok()?;
        let [there, back] = &trace.walks;
        let ring = there.iter().chain(back[1..back.len() - 1].iter().rev());
        Some(ring.step_by(2).map(|point| Point::new(point.x / 2, point.y / 2)).collect())
    };
    walk().unwrap_or_default()
}

impl PickupCase {
    pub fn largest_coordinate(&self) -> i64 {
        self.rectangles.concat().into_iter().max().unwrap_or(0)
    }
}

impl Problem for PickupCase {
    const NAME: &'static str = "pickup";
    const SIGNATURE: &'static Signature = &Signature {
        parameters: &[
            ("rectangle", Type::Matrix),
            ("characterX", Type::Int),
            ("characterY", Type::Int),
            ("itemX", Type::Int),
            ("itemY", Type::Int),
        ],
        returns: Type::Int,
    };
    const FAMILIES: &'static [Family<Self>] = generate::FAMILIES;

    fn from_written(written: &Written) -> Option<Self> {
        let Arguments::Pickup { coordinates: [a, b, c, d], .. } = written.arguments else {
            return None;
        };
        let rectangles = written.list.numbers.as_chunks().0.to_vec();
        Some(Self { rectangles, start: Point::new(a, b), item: Point::new(c, d) })
    }

    fn arguments(&self) -> Vec<Argument> {
        let coordinates = [self.start.x, self.start.y, self.item.x, self.item.y].map(Argument::Int);
        [Argument::Matrix { numbers: self.rectangles.concat(), width: 4 }]
            .into_iter()
            .chain(coordinates)
            .collect()
    }

    fn answer(&self) -> Option<Vec<i64>> {
        let terrain = Terrain::new(&self.rectangles).ok()?;
        limits::check(&terrain, self.start, self.item).ok()?;
        Some(vec![terrain.track().distance(self.start, self.item).ok()?? as i64])
    }

    fn size(&self) -> Vec<i64> {
        let (corners, Self { start, item, .. }) = (self.rectangles.concat(), self);
        let weights = [
            self.rectangles.len() as i64,
            corners.iter().sum(),
            start.x + start.y + item.x + item.y,
        ];
        [&weights[..], &corners, &[start.x, start.y, item.x]].concat()
    }

    fn simpler(&self) -> Vec<Self> {
        shrink::simpler(self)
    }

    fn diagnose(evidence: &Evidence<Self>) -> Option<Mistake> {
        mistakes::diagnose(evidence)
    }

    fn compare(_: &Trial<Self>, _: Lang) -> Vec<String> {
        Vec::new()
    }

    fn lesson(
        trial: &Trial<Self>,
        mistake: Option<Mistake>,
        lang: Lang,
    ) -> Option<Box<dyn Lesson>> {
        let Self { rectangles, start, item } = &trial.case;
        let short_cut = mistake.and_then(|mistake| mistakes::short_cut(trial, mistake));
        crate::problems::pickup::lesson::lesson(
            lang,
            &Terrain::new(rectangles).ok()?,
            [*start, *item],
            short_cut,
        )
        .ok()
    }
}
