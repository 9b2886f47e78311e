use super::native::{self, Front};
use crate::protocol::{Choice, Function};
use crate::runner::language::Language;
use crate::runner::scan::{self, C_SPANS};
use crate::runner::tool::Tool;
use crate::value::Type;

static COMPILER: Tool = Tool {
    variable: "DROPWALK_CC",
    names: &["gcc", "clang", "cc"],
    version_flag: "--version",
    product: "GCC / Clang",
    packages: ["apt install gcc", "xcode-select --install", "scoop install mingw"],
};

pub static LANGUAGE: Language = Language {
    name: "c",
    title: "C",
    extensions: &["c"],
    labels: &["c99", "c11"],
    tools: &[&COMPILER],
    sample: "int solution(int a, int b) { return a + b; }\n",
    stored_name: |_| "dropwalk_solution.c".to_owned(),
    scan,
    build: |workspace, request| native::build(workspace, request, &FRONT),
};

static FRONT: Front = Front { compiler: &COMPILER, dialects: &[DIALECT], scan, call };

/// The newest compilers reject what older ones, like the site's, only warn of.
const DIALECT: &[&str] = &[
    "-std=gnu11",
    "-fgnu89-inline",
    "-Wno-implicit-function-declaration",
    "-Wno-incompatible-pointer-types",
    "-Wno-incompatible-function-pointer-types",
    "-Wno-int-conversion",
    "-Wno-implicit-int",
    "-Wno-declaration-missing-parameter-type",
    "-Wno-return-mismatch",
    "-Wno-return-type",
];

fn scan(text: &str) -> Vec<Function> {
    let code = scan::blank(text, C_SPANS);
    let headers = scan::headers(&code, &[]).into_iter().filter(scan::Header::follows_a_type);
    headers
        .filter_map(|header| native::function(&header, &without_lengths(&header.parameters)))
        .collect()
}

/// Each list is followed by a length for each of its dimensions.
fn without_lengths<'a>(parameters: &[&'a str]) -> Vec<&'a str> {
    let (mut kept, mut at) = (Vec::new(), 0);
    while let Some(parameter) = parameters.get(at) {
        kept.push(*parameter);
        at += 1 + parameter.matches(['*', '[']).count();
    }
    kept
}

fn call(_text: &str, choice: &Choice) -> String {
    let signature = &choice.signature;
    let (mut call, mut arguments) = (String::new(), Vec::new());
    for (name, kind) in &signature.parameters {
        let name = format!("dropwalk_{name}");
        call += &format!(
            "dropwalk_lent->dropwalk_next(); int {name}_n = dropwalk_lent->dropwalk_next();\n"
        );
        match kind {
            Type::Int => arguments.push(format!("{name}_n")),
            Type::List(item) if **item == Type::Int => {
                call += &format!("void *{name} = dropwalk_lent->dropwalk_row({name}_n);\n");
                arguments.push(format!("{name}, {name}_n"));
            }
            _ => {
                call += &format!(
                    "int {name}_w = dropwalk_lent->dropwalk_next(); void *{name} = dropwalk_lent->dropwalk_matrix({name}_n, {name}_w);\n"
                );
                arguments.push(format!("{name}, {name}_n, {name}_w"));
            }
        }
    }
    let value = format!("{}({})", choice.function.name, arguments.join(", "));
    call += &match signature.returns {
        Type::Int => {
            format!("dropwalk_lent->dropwalk_number({value}, (__typeof__({value}))0.5 != 0);\n")
        }
        _ => format!("dropwalk_lent->dropwalk_array(&*{value});\n"),
    };
    call
}
