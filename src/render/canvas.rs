//! Builds SVG. All text goes in through [`Canvas::text`], which escapes it.

use askama::filters::{Html, escape};

use super::{Lesson, Section, Table, terminal};
use crate::text::{Lang, shorten, tr};

pub const STYLE: &str = include_str!("assets/figure.css");
pub const MARGIN: i64 = 20;
pub const LINE: i64 = 20;
/// A generous width for one terminal cell of 13-pixel text, as the reader's font is not known.
const CELL: f64 = 7.4;

const DEFINITIONS: &str = concat!(
    r#"<defs><marker id="tip" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="9" markerHeight="9" "#,
    r#"markerUnits="userSpaceOnUse" orient="auto"><path class="tip" d="M0 0L8 4L0 8z"/></marker>"#,
    r#"<pattern id="hatch" width="6" height="6" patternUnits="userSpaceOnUse">"#,
    r#"<path class="hatch" d="M-1 1L1 -1M0 6L6 0M5 7L7 5"/></pattern></defs>"#
);

pub fn text_width(cells: usize) -> i64 {
    (cells as f64 * CELL).ceil() as i64
}

/// A drawing that grows downwards: `bottom` is where the next part goes.
pub struct Canvas {
    body: String,
    pub width: i64,
    pub bottom: i64,
}

impl Canvas {
    pub fn new(width: i64) -> Self {
        Self { body: String::new(), width, bottom: 0 }
    }

    /// A figure's frame: its title and input, what `draw` adds, then the answer.
    pub fn figure(
        lang: Lang,
        lesson: &dyn Lesson,
        width: i64,
        draw: impl FnOnce(&mut Self),
    ) -> String {
        let mut canvas = Self::new(width);
        canvas.bottom = MARGIN;
        canvas.paragraph("title", &lesson.title());
        canvas.bottom += 4;
        canvas.paragraph("muted", &shorten(&lesson.input(), 170));
        draw(&mut canvas);
        let answer = shorten(&lesson.answer(), 120);
        canvas.heading(&tr!(lang, "Answer: {answer}", "정답: {answer}"));
        canvas.bottom += MARGIN;
        let (width, height) = (canvas.width, canvas.bottom);
        canvas.body.insert_str(0, &format!("<style>{STYLE}</style>\n<rect class=\"paper\" width=\"{width}\" height=\"{height}\"/>\n"));
        canvas.finish(&lesson.title())
    }

    pub fn finish(self, title: &str) -> String {
        let Self { body, width, bottom: height } = self;
        let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
        let title = escaped(title);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"figure\" {size} role=\"img\">\n<title>{title}</title>\n{DEFINITIONS}\n{body}</svg>\n"
        )
    }

    pub fn path(&mut self, class: &str, data: &str) {
        if !data.is_empty() {
            self.body += &format!("<path class=\"{class}\" d=\"{data}\"/>\n");
        }
    }

    pub fn rect(&mut self, class: &str, [x, y]: [i64; 2], [width, height]: [i64; 2]) {
        self.body += &format!(
            "<rect class=\"{class}\" x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"/>\n"
        );
    }

    pub fn circle(&mut self, class: &str, [x, y]: [i64; 2], radius: i64) {
        self.body += &format!("<circle class=\"{class}\" cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"/>\n");
    }

    pub fn polyline(&mut self, class: &str, points: impl IntoIterator<Item = [i64; 2]>) {
        let points: Vec<String> = points.into_iter().map(|[x, y]| format!("{x},{y}")).collect();
        self.body += &format!("<polyline class=\"{class}\" points=\"{}\"/>\n", points.join(" "));
    }

    /// `y` is the middle of the line.
    pub fn text(&mut self, class: &str, [x, y]: [i64; 2], text: &str) {
        self.body += &format!(
            "<text class=\"{class}\" x=\"{x}\" y=\"{}\">{}</text>\n",
            y + 4,
            escaped(text)
        );
    }

    pub fn group(&mut self, attributes: &str, draw: impl FnOnce(&mut Self)) {
        self.body += &format!("<g {attributes}>\n");
        draw(self);
        self.body += "</g>\n";
    }

    /// Puts smaller drawings in rows, left to right.
    pub fn panels(&mut self, panels: impl IntoIterator<Item = Self>) {
        let (mut x, mut top) = (0, self.bottom);
        for panel in panels {
            if x > 0 && x + panel.width > self.width {
                (x, top) = (0, self.bottom);
            }
            self.group(&format!("transform=\"translate({x} {top})\""), |canvas| {
                canvas.body += &panel.body
            });
            x += panel.width;
            self.bottom = self.bottom.max(top + panel.bottom);
        }
    }

    pub fn heading(&mut self, text: &str) {
        self.bottom += 14;
        self.paragraph("heading", text);
    }

    pub fn paragraph(&mut self, class: &str, text: &str) {
        let larger = if matches!(class, "title" | "heading") { 1.25 } else { 1.0 };
        let cells = (self.width - 2 * MARGIN) as f64 / (CELL * larger);
        for line in terminal::wrap(text, cells as usize, "") {
            self.text(class, [MARGIN, self.bottom + LINE / 2], &line);
            self.bottom += LINE;
        }
    }

    pub fn section(&mut self, section: &Section) {
        self.heading(&section.heading);
        section.text.iter().for_each(|text| self.paragraph("cell", text));
        section.table.iter().for_each(|table| self.table(table));
    }

    fn table(&mut self, table: &Table) {
        let widths: Vec<i64> =
            table.widths().into_iter().map(|cells| text_width(cells + 2) * 9 / 8).collect();
        self.bottom += 6;
        for (row, line) in table.lines().enumerate() {
            let mut x = MARGIN;
            for (cell, width) in line.iter().zip(&widths) {
                self.text(
                    if row == 0 { "muted" } else { "cell" },
                    [x, self.bottom + LINE / 2],
                    cell,
                );
                x += width;
            }
            self.width = self.width.max(x + MARGIN);
            self.bottom += LINE;
        }
    }
}

fn escaped(text: &str) -> String {
    let Ok(text) = escape(text, Html);
    text.to_string()
}
