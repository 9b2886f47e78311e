//! All that the product adds to the pickup solver.

pub mod case;
pub mod contest;
mod generate;
pub mod lesson;
mod mistakes;
mod short_cuts;
mod shrink;
pub mod tables;
pub mod words;
