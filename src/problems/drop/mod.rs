//! All that the product adds to the drop solver.

pub mod case;
pub mod contest;
mod generate;
pub mod lesson;
mod mistakes;
mod shrink;
pub mod words;
