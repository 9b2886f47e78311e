//! Looks for the smallest input on which a solution fails, and for the reason.
//!
//! Cases run in serving processes, which is fast but only raises suspicion: a failure counts once a
//! fresh process has shown it too. Every stage is bounded by a count of runs, so that the load on
//! the machine does not change the result. Time is the last resort, for slow solutions.

pub mod checker;
mod diagnose;
pub mod evidence;
pub mod executor;
pub mod finding;
mod lab;
pub mod mistake;
pub mod problem;
pub mod report;
mod schedule;
pub mod search;
mod shrink;
pub mod theories;
pub mod trial;
