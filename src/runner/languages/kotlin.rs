use super::Definition;
use super::java::{self, JAVA, JAVAC};
use crate::runner::program::{Built, Workspace};
use crate::runner::{Error, Signature, Tool};

static KOTLINC: Tool = Tool {
    variable: "DROPWALK_KOTLINC",
    names: &["kotlinc", "kotlinc-jvm"],
    version_flag: "-version",
    product: "Kotlin",
    packages: ["sdk install kotlin", "brew install kotlin", "scoop install kotlin"],
};

pub(super) static DEFINITION: Definition = Definition {
    name: "kotlin",
    title: "Kotlin",
    extensions: &["kt"],
    tools: &[&KOTLINC, &JAVAC, &JAVA],
    build,
};

fn build(workspace: &Workspace, _: &Signature) -> Result<Box<dyn Built>, Error> {
    let mut compile = workspace.command(KOTLINC.find()?);
    compile.args(java::TOOL_OPTIONS).arg("-J-Djava.io.tmpdir=.");
    // Lambdas as plain classes load faster. A compiler too old for these options only warns.
    compile.args([
        "-Xlambdas=class",
        "-Xsam-conversions=class",
        "-Xstring-concat=inline",
        "-nowarn",
    ]);
    compile.args([&workspace.stored, "-include-runtime", "-d", "classes.jar"]);
    java::with_harness(workspace, compile, "classes.jar")
}
