//! Lessons and reports as one HTML file that needs nothing else.

use askama::Template;

use super::report::{Body, Report, Row};
use super::{Entry, Lesson, Player, Section, canvas};
use crate::text::{Lang, tr};

/// Sections are asked for at this width, though the page shows none of their drawings.
const WIDTH: usize = 80;

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    lang: Lang,
    title: String,
    entries: &'a [Entry],
    sketch: Vec<Section>,
    sketch_figure: Option<String>,
    worked: Option<Worked>,
}

struct Worked {
    input: String,
    answer: String,
    sections: Vec<Section>,
    player: Player,
}

impl Worked {
    fn new(lesson: &dyn Lesson) -> Self {
        Self {
            input: lesson.input(),
            answer: lesson.answer(),
            sections: lesson.sections(WIDTH),
            player: lesson.player(),
        }
    }
}

struct Words {
    worked: String,
    answer: String,
    back: String,
    forward: String,
    play: String,
    pause: String,
    step: String,
    keys: String,
}

impl Page<'_> {
    const STYLES: [&'static str; 2] = [canvas::STYLE, include_str!("assets/page.css")];
    const SCRIPT: &'static str = include_str!("assets/player.js");

    fn words(&self) -> Words {
        let lang = self.lang;
        Words {
            worked: tr!(lang, "The worked solution", "풀이 과정"),
            answer: tr!(lang, "Answer", "정답"),
            back: tr!(lang, "Back", "이전"),
            forward: tr!(lang, "Next", "다음"),
            play: tr!(lang, "Play", "재생"),
            pause: tr!(lang, "Pause", "정지"),
            step: tr!(lang, "Step", "단계"),
            keys: tr!(
                lang,
                "The left and right arrow keys step; Home and End jump.",
                "좌우 방향키로 한 단계씩, Home과 End 키로 처음과 끝으로 이동합니다."
            ),
        }
    }
}

pub fn lesson(lang: Lang, lesson: &dyn Lesson) -> String {
    let worked = Some(Worked::new(lesson));
    Page {
        lang,
        title: lesson.title(),
        entries: &[],
        sketch: Vec::new(),
        sketch_figure: None,
        worked,
    }
    .to_string()
}

pub fn report(lang: Lang, report: &Report) -> String {
    let entries: Vec<Entry> = report.entries.iter().map(flattened).collect();
    old_report(lang, &report.headline, &entries, report.lesson.as_deref())
}

/// A class's reports, under a table that has one of `rows` for each.
pub fn reports(lang: Lang, rows: &[Row], reports: &[Report]) -> String {
    let mut entries = Vec::new();
    for (row, report) in rows.iter().zip(reports) {
        entries.push(Entry::prose(row.file.clone(), &report.headline));
        entries.extend(report.entries.iter().map(flattened));
    }
    old_report(lang, "dropwalk check", &entries, None)
}

fn flattened(entry: &super::report::Entry) -> Entry {
    let label = entry.label.clone();
    match &entry.body {
        Body::Prose(text) => Entry::prose(label, text),
        Body::Cause { advice, name, .. } => Entry::prose(label, &format!("{advice} [{name}]")),
        Body::Verbatim(text) | Body::Value { text, .. } => Entry::verbatim(label, text),
        Body::Form(fields) => {
            let lines = fields.iter().map(|(name, value)| format!("{name:<11}{value}\n"));
            Entry::verbatim(label, &lines.collect::<String>())
        }
        Body::Crash { exception, trace, .. } => {
            Entry::verbatim(label, &format!("{exception}\n{trace}"))
        }
    }
}

pub fn old_report(
    lang: Lang,
    headline: &str,
    entries: &[Entry],
    lesson: Option<&dyn Lesson>,
) -> String {
    let sketch = lesson.map(|lesson| lesson.sketch(WIDTH)).unwrap_or_default();
    let sketch = sketch.into_iter().filter(|section| section.table.is_some()).collect();
    let sketch_figure = lesson.and_then(Lesson::sketch_figure);
    Page {
        lang,
        title: headline.to_owned(),
        entries,
        sketch,
        sketch_figure,
        worked: lesson.map(Worked::new),
    }
    .to_string()
}
