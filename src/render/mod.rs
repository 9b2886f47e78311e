//! Worked solutions. Each problem tells its story once, as a [`Lesson`], and the terminal, the SVG
//! figure and the page all show that.

pub mod canvas;
pub mod page;
pub mod report;
pub mod terminal;

use crate::text::{Lang, printable, shorten, tr};

pub trait Lesson {
    fn title(&self) -> String;

    /// The arguments, or a summary of them if they are huge.
    fn input(&self) -> String;

    fn answer(&self) -> String;

    /// The steps, with drawings at most `width` columns wide.
    fn sections(&self, width: usize) -> Vec<Section>;

    /// The short form for a counterexample, with the learner's answer if there is one.
    fn sketch(&self, width: usize) -> Vec<Section> {
        self.sections(width)
    }

    /// The sketch as a picture, where its tables do not say it all.
    fn sketch_figure(&self) -> Option<String> {
        None
    }

    /// A whole SVG file.
    fn figure(&self) -> String;

    fn player(&self) -> Player;
}

#[derive(Default)]
pub struct Section {
    pub heading: String,
    pub text: Vec<String>,
    /// In characters, for the terminal alone.
    pub drawing: Vec<String>,
    /// How to read that drawing.
    pub key: Vec<String>,
    pub table: Option<Table>,
}

impl Section {
    pub fn new(heading: String, text: impl IntoIterator<Item = String>) -> Self {
        Self { heading, text: text.into_iter().collect(), ..Self::default() }
    }

    /// The opening of every lesson that the taught method cannot give.
    pub fn outside_contest(lang: Lang, limit: &str, consequence: String) -> Self {
        let passed = tr!(
            lang,
            "This input passes a limit: {limit}.",
            "이 입력은 제한사항을 벗어납니다: {limit}."
        );
        Self::new(
            tr!(lang, "Outside the contest limits", "제한사항 밖의 입력"),
            [passed, consequence],
        )
    }
}

pub struct Table {
    pub headers: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// `headers` are separated by `|`.
    pub fn new(headers: &str, rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        Self {
            headers: headers.split('|').map(str::to_owned).collect(),
            rows: rows.into_iter().collect(),
        }
    }

    fn lines(&self) -> impl Iterator<Item = &Vec<String>> {
        std::iter::once(&self.headers).chain(&self.rows)
    }

    /// Each column's width in terminal cells.
    fn widths(&self) -> Vec<usize> {
        let width = |column: usize| {
            self.lines()
                .filter_map(|line| line.get(column))
                .map(|cell| textwrap::core::display_width(cell))
                .max()
        };
        (0..self.headers.len()).map(|column| width(column).unwrap_or(0)).collect()
    }
}

/// What the page steps through. `assets/player.js` describes the script.
pub struct Player {
    pub stage: String,
    pub script: serde_json::Value,
}

impl Player {
    /// One step for each section, and one for the answer.
    pub fn of_sections(lang: Lang, lesson: &dyn Lesson, stage: Option<canvas::Canvas>) -> Self {
        let answer = shorten(&lesson.answer(), 120);
        let steps = lesson.sections(80).into_iter().map(|section| section.text.join(" "));
        let captions: Vec<String> =
            steps.chain([tr!(lang, "Answer: {answer}", "정답: {answer}")]).collect();
        let stage = stage.map(|stage| stage.finish(&lesson.title())).unwrap_or_default();
        Self { stage, script: serde_json::json!({ "captions": captions }) }
    }
}

/// One labelled part of a check's report.
pub struct Entry {
    pub label: String,
    pub text: String,
    /// Whether it must not be re-wrapped.
    pub verbatim: bool,
}

impl Entry {
    pub fn prose(label: String, text: &str) -> Self {
        Self { label, text: printable(text), verbatim: false }
    }

    pub fn verbatim(label: String, text: &str) -> Self {
        Self { verbatim: true, ..Self::prose(label, text) }
    }
}
