//! The lesson on the taught method, drawn from its trace.

use serde_json::json;

use super::plot::{self, Key, Plot};
use super::scene::{Ground, Scene, doubled, is_on};
use super::text_map::TextMap;
use super::words;
use crate::pickup::taught::{Grid, Trace};
use crate::pickup::track::turning_points;
use crate::pickup::{Point, Terrain};
use crate::problems::pickup::short_cuts::Rule;
use crate::render::canvas::Canvas;
use crate::render::{Lesson, Player, Section};
use crate::text::{Lang, tr};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Rectangles,
    PlainGrid,
    Counts,
    Cleared,
    Holes,
    Walks,
}

pub struct Taught {
    pub lang: Lang,
    pub scene: Scene,
    trace: Trace,
    /// What a search of the plain grid finds, where that is too short.
    pub plain_route: Option<Vec<Point>>,
    learners_route: Option<Vec<Point>>,
}

impl Taught {
    pub fn new(
        lang: Lang,
        terrain: &Terrain,
        ends: [Point; 2],
        trace: Trace,
        learners_route: Option<Vec<Point>>,
    ) -> Self {
        let rectangles: Vec<_> = terrain.rectangles().collect();
        let plain_route = Rule::PlainGrid
            .path(&rectangles, ends[0], ends[1])
            .filter(|route| route.len() as u64 <= trace.answer());
        let marks: Vec<Point> = [&plain_route, &learners_route]
            .into_iter()
            .flatten()
            .flat_map(|route| turning_points(route.iter().copied()))
            .collect();
        Self {
            lang,
            scene: Scene::new(rectangles, ends, &marks),
            trace,
            plain_route,
            learners_route,
        }
    }

    pub fn lengths(&self) -> [usize; 2] {
        self.trace.walks.each_ref().map(|walk| walk.len() / 2)
    }

    fn stages(&self) -> Vec<Stage> {
        use Stage::*;
        let applies = |stage: &Stage| match stage {
            PlainGrid => self.plain_route.is_some(),
            Holes => self.scene.has_hole(),
            _ => true,
        };
        [Rectangles, PlainGrid, Counts, Cleared, Holes, Walks].into_iter().filter(applies).collect()
    }

    fn text_drawing(&self, map: &TextMap, stage: Stage) -> Vec<String> {
        let digit = |grid: &Grid, point: Point| {
            Some(grid.get(point))
                .filter(|&count| count > 0)
                .map_or(' ', |count| char::from(b'0' + count))
        };
        match stage {
            Stage::Rectangles => map.sides(),
            Stage::PlainGrid => {
                let route = doubled_route(&self.plain_route);
                map.borders(|point| match point {
                    _ if is_on(&route, point) => Some('x'),
                    Point { x, y }
                        if x % 2 == 0 && y % 2 == 0 && self.trace.cleared.get(point) > 0 =>
                    {
                        Some('*')
                    }
                    _ => Some(' '),
                })
            }
            Stage::Counts => map.draw(2, |point| digit(&self.trace.counts, point)),
            Stage::Cleared => map.draw(2, |point| digit(&self.trace.cleared, point)),
            Stage::Holes => map.borders(|_| None),
            Stage::Walks => {
                map.borders(|point| self.trace.walks[0].contains(&point).then_some('#'))
            }
        }
    }

