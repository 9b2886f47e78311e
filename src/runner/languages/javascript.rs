use super::Definition;
use super::script::Script;
use crate::runner::program::{Built, Workspace};
use crate::runner::{Error, Signature, Tool};

static NODE: Tool = Tool {
    variable: "DROPWALK_NODE",
    names: &["node", "nodejs"],
    version_flag: "--version",
    product: "Node.js",
    packages: ["apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS"],
};

pub(super) static DEFINITION: Definition = Definition {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    tools: &[&NODE],
    build,
};

fn build(workspace: &Workspace, _: &Signature) -> Result<Box<dyn Built>, Error> {
    workspace.write("dropwalk_harness.cjs", include_str!("../harness/harness.js"))?;
    let heap = format!("--max-old-space-size={}", workspace.limits.megabytes);
    let options = vec![heap, "dropwalk_harness.cjs".to_owned()];
    Script { interpreter: NODE.find()?, options, variables: &[], overhead: 128 }.checked(workspace)
}
