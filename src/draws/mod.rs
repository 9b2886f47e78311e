//! Generators that only draw from a recorded source, and the one shrinker of those draws.
//!
//! A case is shrunk by editing its draws and running its generator again, so a shrunk case is as
//! legal as a drawn one.

mod generator;
mod lean;
mod source;

pub use generator::{Drawn, LARGE};
pub use source::Source;
