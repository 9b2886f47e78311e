//! Imports flow one way: between the top-level modules, and inside each folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each top-level module, and all that it may import.
const ALLOWED: [(&str, &str); 14] = [
    ("threads", ""),
    ("drop", "threads"),
    ("pickup", "threads"),
    ("text", ""),
    ("value", ""),
    ("page", "text value"),
    ("notation", "text threads"),
    ("render", "text protocol"),
    ("protocol", "text value"),
    ("check", "text value render protocol"),
    ("draws", "value protocol check"),
    ("problems", "drop pickup text value page notation render protocol check draws"),
    ("runner", "text value protocol check"),
    (
        "cli",
        "threads drop pickup text value page notation render protocol check draws problems runner",
    ),
];

type Module = Vec<String>;

/// Every module's code, without comments.
fn modules(folder: &Path, at: &[String], found: &mut BTreeMap<Module, String>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module = if stem == "mod" { at.to_vec() } else { [at, &[stem]].concat() };
        if path.is_dir() {
            modules(&path, &module, found);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.split("\nmod tests {").next().unwrap().lines();
            found.insert(
                module,
                code.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join(" "),
            );
        }
    }
}

/// The paths that `text` starts with: `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn paths(text: &mut &str, stem: &[String], found: &mut Vec<Module>) {
    if let Some(rest) = text.strip_prefix('{') {
        *text = rest;
        while !text.trim_start().starts_with('}') {
            *text = text.trim_start();
            paths(text, stem, found);
            *text = text[text.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        *text = &text.trim_start()[1..];
        return;
    }
    let end = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    let path = match &text[..end] {
        "super" => stem[..stem.len() - 1].to_vec(),
        "crate" => Vec::new(),
        name => [stem, &[name.to_owned()]].concat(),
    };
    *text = &text[end..];
    match text.strip_prefix("::") {
        Some(rest) => {
            *text = rest;
            paths(text, &path, found);
        }
        None => found.push(path),
    }
}

/// Which module names which. An item that is re-exported counts as its re-exporter's.
fn imports(modules: &BTreeMap<Module, String>) -> BTreeSet<(Module, Module)> {
    let mut imports = BTreeSet::new();
    for (module, code) in modules {
        let children = modules.keys().filter(|other| other.split_last().unwrap().1 == module);
        let roots = children.map(|child| child.last().unwrap().as_str()).chain(["crate", "super"]);
        let mut named = Vec::new();
        for root in roots {
            for (at, _) in code.match_indices(&format!("{root}::")) {
                let continues =
                    code[..at].ends_with(|c: char| c.is_alphanumeric() || "_:".contains(c));
                if !continues && !code[..at].ends_with("pub(in ") {
                    paths(&mut &code[at..], module, &mut named);
                }
            }
        }
        for mut path in named {
            while !path.is_empty() && !modules.contains_key(&path) {
                path.pop();
            }
            if !path.is_empty() && path != *module {
                imports.insert((module.clone(), path));
            }
        }
    }
    imports
}

fn crate_imports() -> BTreeSet<(Module, Module)> {
    let mut found = BTreeMap::new();
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut found);
    found.retain(|module, _| !["lib", "main"].contains(&&*module[0]));
    imports(&found)
}

fn wrong_way(imports: &BTreeSet<(Module, Module)>) -> Vec<String> {
    let is_allowed = |from: &str, to: &str| {
        let (_, allowed) = ALLOWED.iter().find(|(name, _)| *name == from).expect(from);
        from == to || allowed.split(' ').any(|name| name == to)
    };
    let wrong = imports.iter().filter(|(from, to)| !is_allowed(&from[0], &to[0]));
    wrong.map(|(from, to)| format!("{} -> {}", from.join("::"), to.join("::"))).collect()
}

/// The imports that lie on a circle. Within a folder, each subfolder counts as one module.
fn circular(imports: &BTreeSet<(Module, Module)>) -> Vec<String> {
    let mut edges = BTreeSet::new();
    for (from, to) in imports {
        let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        let name = |module: &Module| module[..module.len().min(shared + 1)].join("::");
        edges.insert((shared, name(from), name(to)));
    }
    loop {
        let before = edges.clone();
        edges.retain(|(depth, from, to)| {
            let beside = || before.iter().filter(|edge| edge.0 == *depth);
            beside().any(|edge| edge.1 == *to) && beside().any(|edge| edge.2 == *from)
        });
        if edges == before {
            return edges.iter().map(|(_, from, to)| format!("{from} -> {to}")).collect();
        }
    }
}

#[test]
fn top_level_imports_point_one_way() {
    assert_eq!(wrong_way(&crate_imports()), [""; 0]);
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    assert_eq!(circular(&crate_imports()), [""; 0]);
}

#[test]
fn both_faults_would_be_seen() {
    let files = [
        ("drop", "use crate::{check::{a::A, b}};"),
        ("check", "mod a; mod b;"),
        ("check a", "use super::b::B;"),
        ("check b", "fn f() { crate::check::a::g() }"),
    ];
    let module = |name: &str| name.split(' ').map(str::to_owned).collect();
    let imports =
        imports(&files.iter().map(|(name, code)| (module(name), code.to_string())).collect());
    assert_eq!(wrong_way(&imports), ["drop -> check::a", "drop -> check::b"]);
    assert_eq!(circular(&imports), ["check::a -> check::b", "check::b -> check::a"]);
}
