//! Ctrl-C only sets a flag. Every wait polls it and unwinds, so that destructors clean up.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Error;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Takes over Ctrl-C, and the termination and hang-up signals.
pub fn catch() -> Result<(), Error> {
    super::process::adopt_orphans();
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
        .map_err(|error| Error::Environment(error.to_string()))
}

pub fn check() -> Result<(), Error> {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
}
