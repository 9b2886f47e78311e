//! What the interpreted languages share: a harness script that also checks the syntax.

use std::path::PathBuf;
use std::process::Command;

use crate::runner::program::{Built, Workspace};
use crate::runner::{Error, Mode};

/// The harnesses exit with this when the file does not parse.
const BUILD_ERROR: i32 = 65;

pub struct Script {
    pub interpreter: PathBuf,
    /// The interpreter's options, ending with the harness's name.
    pub options: Vec<String>,
    pub variables: &'static [(&'static str, &'static str)],
    pub overhead: u64,
}

impl Script {
    pub fn checked(self, workspace: &Workspace) -> Result<Box<dyn Built>, Error> {
        workspace.compile(&mut self.invocation(workspace, "build", "unused"), |finished| {
            finished.code == BUILD_ERROR
        })?;
        Ok(Box::new(self))
    }

    fn invocation(&self, workspace: &Workspace, mode: &str, marker: &str) -> Command {
        let mut command = workspace.command(&self.interpreter);
        command.envs(self.variables.iter().copied()).args(&self.options);
        command.args([marker, mode, &workspace.stored]).arg(&workspace.solution.folder);
        command
    }
}

impl Built for Script {
    fn command(&self, workspace: &Workspace, mode: Mode, marker: &str) -> Result<Command, Error> {
        Ok(self.invocation(workspace, mode.word(), marker))
    }

    fn overhead(&self) -> u64 {
        self.overhead
    }
}