    /// Draws a stage, and returns its legend. `Walks` leaves the routes and the ends to its caller.
    fn draw(&self, plot: &Plot, canvas: &mut Canvas, stage: Stage) -> Vec<(Key, String)> {
        let (lang, [shorter, longer]) = (self.lang, self.lengths());
        plot.axes(canvas, if matches!(stage, Stage::Counts | Stage::Cleared) { 2 } else { 1 });
        if stage != Stage::Cleared {
            plot.rectangles(canvas, "land");
        }
        match stage {
            Stage::Rectangles => {
                plot.rectangles(canvas, "side");
                plot.ends(canvas);
                plot::ends_legend(lang, self.scene.ends)
            }
            Stage::PlainGrid => {
                plot.plain_points(canvas, &self.trace.cleared);
                plot.false_route(canvas, &doubled_route(&self.plain_route), &self.trace.cleared);
                plot.ends(canvas);
                let length = doubled_route(&self.plain_route).len() - 1;
                vec![
                    (
                        Key::Line("false"),
                        tr!(lang, "false short cut: {length}", "잘못된 지름길: {length}"),
                    ),
                    self.jump_key(),
                ]
            }
            Stage::Counts => {
                plot.numerals(canvas, &self.trace.counts);
                Vec::new()
            }
            Stage::Cleared => {
                match plot.has_room_for_numerals() {
                    true => plot.numerals(canvas, &self.trace.cleared),
                    false => [Ground::Outside, Ground::Hole]
                        .into_iter()
                        .for_each(|ground| plot.border(canvas, "border", ground)),
                }
                plot.crossings(canvas, &self.trace.cleared);
                (self.scene.rectangles.len() > 1)
                    .then(|| (Key::Crossing, tr!(lang, "crossing", "교차점")))
                    .into_iter()
                    .collect()
            }
            Stage::Holes => {
                plot.border(canvas, "border", Ground::Outside);
                plot.holes(canvas);
                vec![
                    (Key::Line("border"), tr!(lang, "track", "바깥 테두리")),
                    (Key::Hole, tr!(lang, "hole", "구멍")),
                ]
            }
            Stage::Walks => {
                plot.holes(canvas);
                vec![
                    (
                        Key::Line("shorter"),
                        tr!(lang, "shorter way: {shorter}", "짧은 쪽: {shorter}"),
                    ),
                    (Key::Line("longer"), tr!(lang, "other way: {longer}", "반대쪽: {longer}")),
                ]
            }
        }
    }

    /// Both ways, a point for each unit of distance.
    fn draw_walks(&self, plot: &Plot, canvas: &mut Canvas) {
        for (class, walk) in [("longer", &self.trace.walks[1]), ("shorter", &self.trace.walks[0])] {
            plot.route(canvas, class, walk.iter().copied().step_by(2));
        }
    }

    fn panel(&self, plot: &Plot, stage: Stage, with_learners_route: bool) -> Canvas {
        let mut canvas = plot.canvas();
        let mut legend = self.draw(plot, &mut canvas, stage);
        if stage == Stage::Walks {
            self.draw_walks(plot, &mut canvas);
            if let Some(route) = self.learners_route.as_ref().filter(|_| with_learners_route) {
                plot.false_route(
                    &mut canvas,
                    &doubled_route(&self.learners_route),
                    &self.trace.cleared,
                );
                legend.push((
                    Key::Line("false"),
                    tr!(self.lang, "your short cut: {}", "내 풀이의 지름길: {}", route.len() - 1),
                ));
                legend.push(self.jump_key());
            }
            plot.ends(&mut canvas);
        }
        plot::legend(&mut canvas, &legend);
        canvas
    }

    fn jump_key(&self) -> (Key, String) {
        (Key::Jump, tr!(self.lang, "where it leaves the border", "테두리를 벗어나는 곳"))
    }

    fn plot(&self) -> Plot<'_> {
        Plot::new(&self.scene).unwrap_or_else(|| unreachable!("a contest terrain always fits"))
    }
}

fn doubled_route(route: &Option<Vec<Point>>) -> Vec<Point> {
    route.iter().flatten().copied().map(doubled).collect()
}

impl Lesson for Taught {
    fn title(&self) -> String {
        super::title(self.lang)
    }

    fn input(&self) -> String {
        super::input(&self.scene.rectangles, self.scene.ends)
    }

    fn answer(&self) -> String {
        self.trace.answer().to_string()
    }

