//! A solution's own time: what it spends on a core or asleep, but not what it spends waiting for a core.

use std::time::Duration;

use super::process::{POLL, Usage};

/// A longer gap between readings means that the reader itself was kept waiting.
const LONGEST_GAP: Duration = POLL.saturating_mul(3);
/// Where the system does not say, a process is taken to sleep once it has had no core for so long.
const LONGEST_WAIT: Duration = Duration::from_millis(200);

pub struct Stopwatch {
    started: Duration,
    last_reading: Duration,
    last_progress: Duration,
    /// The most that has been read. Most calls end before the first reading, and never pay for one.
    cpu: Option<Duration>,
    counted: Duration,
}

impl Stopwatch {
    pub fn start(now: Duration) -> Self {
        Self {
            started: now,
            last_reading: now,
            last_progress: now,
            cpu: None,
            counted: Duration::ZERO,
        }
    }

    pub fn is_due(&self, now: Duration) -> bool {
        now - self.last_reading >= POLL
    }

    pub fn record(&mut self, now: Duration, usage: &Usage) {
        let gap = now - std::mem::replace(&mut self.last_reading, now);
        match (self.cpu, usage.cpu) {
            (_, None) => self.counted += gap,
            (None, Some(_)) => self.counted += gap.min(LONGEST_GAP),
            (Some(before), Some(after)) => {
                if after > before {
                    self.counted += after - before;
                    self.last_progress = now;
                }
                if !usage.is_running.unwrap_or(now - self.last_progress < LONGEST_WAIT) {
                    self.counted += gap.min(LONGEST_GAP);
                }
            }
        }
        self.cpu = self.cpu.max(usage.cpu);
    }

    /// Never more than the clock shows, though several threads may be busy.
    pub fn elapsed(&self, now: Duration) -> Duration {
        (self.counted + (now - self.last_reading).min(POLL)).min(now - self.started)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds counted in ten, for a process that gets this share of a core.
    fn counted(share: Option<f64>, is_running: Option<bool>) -> f64 {
        let mut stopwatch = Stopwatch::start(Duration::ZERO);
        for now in (1..=1000).map(|tick| tick * POLL) {
            let cpu = share.map(|share| now.mul_f64(share));
            stopwatch.record(now, &Usage { resident_bytes: 0, cpu, is_running });
        }
        stopwatch.elapsed(1000 * POLL).as_secs_f64().round()
    }

    #[test]
    fn work_and_sleep_count_but_a_wait_for_a_core_does_not() {
        for is_told in [true, false] {
            assert_eq!(counted(Some(0.2), is_told.then_some(true)), 2.0);
            assert_eq!(counted(Some(4.0), is_told.then_some(true)), 10.0);
            assert_eq!(counted(Some(0.0), is_told.then_some(false)), 10.0);
        }
        assert_eq!(counted(None, None), 10.0);
    }
}
