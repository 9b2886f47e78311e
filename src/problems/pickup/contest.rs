//! pickup at contest size, as `check` and `gen` see it.

use super::input::PickupCase;
use super::{diagnose, essential, flaws, generate, lesson, shrink, sweep};
use crate::check::evidence::Evidence;
use crate::check::mistake::Causes;
use crate::check::problem::{Family, Problem, Random};
use crate::check::trial::Trial;
use crate::pickup::{Terrain, limits};
use crate::render::Lesson;
use crate::signature::{Argument, Signature, Type};
use crate::text::Lang;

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

    fn from_arguments(arguments: &[Argument]) -> Option<Self> {
        use Argument::{Int, Matrix};
        let [Matrix { numbers, width: 4 }, Int(a), Int(b), Int(c), Int(d)] = arguments else {
            return None;
        };
        Some(Self::new(numbers.as_chunks().0, [*a, *b, *c, *d]))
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

    /// A search that marks nothing as visited pays for each step of the doubled route.
    fn effort(&self) -> u64 {
        self.answer().map_or(0, |answer| 2 * answer[0] as u64)
    }

    fn examples() -> Vec<Self> {
        essential::examples()
    }

    fn sweep(random: &mut Random) -> Vec<Self> {
        sweep::pairs_of_points(random)
    }

    fn essential(lang: Lang) -> Vec<(Self, String)> {
        essential::cases(lang)
    }

    fn diagnose(evidence: &Evidence<Self>) -> Causes {
        diagnose::diagnose(evidence)
    }

    fn lesson(trial: &Trial<Self>, causes: &Causes, lang: Lang) -> Option<Box<dyn Lesson>> {
        let Self { rectangles, start, item } = &trial.case;
        let short_cut = causes.all().find_map(|mistake| flaws::short_cut(trial, mistake));
        lesson::lesson(lang, &Terrain::new(rectangles).ok()?, [*start, *item], short_cut).ok()
    }
}
