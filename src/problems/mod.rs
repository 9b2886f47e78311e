//! The problems, a folder each, and the one list of them.

pub mod answer;
pub mod drop;
pub mod entry;
pub mod identify;
pub mod pickup;
pub mod reading;
pub mod solver;
pub mod typed;

use entry::Entry;

use crate::check::problem::Problem;

/// Those whose cases are read in any form, solved at any size, and explained.
pub static PROBLEMS: &[Entry] =
    &[Entry::of::<drop::case::Drop>(), Entry::of::<pickup::case::Pickup>()];

/// Those that `check` and `gen` know with no help.
pub fn built_in() -> Vec<Problem<'static>> {
    vec![typed::problem::<drop::input::DropCase>(), typed::problem::<pickup::input::PickupCase>()]
}

/// By its name in JSON.
pub fn named(name: &str) -> Option<Problem<'static>> {
    built_in().into_iter().find(|problem| problem.name == name)
}

pub fn names() -> Vec<&'static str> {
    PROBLEMS.iter().map(|problem| problem.name).collect()
}
