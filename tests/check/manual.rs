//! The commands, outputs and pictures in the READMEs and the docs are the real ones.

use std::fs::{read_to_string, write};

use crate::is_skipped;
use crate::run::{BINARY, run};

#[test]
fn commands_print_what_the_manual_shows() {
    let (has_python, copies) = (!is_skipped("py"), tempfile::tempdir().unwrap());
    let cases = trycmd::TestCases::new();
    cases
        .register_bin("dropwalk", std::path::Path::new(BINARY))
        .env("LC_ALL", "C")
        .env("COLUMNS", "80")
        .case("docs/*.md");
    for readme in ["README.md", "README.ko.md"] {
        let (text, copy) = (read_to_string(readme).unwrap(), copies.path().join(readme));
        write(&copy, text.replace("```console\n$ dropwalk check", "```text\n")).unwrap();
        cases.case(if has_python { readme.as_ref() } else { copy.as_path() });
    }
    cases.run();
}

#[test]
fn pictures_are_what_explain_draws() {
    let official: Vec<&str> = include_str!("../cases/answers.jsonl").lines().collect();
    let folder = tempfile::tempdir().unwrap();
    let fresh = folder.path().join("figure.svg");
    for (problem, case) in [("drop", official[0]), ("pickup", official[3])] {
        for (lang, suffix) in [("en", "svg"), ("ko", "ko.svg")] {
            assert_eq!(
                run(&["explain", case, "--lang", lang, "-o", fresh.to_str().unwrap()]).status,
                0
            );
            let (drawn, path) =
                (read_to_string(&fresh).unwrap(), format!("docs/images/{problem}.{suffix}"));
            if std::env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
                write(&path, &drawn).unwrap();
            }
            assert!(read_to_string(&path).unwrap() == drawn, "{path} is out of date");
        }
    }
}
