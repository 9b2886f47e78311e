//! Lessons and reports, shown as terminal text, an SVG figure or a page.

pub mod canvas;
pub mod columns;
mod lesson;
pub mod page;
pub mod report;
pub mod terminal;

pub use lesson::{Lesson, Player, Section, Summary, Table};

/// One labelled part of a check's report.
pub struct Entry {
    pub label: String,
    pub text: String,
    /// Whether it must not be re-wrapped.
    pub verbatim: bool,
}

impl Entry {
    pub fn prose(label: String, text: &str) -> Self {
        Self { label, text: text.to_owned(), verbatim: false }
    }

    pub fn verbatim(label: String, text: &str) -> Self {
        Self { verbatim: true, ..Self::prose(label, text) }
    }

    pub fn new_form(&self) -> report::Entry {
        let body = if self.verbatim { report::Body::Verbatim } else { report::Body::Prose };
        report::Entry { label: self.label.clone(), body: body(self.text.clone()) }
    }
}
