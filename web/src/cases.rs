//! The cases that the page offers: the official examples, and the essential ones.

use dropwalk::check::report::form;
use dropwalk::problems::PROBLEMS;
use dropwalk::render::page::report_fragment;
use dropwalk::render::report::{Entry, Report};
use serde_json::{Map, Value};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::language::lang_of;

pub fn problem_named(name: &str) -> Result<usize, JsError> {
    let place = PROBLEMS.iter().position(|problem| problem.name == name);
    place.ok_or_else(|| JsError::new("no such problem"))
}

/// By problem, as they would be typed.
#[wasm_bindgen]
pub fn examples() -> String {
    let mut examples = Map::new();
    for problem in PROBLEMS {
        let mut texts = Vec::new();
        for mut record in problem.checker.examples() {
            record.shift_remove("result");
            texts.push(record.values().map(Value::to_string).collect::<Vec<_>>().join(", "));
        }
        examples.insert(problem.name.to_owned(), texts.into());
    }
    Value::from(examples).to_string()
}

/// For each: why it matters, and the site's form with its Copy buttons.
#[wasm_bindgen]
pub fn essentials(problem: &str, lang: &str) -> Result<Vec<String>, JsError> {
    let lang = lang_of(lang);
    let mut fragments = Vec::new();
    for mut record in PROBLEMS[problem_named(problem)?].checker.essential(lang) {
        let [why, result] =
            ["why", "result"].map(|key| record.shift_remove(key).unwrap_or_default());
        let headline = why.as_str().unwrap_or_default().to_owned();
        let entries = vec![Entry { label: String::new(), body: form(&record, &result) }];
        let report = Report { headline, passed: true, entries, lesson: None };
        fragments.push(report_fragment(lang, &report));
    }
    Ok(fragments)
}
