//! Time that stands still while the command is suspended.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// The time since some fixed moment.
pub fn now() -> Duration {
    START.elapsed()
}
