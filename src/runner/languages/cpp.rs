use super::{Definition, native};
use crate::runner::program::{Built, Workspace};
use crate::runner::{Error, Signature, Tool, Type};

static COMPILER: Tool = Tool {
    variable: "DROPWALK_CXX",
    names: &["g++", "clang++", "c++"],
    version_flag: "--version",
    product: "GCC / Clang (C++)",
    packages: ["apt install g++", "xcode-select --install", "scoop install mingw"],
};

pub(super) static DEFINITION: Definition = Definition {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &[&COMPILER],
    build,
};

/// Tried in order. Each newer standard puts more names in `std`, which globals can clash with.
/// The last one admits `main()` with no return type, once it is renamed.
const DIALECTS: &[&[&str]] = &[
    &["-std=gnu++17"],
    &["-std=gnu++20", "-DDROPWALK_KEEP_MACROS"],
    &["-std=gnu++14"],
    &["-std=gnu++17", "-fms-extensions"],
];

fn build(workspace: &Workspace, signature: &Signature) -> Result<Box<dyn Built>, Error> {
    let (mut call, mut arguments) = (String::new(), Vec::new());
    // Named variables, so that reference parameters bind too.
    for (name, kind) in signature.parameters {
        let read = match kind {
            Type::Int => "",
            Type::Row => "dropwalk_vector<std::vector<int>>",
            Type::Matrix => "dropwalk_vectors<std::vector<std::vector<int>>>",
        };
        call += &format!("dropwalk_next(); auto dropwalk_{name} = {read}(dropwalk_next());\n");
        arguments.push(format!("dropwalk_{name}"));
    }
    call += &format!(
        "dropwalk_give({}solution({}));\n",
        workspace.solution.owner(),
        arguments.join(", ")
    );
    native::build(workspace, COMPILER.find()?, DIALECTS, &call)
}
