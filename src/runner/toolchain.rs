//! Picks, among the programs that might be a tool, the first that works.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::error::Error;
use super::process;
use super::tool::Tool;
use crate::protocol::Halt;

const PROBE_TIME: Duration = Duration::from_secs(60);

pub struct Found {
    pub path: PathBuf,
    /// Such as `gcc (Debian 12.2.0-14) 12.2.0`.
    pub version: String,
}

impl Tool {
    /// The first candidate that can tell its version.
    pub(super) fn find(&'static self) -> Result<Found, Error> {
        self.first_that_works(None, |path| self.identify(path))
    }

    /// Fails as a broken tool does if the program cannot tell its version.
    pub(super) fn identify(&self, path: &Path) -> Result<Found, Error> {
        let mute = || Halt::Environment(format!("{} tells no version", path.display()));
        Ok(Found { path: path.to_owned(), version: self.version_of(path)?.ok_or_else(mute)? })
    }

    /// Gives the candidates real work in turn, which saves a slow tool a start to ask its version.
    /// One that fails with `Halt::Environment` is passed over.
    pub(super) fn first_that_works<T>(
        &'static self,
        beside: Option<PathBuf>,
        mut work: impl FnMut(&Path) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut failures = Vec::new();
        for path in self.candidates(beside) {
            match work(&path) {
                Err(Error::Halt(failure @ Halt::Environment(_))) => failures.push((path, failure)),
                outcome => return outcome,
            }
        }
        // A stub's complaint would only mislead.
        for (path, failure) in failures {
            if self.version_of(&path)?.is_some() {
                return Err(failure.into());
            }
        }
        Err(Error::MissingTool(self))
    }

    /// The first line with a version that it prints about itself, or `None` if it does not run.
    fn version_of(&self, path: &Path) -> Result<Option<String>, Halt> {
        let output =
            match process::run_to_end(Command::new(path).arg(self.version_flag), PROBE_TIME) {
                Ok(finished) if finished.code == 0 => finished.output,
                Err(Halt::Stopped) => return Err(Halt::Stopped),
                _ => return Ok(None),
            };
        let has_digit = |line: &&str| line.contains(|c: char| c.is_ascii_digit());
        let Some(line) = output.lines().filter(|line| !line.contains("Picked up ")).find(has_digit)
        else {
            return Ok(None);
        };
        let number = line.trim_start_matches('v');
        Ok(Some(if number.starts_with(|c: char| c.is_ascii_digit()) {
            format!("{} {number}", self.product)
        } else {
            line.trim_start_matches("info: ").to_owned()
        }))
    }
}
