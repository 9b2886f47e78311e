use super::{Definition, native};
use crate::runner::program::{Built, Workspace};
use crate::runner::{Error, Signature, Tool, Type};

static COMPILER: Tool = Tool {
    variable: "DROPWALK_CC",
    names: &["gcc", "clang", "cc"],
    version_flag: "--version",
    product: "GCC / Clang",
    packages: ["apt install gcc", "xcode-select --install", "scoop install mingw"],
};

pub(super) static DEFINITION: Definition =
    Definition { name: "c", title: "C", extensions: &["c"], tools: &[&COMPILER], build };

/// The newest compilers reject what older ones, like the site's, only warn of.
const DIALECT: &[&str] = &[
    "-std=gnu11",
    "-fgnu89-inline",
    "-Wno-implicit-function-declaration",
    "-Wno-incompatible-pointer-types",
    "-Wno-int-conversion",
];

fn build(workspace: &Workspace, signature: &Signature) -> Result<Box<dyn Built>, Error> {
    let (mut call, mut arguments) = (String::new(), Vec::new());
    for (name, kind) in signature.parameters {
        let name = format!("dropwalk_{name}");
        call += &format!("dropwalk_next(); int {name}_n = dropwalk_next();\n");
        match kind {
            Type::Int => arguments.push(format!("{name}_n")),
            Type::Row => {
                call += &format!("void *{name} = dropwalk_row({name}_n);\n");
                arguments.push(format!("{name}, {name}_n"));
            }
            Type::Matrix => {
                call += &format!(
                    "int {name}_w = dropwalk_next(); void *{name} = dropwalk_matrix({name}_n, {name}_w);\n"
                );
                arguments.push(format!("{name}, {name}_n, {name}_w"));
            }
        }
    }
    let value = format!("solution({})", arguments.join(", "));
    call += &match signature.returns {
        Type::Int => format!("dropwalk_number({value}, (__typeof__({value}))0.5 != 0);\n"),
        Type::Row | Type::Matrix => format!("dropwalk_array(&*{value});\n"),
    };
    native::build(workspace, COMPILER.find()?, &[DIALECT], &call)
}
