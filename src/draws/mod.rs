//! Generators that only draw from a recorded source, and the one shrinker of those draws.
//!
//! A case is shrunk by editing its draws and running its generator again, so a shrunk case is as
//! legal as a drawn one.

mod edit;
mod generator;
mod lean;
mod loops;
mod passes;
mod shrinker;
mod source;

pub use generator::{Drawn, LARGE};
pub use shrinker::{DrawShrinker, Replay};
pub use source::Source;
