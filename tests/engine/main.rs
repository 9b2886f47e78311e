//! The engine with no process and no clock: `check` against a fake executor, and the layout.

mod causes;
mod draws;
mod fake;
mod identify;
mod kit;
mod layout;
mod pages;
mod search;
mod toy;
