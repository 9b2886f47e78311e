//! The cases that the page offers: the official examples, and the essential ones.

use dropwalk::check::report::{form, words};
use dropwalk::problems::{self, PROBLEMS};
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
    for problem in problems::explained() {
        let texts = problem.examples.iter().map(|case| words::input(&case.arguments));
        examples.insert(problem.name, texts.collect());
    }
    Value::from(examples).to_string()
}

/// For each: why it matters, and the site's form with its Copy buttons.
#[wasm_bindgen]
pub fn essentials(problem: &str, lang: &str) -> Result<Vec<String>, JsError> {
    let lang = lang_of(lang);
    let mut fragments = Vec::new();
    let problem = problems::built_in().swap_remove(problem_named(problem)?);
    for (case, headline) in problem.explainer.iter().flat_map(|known| known.essential(lang)) {
        let record = problem.signature.named(&case.arguments);
        let result = case.expected.map(|answer| answer.json()).unwrap_or_default();
        let entries = vec![Entry { label: String::new(), body: form(&record, &result) }];
        let report = Report { headline, passed: true, entries, ..Report::default() };
        fragments.push(report_fragment(lang, &report));
    }
    Ok(fragments)
}
