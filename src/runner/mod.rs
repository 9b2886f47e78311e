//! Builds a learner's file and runs its `solution`. It knows signatures and values, never problems.

mod capture;
mod error;
pub mod interrupt;
mod languages;
mod process;
mod program;
mod sanitizer;
mod source;
mod toolchain;
mod worker;

use crate::signature::{Argument, Signature, Type};
pub use error::Error;
pub use languages::Language;
pub use program::{Limits, Mode, Program};
pub use source::Solution;
pub use toolchain::Tool;
pub use worker::{Outcome, Run, Worker};
