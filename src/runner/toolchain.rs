//! Finds compilers and interpreters.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use super::{Error, process};

#[derive(Debug)]
pub struct Tool {
    /// The environment variable that overrides the search.
    pub variable: &'static str,
    /// Program names, the preferred one first.
    pub names: &'static [&'static str],
    pub version_flag: &'static str,
    /// What provides it: in words, then with apt, Homebrew and winget.
    pub product: &'static str,
    pub packages: [&'static str; 3],
}

impl Tool {
    /// What the variable is set to, if anything.
    pub fn setting(&self) -> Option<PathBuf> {
        std::env::var_os(self.variable).filter(|value| !value.is_empty()).map(PathBuf::from)
    }

    pub fn find(&'static self) -> Result<PathBuf, Error> {
        let found = match self.setting() {
            Some(setting) => which::which(setting).ok(),
            None => self.names.iter().find_map(|name| which::which(name).ok()),
        };
        // Absolute, since it is run from another folder.
        Ok(std::path::absolute(found.ok_or(Error::MissingTool(self))?)?)
    }

    /// The first line that it prints about itself, or `None` if it does not run.
    pub fn version(&'static self) -> Result<Option<String>, Error> {
        let mut command = Command::new(self.find()?);
        let finished =
            process::run_to_end(command.arg(self.version_flag), Duration::from_secs(60))?;
        let line = finished.output.lines().find(|line| line.contains(|c: char| c.is_ascii_digit()));
        Ok(line
            .filter(|_| finished.code == 0)
            .map(|line| line.trim_start_matches("info: ").to_owned()))
    }

    /// The command that installs it on this system.
    pub fn install_hint(&self) -> &'static str {
        self.packages[if cfg!(target_os = "macos") { 1 } else { 2 * usize::from(cfg!(windows)) }]
    }
}
