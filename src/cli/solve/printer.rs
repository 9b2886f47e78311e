//! Writes answers and refusals, as lines or as JSON, and keeps the exit status.

use std::ffi::OsStr;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::ops::Range;

use serde_json::json;

use super::sequence;
use crate::cli::stated::Truth;
use crate::cli::status::{Status, Stop};
use crate::cli::{console, input};
use crate::drop::Answer;
use crate::notation::Source;
use crate::notation::fault::Fault;
use crate::pickup::Route;
use crate::text::{Lang, list, tr};

/// Later refusals are only counted, so that a bad file does not bury the terminal.
const MOST_REPORTS: usize = 50;

pub enum Solved {
    Sequence(Option<(Answer, Range<u64>)>),
    Length(Option<Answer>),
    Distance(Option<u64>),
    Route(Option<Route>),
}

impl Solved {
    pub fn truth(&self) -> Truth<'_> {
        match self {
            Self::Sequence(found) => Truth::Sequence(found.as_ref().map(|(answer, _)| answer)),
            Self::Length(answer) => Truth::Sequence(answer.as_ref()),
            Self::Distance(distance) => Truth::Distance(*distance),
            Self::Route(route) => Truth::Distance(route.as_ref().map(|route| route.length)),
        }
    }
}

pub struct Printer {
    lang: Lang,
    json: bool,
    out: BufWriter<StdoutLock<'static>>,
    status: Status,
    refusals: usize,
}

impl Printer {
    pub fn new(lang: Lang, json: bool) -> Self {
        let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        Self { lang, json, out, status: Status::Success, refusals: 0 }
    }

    /// Loads an input. One that is refused whole counts as a lone refused case.
    pub fn load(&mut self, given: &OsStr) -> Result<Source, Stop> {
        input::try_load(self.lang, given)?
            .map_err(|refused| self.refuse_all(&refused.0, &refused.1))
    }

    pub fn refuse_all(&mut self, source: &Source, fault: &Fault) -> Stop {
        let written = self.refuse(source, fault, true).and_then(|()| self.out.flush());
        written.map_or_else(Stop::Output, |()| Stop::Reported(Status::Refused))
    }

    pub fn answer(&mut self, solved: &Solved) -> io::Result<()> {
        if self.json {
            let problem = if matches!(solved, Solved::Sequence(_) | Solved::Length(_)) {
                "drop"
            } else {
                "pickup"
            };
            write!(self.out, r#"{{"problem":"{problem}","answer":"#)?;
        }
        match solved {
            Solved::Sequence(None) => self.out.write_all(b"[-1]")?,
            Solved::Sequence(Some((answer, range))) => self.sequence(answer, range.clone())?,
            Solved::Length(answer) => self.number(answer.as_ref().map(Answer::len))?,
            Solved::Distance(distance) => self.number(*distance)?,
            Solved::Route(route) => {
                self.number(route.as_ref().map(|route| route.length))?;
                self.out.write_all(if self.json { br#","route":["# } else { b" [" })?;
                for (index, corner) in route.iter().flat_map(|route| &route.corners).enumerate() {
                    write!(
                        self.out,
                        "{}{}",
                        if index == 0 { "" } else { "," },
                        list([corner.x, corner.y])
                    )?;
                }
                self.out.write_all(b"]")?;
            }
        }
        self.out.write_all(if self.json { b"}\n" } else { b"\n" })
    }

    pub fn refuse(&mut self, source: &Source, fault: &Fault, alone: bool) -> io::Result<()> {
        if self.json {
            let error =
                json!({"code": fault.cause.code(), "message": source.summary(self.lang, fault)});
            writeln!(self.out, "{}", json!({ "error": error }))?;
        } else if !alone {
            self.out.write_all(b"error\n")?;
        }
        self.refusals += 1;
        if self.refusals <= MOST_REPORTS {
            let report = source.report(self.lang, fault);
            self.interject(|| {
                console::line(&report);
                Status::Refused
            })?;
        }
        Ok(())
    }

    /// Flushes, so that a message lands after the line it is about, and keeps its status.
    pub fn interject(&mut self, message: impl FnOnce() -> Status) -> io::Result<()> {
        self.out.flush()?;
        self.status = self.status.max(message());
        Ok(())
    }

    pub fn finish(mut self) -> Result<Status, Stop> {
        self.out.flush()?;
        if self.refusals > MOST_REPORTS {
            let (lang, all) = (self.lang, self.refusals);
            console::error(
                lang,
                &tr!(
                    lang,
                    "{all} were refused, and the first {MOST_REPORTS} are shown: --json gives every cause",
                    "모두 {all}개를 거부했고 처음 {MOST_REPORTS}개만 표시했습니다. 전체 원인은 --json으로 볼 수 있습니다"
                ),
            );
        }
        Ok(self.status)
    }

    fn number(&mut self, number: Option<u64>) -> io::Result<()> {
        let mut digits = itoa::Buffer::new();
        self.out.write_all(number.map_or("-1", |number| digits.format(number)).as_bytes())
    }

    fn sequence(&mut self, answer: &Answer, range: Range<u64>) -> io::Result<()> {
        self.out.write_all(b"[")?;
        sequence::write(&mut self.out, answer, range)?;
        self.out.write_all(b"]")
    }
}