    fn sections(&self, width: usize) -> Vec<Section> {
        let (lang, map) = (self.lang, TextMap::new(&self.scene, width));
        let section = |stage: Stage| {
            let drawing = map.as_ref().map(|map| self.text_drawing(map, stage)).unwrap_or_default();
            let scale = map
                .as_ref()
                .and_then(|map| map.scale_note(lang))
                .filter(|_| stage == Stage::Rectangles);
            let key = words::text_key(lang, stage).into_iter().chain(scale).collect();
            Section {
                drawing,
                key,
                ..Section::new(words::heading(lang, stage), [self.text(stage)])
            }
        };
        self.stages().into_iter().map(section).collect()
    }

    fn sketch(&self, width: usize) -> Vec<Section> {
        let (lang, [shorter, longer], false_route) =
            (self.lang, self.lengths(), doubled_route(&self.learners_route));
        let Some(map) = TextMap::new(&self.scene, width) else { return Vec::new() };
        let glyph = |point: Point| match self.trace.walks[0].contains(&point) {
            true => Some('#'),
            false => is_on(&false_route, point).then_some('x'),
        };
        let mut key = tr!(
            lang,
            "S start, I item, # the right way ({shorter}), . the other way ({longer})",
            "S 캐릭터, I 아이템, # 정답 경로({shorter}), . 반대쪽({longer})"
        );
        if let Some(length) = false_route.len().checked_sub(1) {
            key += &tr!(
                lang,
                ", x where your short cut ({length}) leaves it",
                ", x 내 풀이의 지름길({length})"
            );
        }
        let key = [key].into_iter().chain(map.scale_note(lang)).collect();
        vec![Section {
            drawing: map.borders(glyph),
            key,
            ..Section::new(tr!(lang, "The terrain", "지형"), [])
        }]
    }

    fn sketch_figure(&self) -> Option<String> {
        let mut canvas = self.panel(&self.plot(), Stage::Walks, true);
        plot::legend(&mut canvas, &plot::ends_legend(self.lang, self.scene.ends));
        canvas.bottom += 10;
        Some(canvas.finish(&self.title()))
    }

    fn figure(&self) -> String {
        let plot = self.plot();
        let panel = |(number, stage): (usize, Stage)| {
            let mut canvas = Canvas::new(plot.canvas().width);
            canvas.heading(&format!("{number}. {}", words::heading(self.lang, stage)));
            canvas.panels([self.panel(&plot, stage, false)]);
            canvas.paragraph("muted", &self.text(stage));
            canvas
        };
        Canvas::figure(self.lang, self, 2 * plot.canvas().width, |canvas| {
            canvas.panels((1..).zip(self.stages()).map(panel))
        })
    }

    fn player(&self) -> Player {
        let (plot, stages, [shorter, longer]) = (self.plot(), self.stages(), self.lengths());
        let (walks_from, mut canvas) = (stages.len() - 1, plot.canvas());
        let (top, last) = (canvas.bottom, walks_from + longer);
        for (step, &stage) in stages.iter().enumerate() {
            let to = if stage == Stage::Walks { last } else { step };
            canvas.group(&format!("data-from=\"{step}\" data-to=\"{to}\""), |canvas| {
                let legend = self.draw(&plot, canvas, stage);
                if stage == Stage::Walks {
                    canvas.group(
                        &format!("data-from=\"{step}\" data-to=\"{to}\" data-grow=\"\""),
                        |canvas| self.draw_walks(&plot, canvas),
                    );
                    plot.ends(canvas);
                }
                canvas.bottom = top;
                plot::legend(canvas, &legend);
            });
        }
        canvas.bottom += 10;
        let closing = format!(
            "{} {}",
            self.text(Stage::Walks),
            tr!(self.lang, "Answer: {shorter}", "정답: {shorter}")
        );
        let captions = stages[..walks_from].iter().map(|&stage| self.text(stage));
        let captions: Vec<String> = captions
            .chain((1..=longer).map(|distance| self.walking(distance)))
            .chain([closing])
            .collect();
        Player { stage: canvas.finish(&self.title()), script: json!({ "captions": captions }) }
    }
}
