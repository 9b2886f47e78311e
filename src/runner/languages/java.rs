use std::path::PathBuf;
use std::process::Command;

use super::Definition;
use crate::runner::process::Finished;
use crate::runner::program::{Built, Workspace};
use crate::runner::{Error, Mode, Signature, Tool};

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

pub(super) static DEFINITION: Definition = Definition {
    name: "java",
    title: "Java",
    extensions: &["java"],
    tools: &[&JAVAC, &JAVA],
    build,
};

/// A quick start, no statistics file in the system's temporary folder, and UTF-8 messages.
pub const TOOL_OPTIONS: [&str; 5] = [
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:+UseSerialGC",
    "-J-XX:-UsePerfData",
    "-J-Dfile.encoding=UTF-8",
    "-J-Duser.language=en",
];

fn build(workspace: &Workspace, _: &Signature) -> Result<Box<dyn Built>, Error> {
    let mut compile = javac(workspace, "classes")?;
    // Concatenation through method handles would be linked anew in every case.
    compile.args(["-g", "-nowarn", "-XDstringConcat=inline", &workspace.stored]);
    with_harness(workspace, compile, "classes")
}

fn javac(workspace: &Workspace, folder: &str) -> Result<Command, Error> {
    std::fs::create_dir(workspace.path(folder))?;
    let mut command = workspace.command(JAVAC.find()?);
    command.args(TOOL_OPTIONS).args(["-encoding", "UTF-8", "-cp", folder, "-d", folder]);
    Ok(command)
}

/// Compiles the harness while `compile` writes the learner's `classes`, a folder or a jar.
pub fn with_harness(
    workspace: &Workspace,
    mut compile: Command,
    classes: &'static str,
) -> Result<Box<dyn Built>, Error> {
    workspace.write("DropwalkHarness.java", include_str!("../harness/DropwalkHarness.java"))?;
    let mut harness = javac(workspace, "harness")?;
    let rejected = |finished: &Finished| finished.output.contains(": error: ");
    std::thread::scope(|scope| {
        let beside = scope.spawn(|| workspace.must_run(harness.arg("DropwalkHarness.java")));
        let compiled = workspace.compile(&mut compile, rejected);
        beside.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(compiled)
    })?;
    Ok(Box::new(Jvm { java: JAVA.find()?, classes }))
}

struct Jvm {
    java: PathBuf,
    classes: &'static str,
}

impl Built for Jvm {
    fn command(&self, workspace: &Workspace, mode: Mode, marker: &str) -> Result<Command, Error> {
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
