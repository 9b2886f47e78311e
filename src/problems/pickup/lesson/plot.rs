//! A terrain in SVG, on axes with y upward, layer by layer.

use super::scene::{Axis, Ground, Scene, doubled};
use crate::pickup::Point;
use crate::pickup::taught::Grid;
use crate::render::canvas::{Canvas, LINE, MARGIN, text_width};
use crate::text::{Lang, tr};

/// The longer side of the plot, in pixels.
const SIDE: i64 = 400;
const TO_SCALE_UNITS: i64 = 60;
/// Grid points closer than this have no room for a numeral each.
const NUMERAL: i64 = 11;
const PADDING: i64 = 16;

#[derive(Clone, Copy)]
pub enum Key {
    Start,
    Item,
    Line(&'static str),
    Crossing,
    Jump,
    Hole,
}

pub struct Plot<'a> {
    scene: &'a Scene,
    axes: [Axis; 2],
    /// Pixels between neighbouring points of the doubled grid.
    step: i64,
    left: i64,
}

impl<'a> Plot<'a> {
    pub fn new(scene: &'a Scene) -> Option<Self> {
        let fit = |axis: usize| {
            let exact = scene.axis(axis, TO_SCALE_UNITS).filter(Axis::is_to_scale);
            exact.or_else(|| {
                scene.axis(axis, (scene.lines[axis].len() as i64).max(TO_SCALE_UNITS / 2))
            })
        };
        let axes = [fit(0)?, fit(1)?];
        let units = axes[0].length().max(axes[1].length());
        let step = (SIDE / (2 * units)).clamp(2, if units <= 4 { 32 } else { 20 });
        let widest = scene.lines[1].iter().map(|line| (2 * line).to_string().len()).max()?;
        Some(Self { scene, axes, step, left: MARGIN + text_width(widest) + 4 })
    }

    pub fn is_to_scale(&self) -> bool {
        self.axes.iter().all(Axis::is_to_scale)
    }

    /// A canvas of the plot's size, with room for a legend's text.
    pub fn canvas(&self) -> Canvas {
        let [right, bottom] = self.far_corner();
        let last_label = self.scene.lines[0].last().map_or(0, |line| (2 * line).to_string().len());
        let mut canvas = Canvas::new((right + MARGIN.max(text_width(last_label) / 2)).max(380));
        canvas.bottom = bottom + LINE + 6;
        canvas
    }

    fn far_corner(&self) -> [i64; 2] {
        let [width, height] =
            [0, 1].map(|axis| 2 * self.step * self.axes[axis].length() + 2 * PADDING);
        [self.left + width, 4 + height]
    }

    /// The pixel of a point in doubled coordinates.
    fn at(&self, point: Point) -> [i64; 2] {
        let [x, y] = [self.axes[0].position(point.x), self.axes[1].position(point.y)]
            .map(|position| position * self.step + PADDING);
        [self.left + x, self.far_corner()[1] - y]
    }

    fn area(&self, canvas: &mut Canvas, class: &str, [x1, y1, x2, y2]: [i64; 4]) {
        let ([left, top], [right, bottom]) =
            (self.at(doubled(Point::new(x1, y2))), self.at(doubled(Point::new(x2, y1))));
        canvas.rect(class, [left, top], [right - left, bottom - top]);
    }

    /// The labels are the coordinates times `scale`. One that would overlap the last is left out.
    pub fn axes(&self, canvas: &mut Canvas, scale: i64) {
        let ([right, bottom], left) = (self.far_corner(), self.left);
        let mut grid = String::new();
        for (axis, lines) in self.scene.lines.iter().enumerate() {
            let every_unit = self.axes[axis].is_to_scale() && self.step >= NUMERAL;
            let values = if every_unit {
                (lines[0]..=lines[lines.len() - 1]).collect()
            } else {
                lines.clone()
            };
            let mut taken = i64::MIN;
            for value in values {
                let (pixel, label) =
                    (self.at(doubled(Point::new(value, value)))[axis], (value * scale).to_string());
                grid += &[format!("M{pixel} 4V{bottom}"), format!("M{left} {pixel}H{right}")][axis];
                let (along, half) = [(pixel, text_width(label.len()) / 2 + 2), (-pixel, 7)][axis];
                if along - half >= taken {
                    taken = along + half;
                    canvas.text(
                        ["tick middle", "tick end"][axis],
                        [[pixel, bottom + 11], [left - 5, pixel]][axis],
                        &label,
                    );
                }
            }
        }
        canvas.path("grid", &grid);
        canvas.path("axis", &format!("M{left} 4V{bottom}H{right}"));
    }

    /// `class` is `land` for their areas, or `side` for their outlines.
    pub fn rectangles(&self, canvas: &mut Canvas, class: &str) {
        self.scene.rectangles.iter().for_each(|&corners| self.area(canvas, class, corners));
    }

    /// Each cell between the scene's lines, with its corners.
    fn cells(&self) -> impl Iterator<Item = (usize, usize, [i64; 4])> {
        let [xs, ys] = &self.scene.lines;
        (1..xs.len()).flat_map(move |i| {
            (1..ys.len()).map(move |j| (i, j, [xs[i - 1], ys[j - 1], xs[i], ys[j]]))
        })
    }

