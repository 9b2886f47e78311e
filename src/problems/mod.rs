//! The problems, a folder each, and the one list of them.

pub mod answer;
pub mod drop;
pub mod entry;
pub mod pickup;
pub mod reading;
pub mod solver;

use entry::Entry;

pub static PROBLEMS: &[Entry] = &[
    Entry::of::<drop::case::Drop, drop::input::DropCase>(),
    Entry::of::<pickup::case::Pickup, pickup::input::PickupCase>(),
];

pub fn names() -> Vec<&'static str> {
    PROBLEMS.iter().map(|problem| problem.name).collect()
}
