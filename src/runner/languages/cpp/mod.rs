use super::native::{self, Front};
use crate::protocol::{Choice, Function};
use crate::runner::language::Language;
use crate::runner::scan::{self, C_SPANS, Header};
use crate::runner::tool::Tool;
use crate::value::Type;

static COMPILER: Tool = Tool {
    variable: "DROPWALK_CXX",
    names: &["g++", "clang++", "c++"],
    version_flag: "--version",
    product: "GCC / Clang (C++)",
    packages: ["apt install g++", "xcode-select --install", "scoop install mingw"],
};

pub static LANGUAGE: Language = Language {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    labels: &["cplusplus", "c++11", "c++14", "c++17", "c++20", "cpp17", "hpp"],
    tools: &[&COMPILER],
    sample: "int solution(int a, int b) { return a + b; }\n",
    stored_name: |_| "dropwalk_solution.cpp".to_owned(),
    scan,
    build: |workspace, request| native::build(workspace, request, &FRONT),
};

static FRONT: Front = Front { compiler: &COMPILER, dialects: DIALECTS, scan, call };

/// Tried in order. Each newer standard puts more names in `std`, which globals can clash with.
/// The last one admits `main()` with no return type, once it is renamed.
const DIALECTS: &[&[&str]] = &[
    &["-std=gnu++17"],
    &["-std=gnu++20", "-DDROPWALK_KEEP_MACROS"],
    &["-std=gnu++14"],
    &["-std=gnu++17", "-DDROPWALK_UNTYPED_MAIN"],
];

/// After `sync_with_stdio(false)`, `cout` has a buffer of its own, which the harness cannot reach.
const FLUSH: &str = "#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
#undef cout
#undef flush
std::cout.flush();
#endif
";

fn definitions(code: &str) -> impl Iterator<Item = Header<'_>> {
    let headers = scan::headers(code, &["class", "struct", "namespace", "extern"]);
    headers.into_iter().filter(Header::follows_a_type)
}

fn scan(text: &str) -> Vec<Function> {
    let code = scan::blank(text, C_SPANS);
    definitions(&code).filter_map(|header| native::function(&header, &header.parameters)).collect()
}

/// The expression that reaches a function: `space::solution`, or `(*new Solution()).solution`.
fn callee(text: &str, function: &str) -> String {
    let code = scan::blank(text, C_SPANS);
    let header = definitions(&code).find(|header| header.full_name() == function);
    let owner = header.and_then(|header| header.owners.last().copied());
    let is_method = owner.is_some_and(|owner| ["class", "struct"].contains(&owner.keyword));
    match function.rsplit_once('.') {
        Some((class, name)) if is_method => format!("(*new {}()).{name}", class.replace('.', "::")),
        _ => function.replace('.', "::"),
    }
}

fn call(text: &str, choice: &Choice) -> String {
    let signature = &choice.signature;
    let (mut call, mut arguments) = (String::new(), Vec::new());
    // Named variables, so that reference parameters bind too.
    for (name, kind) in &signature.parameters {
        let read = match kind {
            Type::List(item) if **item == Type::Int => "dropwalk_vector<std::vector<int>>",
            Type::List(_) => "dropwalk_vectors<std::vector<std::vector<int>>>",
            _ => "",
        };
        call += &format!(
            "dropwalk_lent->dropwalk_next(); auto dropwalk_{name} = {read}(dropwalk_lent->dropwalk_next());\n"
        );
        arguments.push(format!("dropwalk_{name}"));
    }
    let (callee, arguments) = (callee(text, &choice.function.name), arguments.join(", "));
    format!(
        "{call}const auto &dropwalk_answer = {callee}({arguments});\n{FLUSH}dropwalk_give(dropwalk_answer);\n"
    )
}
