//! From pasted text to what the Explore view shows.

use anstream::adapter::strip_str;
use dropwalk::notation::Source;
use dropwalk::notation::fault::Fault;
use dropwalk::problems::PROBLEMS;
use dropwalk::problems::reading::{Case, read};
use dropwalk::render::page::lesson_fragment;
use dropwalk::text::Lang;
use serde::Serialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::board::{Drawing, drawing};
use crate::language::lang_of;

/// So many values of an answer stand in the list of cases, and beside the chosen one.
const LISTED_VALUES: usize = 8;
const SHOWN_VALUES: usize = 100;

#[derive(Default, Serialize)]
struct Explored {
    answers: Vec<Option<String>>,
    answer: String,
    fault: String,
    notes: Vec<String>,
    lesson: String,
    drawing: Option<Drawing>,
}

/// Answers every case in `text`, and explains the one at `chosen`.
#[wasm_bindgen]
pub fn explore(text: &str, chosen: usize, lang: &str) -> Result<String, JsError> {
    let (lang, source) = (lang_of(lang), Source::new(text.to_owned(), None));
    let mut explored = Explored::default();
    let skipped = read(text, PROBLEMS, |case| {
        if explored.answers.len() == chosen
            && let Err(fault) = case.clone().and_then(|case| explored.explain(lang, &source, case))
        {
            explored.fault = strip_str(&source.report(lang, &fault)).to_string();
        }
        let answer = case.and_then(|case| case.solve(false));
        explored.answers.push(answer.ok().map(|answer| answer.abridged(LISTED_VALUES)));
    });
    explored.notes.extend(source.notes(lang, &skipped));
    Ok(serde_json::to_string(&explored)?)
}

impl Explored {
    fn explain(&mut self, lang: Lang, source: &Source, case: Case) -> Result<(), Fault> {
        self.drawing = drawing(&case.arguments());
        if let Some(lesson) = case.lesson(lang).ok().or_else(|| case.lesson_of_fault(lang)) {
            self.lesson = lesson_fragment(lang, &*lesson);
        }
        let answer = case.clone().solve(false)?;
        self.answer = answer.abridged(SHOWN_VALUES);
        if let Some(stated) = &case.stated {
            self.notes.extend(answer.disagreement(lang, source, stated));
        }
        if let Err(limit) = case.within_contest() {
            self.notes.push(source.cause(lang, &limit));
        }
        Ok(())
    }
}
