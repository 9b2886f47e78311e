//! One harness process, and the protocol that every harness speaks.
//!
//! A request is one line of integers on standard input: the length of the right answer (which only
//! C needs), then each argument as `0 value`, `1 length values...` or `2 rows width values...`.
//!
//! Replies share standard output with the solution's prints. Each is the byte 1, a random marker, a
//! kind and a JSON payload, on one line:
//!
//! | Kind | Meaning |
//! |---|---|
//! | `ready` | the harness has started |
//! | `loaded` | the file's top level has run, and `solution` is being called |
//! | `stdin` | standard input was read |
//! | `value`, `opaque` | it returned this value, or something of this type that JSON cannot hold |
//! | `error` | it threw: `[type, trace]` |
//! | `exit`, `memory` | it asked to exit, or ran out of memory |
//! | `absent`, `unavailable` | there is no `solution`, or something it needs is not installed |
//! | `done` | the case is over, with this exit status (negative for a signal) |
//!
//! A harness that cannot give the next case fresh state just exits, and is started again.

use std::hash::BuildHasher;
use std::io::Write;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::capture::{self, Piece, Prints};
use super::language::Launch;
use super::process::{POLL, Supervised};
use super::program::Program;
use super::{interrupt, process, workspace};
use crate::protocol::{Call, Halt, Mode, Outcome, Phase, Run, Setting};
use crate::signature::Argument;

/// A runtime's start is not the solution's time.
const START_UP: Duration = Duration::from_secs(15);

struct Harness {
    process: Supervised,
    frames: Receiver<(String, Value)>,
    prints: Arc<Mutex<Prints>>,
    ready: bool,
}

pub struct Worker<'a> {
    program: &'a Program,
    harness: Option<Harness>,
}

/// What has been heard of the current case.
#[derive(Default)]
struct Heard {
    outcome: Option<Outcome>,
    status: Option<i32>,
    read_stdin: bool,
    loaded: bool,
}

impl<'a> Worker<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self { program, harness: None }
    }

    /// Runs one call. It is `Halt::Stopped` if `abandon` comes true first.
    pub fn run(
        &mut self,
        call: &Call,
        setting: Setting,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Run, Halt> {
        let (Call { arguments, answer_len }, time) = (call, setting.time);
        let mut harness = self
            .harness
            .take()
            .filter(|_| setting.mode == Mode::Serving)
            .map_or_else(|| self.start(setting), Ok)?;
        let words: String =
            arguments.iter().flat_map(Argument::words).map(|word| format!(" {word}")).collect();
        // If the harness is dead, its output says why.
        let _ = harness.process.input().write_all(format!("{answer_len}{words}\n").as_bytes());
        let most_bytes =
            (self.program.workspace.limits.megabytes + self.program.launcher.overhead()) << 20;
        let (mut heard, mut started, mut alive) = (Heard::default(), Instant::now(), true);
        let mut inspected = started;
        while heard.status.is_none() && alive {
            interrupt::check()?;
            match harness.frames.recv_timeout(POLL) {
                Ok((kind, _)) if kind == "ready" => {
                    (harness.ready, started) = (true, Instant::now())
                }
                Ok((kind, payload)) => heard.add(&kind, payload)?,
                Err(RecvTimeoutError::Disconnected) => std::thread::sleep(POLL / 10),
                Err(RecvTimeoutError::Timeout) => {}
            }
            // By the clock, as a solution can keep the frames coming.
            if heard.status.is_some() || inspected.elapsed() < POLL {
                continue;
            }
            inspected = Instant::now();
            if let Some(status) = harness.process.status()? {
                harness.drain(&mut heard)?;
                (heard.status, alive) = (heard.status.or(Some(status)), false);
            } else if abandon() {
                return Err(Halt::Stopped);
            } else if harness.process.resident_bytes() > most_bytes {
                (heard.outcome, alive) = (Some(Outcome::OutOfMemory), false);
            } else if started.elapsed() > if harness.ready { time } else { time + START_UP } {
                (heard.outcome, alive) = (heard.outcome.or(Some(Outcome::TimedOut)), false);
            }
        }
        let run = self.conclude(&harness, heard, started.elapsed(), time)?;
        self.harness = Some(harness).filter(|_| {
            alive && setting.mode == Mode::Serving && run.outcome != Outcome::OutOfMemory
        });
        Ok(run)
    }

    fn conclude(
        &self,
        harness: &Harness,
        heard: Heard,
        elapsed: Duration,
        time: Duration,
    ) -> Result<Run, Halt> {
        let workspace = &self.program.workspace;
        let captured =
            std::mem::take(&mut *harness.prints.lock().unwrap_or_else(PoisonError::into_inner));
        let mut prints = captured.text();
        if !harness.ready && !self.program.launcher.runs_code_first() {
            return Err(Halt::Environment(format!(
                "{}: {prints}",
                self.program.subject.language_title
            )));
        }
        let outcome = match heard.outcome {
            Some(Outcome::Returned { .. }) if elapsed > time => Outcome::TimedOut,
            Some(outcome) => outcome,
            None => {
                let status = heard.status.unwrap_or(0);
                self.program.launcher.explain_death(workspace, status, &mut prints).unwrap_or(
                    match status {
                        0.. => Outcome::Exited(status),
                        _ => Outcome::Crashed {
                            kind: signal_name(-status),
                            trace: signal_name(-status),
                        },
                    },
                )
            }
        };
        let mut line = None;
        let outcome = match outcome {
            Outcome::Crashed { kind, trace } => {
                line = workspace::line_named_in(&trace, &workspace.stored);
                Outcome::Crashed { kind, trace: workspace.in_learners_terms(&trace) }
            }
            other => other,
        };
        let Heard { read_stdin, loaded, .. } = heard;
        Ok(Run {
            outcome,
            prints,
            printed_bytes: captured.total,
            read_stdin,
            phase: if loaded { Phase::Called } else { Phase::Loading },
            line,
            elapsed,
        })
    }

    fn start(&self, setting: Setting) -> Result<Harness, Halt> {
        let marker = format!("m{:x}", std::hash::RandomState::new().hash_one(()));
        let mut command = self.program.launcher.command(
            &self.program.workspace,
            Launch {
                mode: setting.mode,
                own_calls: setting.own_calls,
                may_fork: cfg!(unix)
                    && std::env::var_os("DROPWALK_NO_FORK")
                        .is_none_or(|value| value.is_empty() || value == "0"),
                marker: &marker,
            },
        )?;
        let (process, output) = Supervised::spawn(&mut command)?;
        let ((sender, frames), prints) = (mpsc::sync_channel(64), Arc::<Mutex<Prints>>::default());
        let shared = Arc::clone(&prints);
        let listen = move || {
            capture::split(output, format!("\x01{marker} ").as_bytes(), |piece| match piece {
                Piece::Print(bytes) => {
                    shared.lock().unwrap_or_else(PoisonError::into_inner).add(bytes)
                }
                Piece::Frame(bytes) => {
                    let line = String::from_utf8_lossy(bytes);
                    let (kind, payload) = line.split_once(' ').unwrap_or((&line, ""));
                    let _ = sender
                        .send((kind.to_owned(), serde_json::from_str(payload).unwrap_or_default()));
                }
            });
        };
        std::thread::Builder::new().spawn(listen).map_err(process::failure)?;
        Ok(Harness { process, frames, prints, ready: false })
    }
}