    /// Draws the border between land and `ground`.
    pub fn border(&self, canvas: &mut Canvas, class: &str, ground: Ground) {
        let (cells, mut data) = (&self.scene.cells, String::new());
        for (i, j, [x1, y1, x2, y2]) in
            self.cells().filter(|&(i, j, _)| cells[i][j] == Ground::Land)
        {
            let ([left, bottom], [right, top]) =
                (self.at(doubled(Point::new(x1, y1))), self.at(doubled(Point::new(x2, y2))));
            let sides = [
                (cells[i - 1][j], format!("M{left} {top}V{bottom}")),
                (cells[i + 1][j], format!("M{right} {top}V{bottom}")),
                (cells[i][j - 1], format!("M{left} {bottom}H{right}")),
                (cells[i][j + 1], format!("M{left} {top}H{right}")),
            ];
            data.extend(
                sides.into_iter().filter(|(beyond, _)| *beyond == ground).map(|(_, side)| side),
            );
        }
        canvas.path(class, &data);
    }

    pub fn holes(&self, canvas: &mut Canvas) {
        for (.., corners) in
            self.cells().filter(|&(i, j, _)| self.scene.cells[i][j] == Ground::Hole)
        {
            self.area(canvas, "hole", corners);
        }
        self.border(canvas, "rim", Ground::Hole);
    }

    fn grid_points(&self) -> impl Iterator<Item = Point> {
        let ys = self.axes[1].samples();
        self.axes[0]
            .samples()
            .into_iter()
            .flat_map(move |x| ys.clone().into_iter().map(move |y| Point::new(x, y)))
    }

    pub fn has_room_for_numerals(&self) -> bool {
        self.step >= NUMERAL
    }

    /// A numeral on every marked point or, where they would not fit, in every roomy region.
    pub fn numerals(&self, canvas: &mut Canvas, grid: &Grid) {
        let size = |[x1, y1, x2, y2]: [i64; 4]| 2 * self.step * (x2 - x1).min(y2 - y1);
        let middles = self
            .cells()
            .filter(|&(.., corners)| size(corners) >= 14)
            .map(|(.., [x1, y1, x2, y2])| Point::new(x1 + x2, y1 + y2));
        let points: Vec<Point> = if self.has_room_for_numerals() {
            self.grid_points().collect()
        } else {
            middles.collect()
        };
        for point in points.into_iter().filter(|&point| grid.get(point) > 0) {
            canvas.text("count", self.at(point), &grid.get(point).to_string());
        }
    }

    pub fn crossings(&self, canvas: &mut Canvas, cleared: &Grid) {
        for point in self.grid_points().filter(|&point| cleared.get(point) > 1) {
            canvas.circle("crossing", self.at(point), self.step.clamp(4, 9) - 1);
        }
    }

    /// The border points of the grid that is not doubled.
    pub fn plain_points(&self, canvas: &mut Canvas, cleared: &Grid) {
        for point in self
            .grid_points()
            .filter(|point| point.x % 2 == 0 && point.y % 2 == 0 && cleared.get(*point) > 0)
        {
            canvas.circle("dot", self.at(point), if self.has_room_for_numerals() { 3 } else { 2 });
        }
    }

    /// `path` is in doubled coordinates.
    pub fn route(&self, canvas: &mut Canvas, class: &str, path: impl IntoIterator<Item = Point>) {
        canvas.polyline(class, path.into_iter().map(|point| self.at(point)));
    }

    /// A false route, one doubled grid step at a time, with a cross where it leaves the border.
    pub fn false_route(&self, canvas: &mut Canvas, path: &[Point], cleared: &Grid) {
        self.route(canvas, "false", path.iter().copied());
        let middles = path
            .windows(2)
            .map(|step| Point::new((step[0].x + step[1].x) / 2, (step[0].y + step[1].y) / 2));
        let mut was_off = false;
        for middle in middles {
            let is_off = cleared.get(middle) == 0;
            if is_off && !was_off {
                symbol(canvas, Key::Jump, self.at(middle));
            }
            was_off = is_off;
        }
    }

    pub fn ends(&self, canvas: &mut Canvas) {
        for (key, end) in [Key::Start, Key::Item].into_iter().zip(self.scene.ends) {
            symbol(canvas, key, self.at(doubled(end)));
        }
    }
}

fn symbol(canvas: &mut Canvas, key: Key, centre @ [x, y]: [i64; 2]) {
    match key {
        Key::Start => canvas.circle("start", centre, 5),
        Key::Item => canvas.path("item", &format!("M{x} {}l7 7l-7 7l-7 -7z", y - 7)),
        Key::Line(class) => canvas.path(class, &format!("M{} {y}h24", x - 12)),
        Key::Crossing => canvas.circle("crossing", centre, 6),
        Key::Jump => canvas.path("jump", &format!("M{} {}l12 12m0 -12l-12 12", x - 6, y - 6)),
        Key::Hole => canvas.rect("hole", [x - 10, y - 6], [20, 12]),
    }
}

pub fn legend(canvas: &mut Canvas, entries: &[(Key, String)]) {
    for (key, text) in entries {
        let y = canvas.bottom + LINE / 2;
        symbol(canvas, *key, [MARGIN + 14, y]);
        canvas.text("cell", [MARGIN + 36, y], text);
        canvas.bottom += LINE;
    }
}

pub fn ends_legend(lang: Lang, [start, item]: [Point; 2]) -> Vec<(Key, String)> {
    vec![
        (Key::Start, tr!(lang, "start {start}", "캐릭터 {start}")),
        (Key::Item, tr!(lang, "item {item}", "아이템 {item}")),
    ]
}
