//! What the interpreted languages share: a harness script that also checks the syntax.

use std::path::PathBuf;
use std::process::Command;

use crate::protocol::{Function, Halt, Mode, Request};
use crate::runner::error::Error;
use crate::runner::language::{Built, Launch, Launcher};
use crate::runner::workspace::Workspace;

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
    pub fn build(
        self,
        workspace: &Workspace,
        request: Request,
        functions: &[Function],
        runtime: String,
    ) -> Result<Built, Error> {
        workspace.compile(&mut self.invocation(workspace, "build", "unused"), |finished| {
            finished.code == BUILD_ERROR
        })?;
        let choice = request.choose(functions)?;
        Ok(Built {
            launcher: Box::new(self),
            choice,
            runtime,
            has_own_calls: false,
            caveats: Vec::new(),
        })
    }

    fn invocation(&self, workspace: &Workspace, mode: &str, marker: &str) -> Command {
        let mut command = workspace.command(&self.interpreter);
        command.envs(self.variables.iter().copied()).args(&self.options);
        command.args([marker, mode, &workspace.stored]).arg(&workspace.source.folder);
        command
    }
}

impl Launcher for Script {
    fn command(&self, workspace: &Workspace, launch: Launch) -> Result<Command, Halt> {
        let mode = if launch.mode == Mode::Serving { "serve" } else { "once" };
        Ok(self.invocation(workspace, mode, launch.marker))
    }

    fn overhead(&self) -> u64 {
        self.overhead
    }
}