impl Harness {
    /// Hears out a process that has exited. Its children go first, as they may hold the pipe open.
    fn drain(&mut self, heard: &mut Heard) -> Result<(), Halt> {
        self.process.kill();
        while let Ok((kind, payload)) = self.frames.recv_timeout(Duration::from_secs(1)) {
            self.ready |= kind == "ready";
            heard.add(&kind, payload)?;
        }
        Ok(())
    }
}

impl Heard {
    fn add(&mut self, kind: &str, payload: Value) -> Result<(), Halt> {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let status = payload.as_i64().unwrap_or(0) as i32;
        match kind {
            "loaded" => self.loaded = true,
            "stdin" => self.read_stdin = true,
            "done" => self.status = Some(status),
            "value" => {
                self.outcome = Some(Outcome::Returned {
                    len: payload.as_array().map_or(1, |items| items.len() as u64),
                    value: payload,
                })
            }
            "opaque" => self.outcome = Some(Outcome::Opaque(text(&payload))),
            "error" => {
                self.outcome =
                    Some(Outcome::Crashed { kind: text(&payload[0]), trace: text(&payload[1]) })
            }
            "exit" => self.outcome = Some(Outcome::Exited(status)),
            "memory" => self.outcome = Some(Outcome::OutOfMemory),
            "absent" => return Err(Halt::Environment("no solution".to_owned())),
            "unavailable" => {
                return Err(Halt::NotInstalled(
                    text(&payload[1]).lines().last().unwrap_or_default().to_owned(),
                ));
            }
            _ => {}
        }
        Ok(())
    }
}

/// These numbers are the same on every Unix.
fn signal_name(signal: i32) -> String {
    match signal {
        4 => "SIGILL (illegal instruction)".to_owned(),
        6 => "SIGABRT (aborted)".to_owned(),
        8 => "SIGFPE (division by zero)".to_owned(),
        11 => "SIGSEGV (segmentation fault)".to_owned(),
        _ => format!("signal {signal}"),
    }
}
