//! Which compiler or interpreter is used, and what is said of one that cannot be.

use std::os::unix::fs::PermissionsExt;

use crate::run::{Ran, command, finish};
use crate::{ONE_CASE, Saved, is_skipped, sample, save};

/// It is right only under an interpreter that `wrapper` has made.
const PYTHON_FILE: &str =
    "import os\ndef solution(edges, target): return [int(os.getenv('ANSWER', 0))]";

/// Writes a shell script beside the file, and gives its folder.
fn install(file: &Saved, path: &str, script: &str) -> String {
    let path = file.folder.path().join(path);
    let folder = path.parent().unwrap();
    std::fs::create_dir_all(folder).unwrap();
    // By another process: one that a parallel test forks could hold ours open, and so keep it from running.
    let write = ["-c", r#"printf '#!/bin/sh\n%s\n' "$1" >"$0""#, path.to_str().unwrap(), script];
    assert!(std::process::Command::new("sh").args(write).status().unwrap().success());
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
    folder.display().to_string()
}

fn usual_path() -> String {
    std::env::var("PATH").unwrap()
}

/// A script that runs the real Python, with the variable that `PYTHON_FILE` needs.
fn wrapper() -> String {
    format!("ANSWER=1 PATH='{}' exec python3 \"$@\"", usual_path())
}

/// A script that tells `version` as Python does, and is `wrapper` for all else.
fn python_of_version(version: &str) -> String {
    let answers = format!("-Sc) echo '{version}|';; --version) echo Python {version};;");
    format!("case $1 in {answers} *) {};; esac", wrapper())
}

fn check(file: &str, path: &str, environment: &str) -> Ran {
    let mut check = command(&[&["check", file], &ONE_CASE[..]].concat());
    for variable in ["PYTHON", "NODE", "JAVAC", "JAVA", "CC"] {
        check.env_remove(format!("DROPWALK_{variable}"));
    }
    finish(check.env_remove("CONDA_PREFIX").env("PATH", path).env("VIRTUAL_ENV", environment))
}

#[test]
fn a_stub_is_passed_over_and_an_active_environment_is_preferred() {
    if is_skipped("py") {
        return;
    }
    let file = save("a.py", PYTHON_FILE);
    let stub = install(&file, "stub/python3", "echo Python was not found; exit 49");
    let environment = install(&file, "venv/bin/python3", &wrapper());
    assert_eq!(check(&file.path, &format!("{stub}:{}", usual_path()), "").status, 1);
    assert_eq!(check(&file.path, &usual_path(), environment.trim_end_matches("/bin")).status, 0);
    let ran = check(&file.path, &stub, "");
    assert!(ran.status == 3 && ran.err.contains("install Python 3"), "{ran:?}");
}

#[test]
fn a_tool_that_is_too_old_is_passed_over_or_named() {
    let file = save("a.js", "function solution(edges, target) { return [1] }");
    let old = install(&file, "old/node", "echo v12.22.9");
    let ran = check(&file.path, &old, "");
    let is_named = ran.err.contains("Node.js 12.22.9") && ran.err.contains("version 14 or later");
    assert!(ran.status == 3 && is_named, "{ran:?}");

    let file = save("a.py", PYTHON_FILE);
    let old = install(&file, "old/python3", &python_of_version("3.7.16"));
    let ran = check(&file.path, &old, "");
    assert!(ran.status == 3 && ran.err.contains("version 3.8 or later"), "{ran:?}");
    if !is_skipped("py") {
        assert_eq!(check(&file.path, &format!("{old}:{}", usual_path()), "").status, 1);
    }
}

#[test]
fn a_tool_that_fails_under_a_cap_is_not_called_missing() {
    let file = save("A.java", "class A { int[] solution(int[][] edges, int[] target) {} }");
    for (script, cause) in [
        ("echo Could not reserve enough space for code cache; exit 1", "code cache"),
        ("echo Cannot create worker GC thread; exit 1", "GC thread"),
        ("kill -ABRT $$", "SIGABRT"),
    ] {
        install(&file, "jdk/java", script);
        let ran = check(&file.path, &install(&file, "jdk/javac", script), "");
        let is_explained = ran.err.contains(cause) && !ran.err.contains("install");
        assert!(ran.status == 3 && is_explained, "{ran:?}");
    }
}

#[test]
fn a_python_version_file_picks_the_interpreter() {
    if is_skipped("py") {
        return;
    }
    let file = save("a.py", PYTHON_FILE);
    let folder = install(&file, "bin/python3.99", &python_of_version("3.99.1"));
    let check_with = |version: &str| {
        std::fs::write(file.folder.path().join(".python-version"), version).unwrap();
        check(&file.path, &format!("{}:{folder}", usual_path()), "")
    };
    let ran = check_with("3.99\r\n");
    assert_eq!(ran.status, 0, "{ran:?}");
    let ran = check_with("3.98.0\n");
    assert!(ran.status == 1 && ran.out.contains(".python-version"), "{ran:?}");
}

#[test]
fn a_compiler_that_only_tells_its_version_is_passed_over() {
    if is_skipped("c") {
        return;
    }
    let file = save("a.c", std::fs::read(sample("drop/right/rotors.c")).unwrap());
    let script = "[ $1 = --version ] && echo gcc 1.0 && exit\necho cannot execute cc1; exit 1";
    let broken = install(&file, "broken/gcc", script);
    let ran = check(&file.path, &format!("{broken}:{}", usual_path()), "");
    assert_eq!(ran.status, 0, "{ran:?}");
    let ran = check(&file.path, &broken, "");
    assert!(ran.status == 3 && ran.err.contains("cannot execute cc1"), "{ran:?}");
}
