use super::script::Script;
use crate::protocol::{Function, Request};
use crate::runner::error::Error;
use crate::runner::language::{Built, Language};
use crate::runner::scan::{self, Span};
use crate::runner::tool::Tool;
use crate::runner::workspace::Workspace;

static PYTHON: Tool = Tool {
    variable: "DROPWALK_PYTHON",
    // On Windows `python3` is often only a link to the app store.
    names: if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] },
    version_flag: "--version",
    product: "Python 3",
    packages: ["apt install python3", "brew install python", "winget install Python.Python.3.13"],
};

pub static LANGUAGE: Language = Language {
    name: "python",
    title: "Python",
    extensions: &["py"],
    labels: &["python3", "py3", "pypy", "pypy3", "파이썬"],
    tools: &[&PYTHON],
    sample: "def solution(a, b): return a + b\n",
    stored_name: |_| "dropwalk_solution.py".to_owned(),
    scan,
    build,
};

const SPANS: &[Span] =
    &[("#", "\n"), ("'''", "'''"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];

fn scan(text: &str) -> Vec<Function> {
    let (code, mut functions) = (scan::blank(text, SPANS), Vec::new());
    for name in scan::words(&code).filter(|word| word.previous() == "def") {
        if let Some((mut parameters, _)) = scan::parameters(name.after) {
            parameters.retain(|parameter| !["self", "cls"].contains(parameter));
            functions.push(Function::declared(name.text.to_owned(), &parameters));
        }
    }
    functions
}

fn build(workspace: &Workspace, request: Request) -> Result<Built, Error> {
    let found = PYTHON.find()?;
    workspace.write("dropwalk_harness.py", include_str!("harness.py"))?;
    let script = Script {
        interpreter: found.path,
        options: ["-B", "-Wignore", "dropwalk_harness.py"].map(str::to_owned).into(),
        // A fixed hash seed makes a set's order, and so a failure, repeatable.
        variables: &[("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1"), ("OPENBLAS_NUM_THREADS", "1")],
        overhead: 16,
    };
    script.build(workspace, request, &scan(&workspace.source.text), found.version)
}
