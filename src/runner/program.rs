//! A solution, built in a folder that lasts as long as it does.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use tempfile::TempDir;

use super::process::{self, Finished};
use super::{Error, Signature, Solution};

const BUILD_TIME: Duration = Duration::from_secs(300);

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// One process serves many cases, each from fresh state.
    Serving,
    /// A new process for one case, with every check and full traces.
    Fresh,
    /// The same, but as fast and small as the site would run it.
    Timed,
}

impl Mode {
    pub(super) fn word(self) -> &'static str {
        if self == Self::Serving { "serve" } else { "once" }
    }
}

/// What a language's build step leaves behind.
pub(super) trait Built: Send + Sync {
    /// The harness's command line. Its protocol lines start with `marker`.
    fn command(&self, workspace: &Workspace, mode: Mode, marker: &str) -> Result<Command, Error>;

    /// Memory that the runtime takes beside the solution's, in megabytes.
    fn overhead(&self) -> u64 {
        0
    }

    /// Whether `Timed` runs differ from `Fresh` ones.
    fn is_sanitized(&self) -> bool {
        false
    }
}

pub(super) struct Workspace {
    folder: TempDir,
    pub solution: Solution,
    /// The name of the UTF-8 copy that the tools see.
    pub stored: String,
    pub limits: Limits,
}

impl Workspace {
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        Ok(std::fs::write(self.path(name), text)?)
    }

    /// A command that works, and keeps its temporary files, inside the folder.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.path())
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder.path())));
        if cfg!(target_os = "linux") {
            // Otherwise the JVM cannot name a file after a Korean package.
            command.env("LC_ALL", "C.UTF-8");
        }
        command
    }

    pub fn run(&self, command: &mut Command) -> Result<Finished, Error> {
        process::run_to_end(command, BUILD_TIME)
    }

    /// Runs a step that only a broken toolchain can fail.
    pub fn must_run(&self, command: &mut Command) -> Result<(), Error> {
        let finished = self.run(command)?;
        if finished.code == 0 { Ok(()) } else { Err(finished.environment_error(command)) }
    }

    /// Runs a step on the learner's code. `is_their_fault` tells a rejection from a broken tool.
    pub fn compile(
        &self,
        command: &mut Command,
        is_their_fault: fn(&Finished) -> bool,
    ) -> Result<(), Error> {
        match self.run(command)? {
            finished if finished.code == 0 => Ok(()),
            finished if is_their_fault(&finished) => {
                Err(Error::Build(self.in_learners_terms(&finished.output)))
            }
            finished => Err(finished.environment_error(command)),
        }
    }

    /// A tool's message, with the learner's own file in place of the copy.
    pub fn in_learners_terms(&self, message: &str) -> String {
        let folder = self.folder.path();
        let spellings = [folder.canonicalize().unwrap_or(folder.to_owned()), folder.to_owned()];
        let strip = |message: String, folder: &PathBuf| {
            message.replace(&*folder.join("").to_string_lossy(), "")
        };
        spellings
            .iter()
            .fold(message.to_owned(), strip)
            .replace(&self.stored, &self.solution.name)
            .trim_end()
            .to_owned()
    }
}

/// How many programs exist. Orphans are ended with the last, when no child can be a live harness.
static PROGRAMS: AtomicUsize = AtomicUsize::new(0);

pub struct Program {
    pub(super) workspace: Workspace,
    pub(super) built: Box<dyn Built>,
}

impl Program {
    pub fn build(
        solution: Solution,
        signature: &'static Signature,
        limits: Limits,
    ) -> Result<Self, Error> {
        let stored = solution.language.stored_name(&solution);
        let folder = tempfile::Builder::new()
            .prefix("dropwalk-")
            .tempdir_in(std::path::absolute(std::env::temp_dir())?)?;
        let workspace = Workspace { folder, solution, stored, limits };
        workspace.write(&workspace.stored, &workspace.solution.text)?;
        let built = workspace.solution.language.build(&workspace, signature)?;
        PROGRAMS.fetch_add(1, Ordering::Relaxed);
        Ok(Self { workspace, built })
    }

    pub fn solution(&self) -> &Solution {
        &self.workspace.solution
    }

    pub fn limits(&self) -> Limits {
        self.workspace.limits
    }

    pub fn is_sanitized(&self) -> bool {
        self.built.is_sanitized()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if PROGRAMS.fetch_sub(1, Ordering::Relaxed) == 1 {
            process::end_orphans();
        }
    }
}
