//! Takes over the signals that would end the command before it has cleaned up.

use super::{interrupt, process};
use crate::protocol::Halt;

/// Call it once, before the first build.
pub fn catch_signals() -> Result<(), Halt> {
    process::adopt_orphans();
    ctrlc::set_handler(interrupt::interrupt).map_err(process::failure)
}
