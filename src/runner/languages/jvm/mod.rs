//! What Java and Kotlin share: the JDK, and a harness that loads their classes.

use std::path::PathBuf;
use std::process::Command;

use crate::protocol::{Function, Halt, Mode, Request};
use crate::runner::error::Error;
use crate::runner::language::{Built, Launch, Launcher};
use crate::runner::process::Finished;
use crate::runner::tool::Tool;
use crate::runner::workspace::Workspace;

const JDK: [&str; 3] =
    ["apt install default-jdk", "brew install openjdk", "winget install Microsoft.OpenJDK.21"];

pub static JAVAC: Tool = Tool {
    variable: "DROPWALK_JAVAC",
    names: &["javac"],
    version_flag: "-version",
    product: "JDK",
    packages: JDK,
};
pub static JAVA: Tool = Tool {
    variable: "DROPWALK_JAVA",
    names: &["java"],
    version_flag: "-version",
    product: "JDK",
    packages: JDK,
};

/// A quick start, no statistics file in the system's temporary folder, and UTF-8 messages.
pub const TOOL_OPTIONS: [&str; 5] = [
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:+UseSerialGC",
    "-J-XX:-UsePerfData",
    "-J-Dfile.encoding=UTF-8",
    "-J-Duser.language=en",
];

pub fn javac(workspace: &Workspace, folder: &str) -> Result<Command, Error> {
    workspace.make_folder(folder)?;
    let mut command = workspace.command(JAVAC.find()?.path);
    command.args(TOOL_OPTIONS).args(["-encoding", "UTF-8", "-cp", folder, "-d", folder]);
    Ok(command)
}

/// Compiles the harness while `compile` writes the learner's `classes`, a folder or a jar.
pub fn with_harness(
    workspace: &Workspace,
    mut compile: Command,
    classes: &'static str,
    request: Request,
    functions: &[Function],
) -> Result<Built, Error> {
    workspace.write("DropwalkHarness.java", include_str!("DropwalkHarness.java"))?;
    let mut harness = javac(workspace, "harness")?;
    let rejected = |finished: &Finished| finished.output.contains(": error: ");
    std::thread::scope(|scope| {
        let beside = scope.spawn(|| workspace.must_run(harness.arg("DropwalkHarness.java")));
        let compiled = workspace.compile(&mut compile, rejected);
        beside.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        compiled
    })?;
    let java = JAVA.find()?;
    Ok(Built {
        launcher: Box::new(Jvm { java: java.path, classes }),
        choice: request.choose(functions)?,
        runtime: java.version,
        has_own_calls: false,
        caveats: Vec::new(),
    })
}

struct Jvm {
    java: PathBuf,
    classes: &'static str,
}

impl Launcher for Jvm {
    fn command(
        &self,
        workspace: &Workspace,
        Launch { mode, marker, .. }: Launch,
    ) -> Result<Command, Halt> {
        let mut command = workspace.command(&self.java);
        command.args([
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:-OmitStackTraceInFastThrow",
            "-Dfile.encoding=UTF-8",
            "-Djava.io.tmpdir=.",
        ]);
        if mode == Mode::Serving {
            // Classes live for one case, too briefly to repay the optimising compiler.
            command.arg("-XX:TieredStopAtLevel=1");
        }
        let class_path =
            format!("harness{}{}", if cfg!(windows) { ';' } else { ':' }, self.classes);
        command.arg(format!("-Xmx{}m", workspace.limits.megabytes));
        command.args(["-cp", &class_path, "DropwalkHarness", marker, self.classes]);
        Ok(command)
    }

    fn overhead(&self) -> u64 {
        256
    }
}
