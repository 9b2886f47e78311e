//! The problems, a folder each.

pub mod case;
pub mod drop;
pub mod pickup;
