//! What passes between a check and a learner's program, whether that runs in a process or a browser.

mod choice;
mod run;

pub use choice::{Choice, Function, Request, USUAL_NAME, Undecided};
pub use run::{Call, Caveat, Halt, Limits, Mode, Outcome, Phase, Run, Setting, Subject};
