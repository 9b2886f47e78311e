use super::script::Script;
use crate::protocol::{Function, Request};
use crate::runner::error::Error;
use crate::runner::language::{Built, Language};
use crate::runner::scan::{self, Span};
use crate::runner::tool::Tool;
use crate::runner::workspace::Workspace;

static NODE: Tool = Tool {
    variable: "DROPWALK_NODE",
    names: &["node", "nodejs"],
    version_flag: "--version",
    product: "Node.js",
    packages: ["apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS"],
};

pub static LANGUAGE: Language = Language {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    labels: &["node", "nodejs", "jsx", "es6", "자바스크립트"],
    tools: &[&NODE],
    sample: "const solution = (a, b) => a + b;\n",
    stored_name: |_| "dropwalk_solution.js".to_owned(),
    scan,
    build,
};

const SPANS: &[Span] =
    &[("\"", "\""), ("'", "'"), ("`", "`"), ("\\/", ""), ("//", "\n"), ("/*", "*/")];

/// Finds `name(...) {`, `name = function (...) {` and `name = (...) =>`.
fn scan(text: &str) -> Vec<Function> {
    let (code, mut functions) = (scan::blank(text, SPANS), Vec::new());
    for name in scan::words(&code) {
        let mut rest = name.after;
        for optional in ["=", ":", "async", "function"] {
            rest = rest.strip_prefix(optional).unwrap_or(rest).trim_start();
        }
        if let Some((parameters, body)) = scan::parameters(rest)
            && (body.starts_with('{') || body.starts_with("=>"))
        {
            functions.push(Function::declared(name.text.to_owned(), &parameters));
        }
    }
    functions
}

fn build(workspace: &Workspace, request: Request) -> Result<Built, Error> {
    let found = NODE.find()?;
    workspace.write("dropwalk_harness.cjs", include_str!("harness.js"))?;
    let heap = format!("--max-old-space-size={}", workspace.limits.megabytes);
    let options = vec![heap, "dropwalk_harness.cjs".to_owned()];
    Script { interpreter: found.path, options, variables: &[], overhead: 128 }.build(
        workspace,
        request,
        &scan(&workspace.source.text),
        found.version,
    )
}
