use super::Definition;
use super::script::Script;
use crate::runner::program::{Built, Workspace};
use crate::runner::{Error, Signature, Tool};

static PYTHON: Tool = Tool {
    variable: "DROPWALK_PYTHON",
    // On Windows `python3` is often only a link to the app store.
    names: if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] },
    version_flag: "--version",
    product: "Python 3",
    packages: ["apt install python3", "brew install python", "winget install Python.Python.3.13"],
};

pub(super) static DEFINITION: Definition =
    Definition { name: "python", title: "Python", extensions: &["py"], tools: &[&PYTHON], build };

fn build(workspace: &Workspace, _: &Signature) -> Result<Box<dyn Built>, Error> {
    workspace.write("dropwalk_harness.py", include_str!("../harness/harness.py"))?;
    let script = Script {
        interpreter: PYTHON.find()?,
        options: ["-B", "-Wignore", "dropwalk_harness.py"].map(str::to_owned).into(),
        // A fixed hash seed makes a set's order, and so a failure, repeatable.
        variables: &[("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1"), ("OPENBLAS_NUM_THREADS", "1")],
        overhead: 16,
    };
    script.checked(workspace)
}
