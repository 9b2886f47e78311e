//! The tree, and the leaves' gauges, in SVG.

use super::Moment;
use super::layout::Layout;
use crate::drop::Tree;
use crate::render::canvas::{Canvas, MARGIN};
use crate::text::{Lang, tr};

const RADIUS: i64 = 12;
const ROW: i64 = 28;
/// Where each column of the gauges starts: leaf, c, t, bar, state, values.
const COLUMNS: [i64; 6] = [0, 44, 80, 120, 236, 304];
const BAR: i64 = 100;
const GAUGES_WIDTH: i64 = 400;

/// One leaf's row.
pub struct Gauge {
    pub leaf: u32,
    pub visits: u64,
    pub target: u64,
    pub state: String,
    pub values: String,
}

pub struct Picture<'a> {
    tree: &'a Tree,
    layout: Layout,
    /// The middle of each node, by number.
    centres: Vec<[i64; 2]>,
    /// The size of the tree alone, margins included.
    pub size: [i64; 2],
}

impl<'a> Picture<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        let layout = Layout::new(tree, 16, 9);
        let (mut centres, mut bottom) = (vec![[0; 2]; tree.nodes() + 1], 0);
        for &node in &layout.order {
            let place = layout.place(node);
            // An arrow that runs straight down needs room between two rows.
            let straight = node != 1
                && place.x == layout.place(place.parent).x
                && place.y == layout.place(place.parent).y + 1;
            bottom += ROW + if straight { 10 } else { 0 };
            let [x, y] = if layout.is_outline {
                [40 * place.x, bottom + 10]
            } else {
                [18 * place.x, 52 * place.y + 20]
            };
            centres[node as usize] = [MARGIN + RADIUS + x, y];
        }
        let [right, bottom] = centres.iter().fold([0, 0], |[a, b], &[x, y]| [a.max(x), b.max(y)]);
        Self { tree, layout, centres, size: [right + RADIUS + MARGIN, bottom + RADIUS + 10] }
    }

    pub fn is_outline(&self) -> bool {
        self.layout.is_outline
    }

    /// The tree with its pointers, and the path lit if `lit`.
    pub fn tree(&self, moment: &Moment, lit: bool) -> Canvas {
        let mut canvas = Canvas::new(self.size[0]);
        canvas.bottom = self.size[1];
        let taken = |node: u32| if lit && moment.path.contains(&node) { " taken" } else { "" };
        // One layer after another, so that no trail covers a pointer and no pointer covers a node.
        let mut layer = |nodes: &[u32], draw: &dyn Fn(&mut Canvas, u32)| {
            for &node in nodes {
                canvas.group(&format!("data-node=\"{node}\""), |canvas| draw(canvas, node));
            }
        };
        let children = &self.layout.order[1..];
        layer(children, &|canvas, node| canvas.path("branch", &self.edge(node)));
        layer(children, &|canvas, node| {
            canvas.path(&format!("trail{}", taken(node)), &self.edge(node))
        });
        layer(children, &|canvas, node| {
            canvas.path(
                if moment.pointed_at[node as usize] { "edge pointer" } else { "edge" },
                &self.edge(node),
            );
        });
        layer(&self.layout.order, &|canvas, node| {
            let centre @ [x, y] = self.centres[node as usize];
            match self.tree.children(node) {
                [] => canvas.rect(
                    &format!("node leaf{}", taken(node)),
                    [x - RADIUS, y - RADIUS + 1],
                    [2 * RADIUS, 2 * RADIUS - 2],
                ),
                _ => canvas.circle(&format!("node{}", taken(node)), centre, RADIUS),
            }
            canvas.text("name", centre, &node.to_string());
        });
        canvas
    }

    /// The tree with a gauge for each leaf: on its row of an outline, or else underneath.
    pub fn with_gauges(
        &self,
        lang: Lang,
        moment: &Moment,
        lit: bool,
        gauges: &[Gauge],
        last_header: &str,
    ) -> Canvas {
        let mut canvas = self.tree(moment, lit);
        if self.is_outline() {
            self.gauges(lang, &mut canvas, gauges, last_header);
            return canvas;
        }
        let mut rows = Canvas::new(0);
        self.gauges(lang, &mut rows, gauges, last_header);
        let mut both = Canvas::new(canvas.width.max(rows.width));
        both.panels([canvas, rows]);
        both
    }

    /// Adds the gauges to the right of what `canvas` holds.
    pub fn gauges(&self, lang: Lang, canvas: &mut Canvas, gauges: &[Gauge], last_header: &str) {
        let columns = COLUMNS.map(|x| x + canvas.width.max(MARGIN));
        let headers = [
            &tr!(lang, "leaf", "리프"),
            "c",
            "t",
            &tr!(lang, "t in c…3c", "c…3c와 t"),
            &tr!(lang, "state", "상태"),
            last_header,
        ];
        for (x, header) in columns.into_iter().zip(headers) {
            canvas.text("muted", [x, 16], header);
        }
        for (row, gauge) in (0..).zip(gauges) {
            let Gauge { leaf, visits, target, .. } = *gauge;
            let [leaf_x, leaf_y] = self.centres[leaf as usize];
            let y = if self.is_outline() { leaf_y } else { 40 + 22 * row };
            let unit = BAR as f64 / (3 * visits).max(target).max(1) as f64;
            let along = |amount: u64| (amount as f64 * unit).round() as i64;
            canvas.group(
                &format!(
                    "data-leaf=\"{leaf}\" data-left=\"{}\" data-unit=\"{unit:.3}\"",
                    columns[3]
                ),
                |canvas| {
                    if self.is_outline() {
                        canvas.path(
                            "grid",
                            &format!("M{} {y}H{}", leaf_x + RADIUS + 4, columns[0] - 6),
                        );
                    }
                    canvas.text("cell", [columns[0], y], &leaf.to_string());
                    canvas.text("visits", [columns[1], y], &visits.to_string());
                    canvas.text("cell", [columns[2], y], &target.to_string());
                    canvas.path("scale", &format!("M{} {y}h{BAR}", columns[3]));
                    canvas.rect(
                        "span",
                        [columns[3] + along(visits), y - 5],
                        [along(3 * visits) - along(visits), 10],
                    );
                    canvas.path("mark", &format!("M{} {}v16", columns[3] + along(target), y - 8));
                    canvas.text(
                        if visits > target { "state bad" } else { "state" },
                        [columns[4], y],
                        &gauge.state,
                    );
                    canvas.text("values", [columns[5], y], &gauge.values);
                },
            );
            canvas.bottom = canvas.bottom.max(y + 18);
        }
        canvas.width = columns[0] + GAUGES_WIDTH + MARGIN;
    }

    /// From the parent's rim to the node's.
    fn edge(&self, node: u32) -> String {
        let ([px, py], [x, y]) =
            (self.centres[self.layout.place(node).parent as usize], self.centres[node as usize]);
        match self.is_outline() {
            true if x > px => format!("M{px} {}V{y}H{}", py + RADIUS, x - RADIUS - 1),
            true => format!("M{px} {}V{}", py + RADIUS, y - RADIUS - 1),
            false if (x - px).abs() <= 60 => {
                let length = ((x - px) as f64).hypot((y - py) as f64);
                let inset =
                    |delta: i64| (delta as f64 * (RADIUS + 2) as f64 / length).round() as i64;
                format!("M{px} {py}L{} {}", x - inset(x - px), y - inset(y - py))
            }
            // A long slant would graze the neighbours, so it turns down above its node.
            false => format!("M{px} {py}L{x} {}V{}", y - RADIUS - 14, y - RADIUS - 1),
        }
    }
}
