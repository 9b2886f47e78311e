//! One harness process, and how it is spoken to.
//!
//! A request is one line of integers on standard input: the length of the right answer (which only
//! C needs), then each argument as `0 value`, `1 length values...` or `2 rows width values...`.
//!
//! Replies share standard output with the solution's prints. Each is one line: the byte 1, a random
//! marker, a kind and a JSON payload, with spaces between. `protocol::Transcript` and
//! `protocol::Survey` list the kinds.
//!
//! A harness that cannot give the next call fresh state exits instead of replying `done`, and is
//! started again.

use std::hash::BuildHasher;
use std::io::Write;
use std::process::Command;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::capture::{self, Piece};
use super::process::{self, POLL, Supervised};
use super::stopwatch::Stopwatch;
use super::{clock, interrupt};
use crate::protocol::{Call, Halt, Transcript};
use crate::value::Value;

/// A runtime's start is not the solution's time.
const START_UP: Duration = Duration::from_secs(15);
/// How long the output of a dead process is awaited. One that left the group may hold the pipe open.
const LAST_WORDS: Duration = Duration::from_secs(2);

pub struct Session {
    process: Supervised,
    ear: Arc<Ear>,
    is_ready: bool,
}

/// Shared with the thread that reads the output.
#[derive(Default)]
struct Ear {
    heard: Mutex<Heard>,
    changed: Condvar,
}

#[derive(Default)]
struct Heard {
    transcript: Transcript,
    is_closed: bool,
}

/// What a harness may use while it is listened to.
pub struct Allowance {
    pub time: Duration,
    pub megabytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The call ended with this status, and the harness awaits the next.
    Done(i32),
    Died(i32),
    TimedOut,
    OutOfMemory,
}

pub struct Hearing {
    pub transcript: Transcript,
    pub ending: Ending,
    /// Whether the harness got as far as starting.
    pub was_ready: bool,
    pub elapsed: Duration,
}

/// For a harness to start its replies with.
pub fn new_marker() -> String {
    format!("m{:x}", std::hash::RandomState::new().hash_one(()))
}

/// As a request spells it: the depth, the dimensions, then the numbers.
fn words(value: &Value) -> Vec<i64> {
    let Some(items) = value.items() else { return vec![0, value.whole_number().unwrap_or(0)] };
    let numbers =
        |items: &[Value]| items.iter().filter_map(Value::whole_number).collect::<Vec<_>>();
    match items.first().and_then(Value::items) {
        None => [vec![1, items.len() as i64], numbers(items)].concat(),
        Some(row) => [2, items.len() as i64, row.len() as i64]
            .into_iter()
            .chain(items.iter().filter_map(Value::items).flat_map(numbers))
            .collect(),
    }
}

impl Session {
    pub fn start(command: &mut Command, marker: &str) -> Result<Self, Halt> {
        let (process, output) = Supervised::spawn(command)?;
        let (ear, opening) = (Arc::<Ear>::default(), format!("\x01{marker} "));
        let shared = Arc::clone(&ear);
        let read = move || {
            capture::split(output, opening.as_bytes(), |piece| shared.take(piece));
            shared.lock().is_closed = true;
            shared.changed.notify_all();
        };
        std::thread::Builder::new().spawn(read).map_err(process::failure)?;
        Ok(Self { process, ear, is_ready: false })
    }

    pub fn send(&mut self, call: &Call) {
        let words = call.arguments.iter().flat_map(words);
        let words: String = words.map(|word| format!(" {word}")).collect();
        let answer_len = call.expected.as_ref().and_then(Value::items).map_or(1, <[Value]>::len);
        // If the harness is dead, its output says why.
        let _ = self.process.input().write_all(format!("{}{words}\n", answer_len).as_bytes());
    }

    /// Waits for a call, or the harness, to end. It is `Halt::Stopped` once `gives_up`, which is
    /// told the time so far.
    pub fn listen(
        &mut self,
        allowance: &Allowance,
        gives_up: &dyn Fn(Duration) -> bool,
    ) -> Result<Hearing, Halt> {
        let mut stopwatch = Stopwatch::start(clock::now());
        let ending = loop {
            interrupt::check()?;
            let (has_started, status) = self.await_news();
            let now = clock::now();
            if has_started && !self.is_ready {
                (self.is_ready, stopwatch) = (true, Stopwatch::start(now));
            }
            if let Some(status) = status {
                break Ending::Done(status);
            }
            if let Some(status) = self.process.status()? {
                break Ending::Died(status);
            }
            if !stopwatch.is_due(now) {
                continue;
            }
            let usage = self.process.usage();
            stopwatch.record(now, &usage);
            let time = if self.is_ready { allowance.time } else { allowance.time + START_UP };
            if gives_up(stopwatch.elapsed(now)) {
                return Err(Halt::Stopped);
            } else if usage.resident_bytes >> 20 > allowance.megabytes {
                break Ending::OutOfMemory;
            } else if stopwatch.elapsed(now) > time {
                break Ending::TimedOut;
            }
        };
        let elapsed = stopwatch.elapsed(clock::now());
        if !matches!(ending, Ending::Done(_)) {
            self.hear_out();
        }
        let transcript = std::mem::take(&mut self.ear.lock().transcript);
        Ok(Hearing { was_ready: self.is_ready || transcript.is_ready, transcript, ending, elapsed })
    }

    /// Waits briefly. It tells whether `ready` has been heard, and the status if `done` has.
    fn await_news(&self) -> (bool, Option<i32>) {
        let heard = self.ear.lock();
        let was_closed = heard.is_closed;
        // A process that has closed its output is about to end.
        let patience = if was_closed { POLL / 20 } else { POLL };
        let heard = self.ear.wait(heard, patience, |heard| {
            let has_just_started = heard.transcript.is_ready && !self.is_ready;
            has_just_started || heard.transcript.status.is_some() || heard.is_closed != was_closed
        });
        (heard.transcript.is_ready, heard.transcript.status)
    }

    /// Its children are ended first, as they may hold the pipe open.
    fn hear_out(&mut self) {
        self.process.kill();
        drop(self.ear.wait(self.ear.lock(), LAST_WORDS, |heard| heard.is_closed));
    }
}

impl Ear {
    fn lock(&self) -> MutexGuard<'_, Heard> {
        self.heard.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait<'a>(
        &self,
        heard: MutexGuard<'a, Heard>,
        patience: Duration,
        is_news: impl Fn(&Heard) -> bool,
    ) -> MutexGuard<'a, Heard> {
        let waited = self.changed.wait_timeout_while(heard, patience, |heard| !is_news(heard));
        waited.unwrap_or_else(PoisonError::into_inner).0
    }

    fn take(&self, piece: Piece) {
        match piece {
            Piece::Print(bytes) => self.lock().transcript.prints.add(bytes),
            Piece::Frame(bytes) => {
                let line = String::from_utf8_lossy(bytes);
                let (kind, payload) = line.split_once(' ').unwrap_or((&line, ""));
                self.lock().transcript.hear(kind, payload);
                if ["ready", "done"].contains(&kind) {
                    self.changed.notify_all();
                }
            }
        }
    }
}
