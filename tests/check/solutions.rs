//! Every file under `tests/solutions`. A wrong one starts with `expect: VERDICT DIAGNOSIS`, and may
//! go on with `options: ...`.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::run::{expect_none, rows, run};
use crate::{is_skipped, sample, save, summary, verdict};

fn files(problem: &str, kind: &str, extension: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(sample(problem).join(kind)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().unwrap() == extension).collect()
}

fn declared(path: &Path, key: &str) -> String {
    let text = std::fs::read_to_string(path).unwrap();
    let value = text.lines().take(2).find_map(|line| Some(line.split_once(key)?.1));
    value.unwrap_or_default().to_owned()
}

/// A file of drop is checked as a Korean editor on Windows saves it, with CRLF and in CP949.
fn complaint_of_right(problem: &str, path: &Path, extension: &str) -> Option<String> {
    let mut code = std::fs::read_to_string(path).unwrap();
    if problem == "drop" {
        let comment = if extension == "py" { "# coding: cp949" } else { "//" };
        code = format!("{comment} 풀이 똠\n{code}").replace('\n', "\r\n");
    }
    let encoding = if problem == "drop" { encoding_rs::EUC_KR } else { encoding_rs::UTF_8 };
    let file = save(&format!("1,2,3\u{2005}떨어트리기.{extension}"), encoding.encode(&code).0);
    let report = verdict(&file.path, &["--cases", "44"]);
    let is_sound =
        report["verdict"] == "pass" && report["cases"] == 44 && report["problem"] == problem;
    (!is_sound).then(|| format!("{}: {:.600}", path.display(), report.to_string()))
}

fn complaint_of_wrong(problem: &str, path: &Path) -> Option<String> {
    let options = format!("--cases 100 {}", declared(path, "options: "));
    let report = verdict(path.to_str().unwrap(), &options.split_whitespace().collect::<Vec<_>>());
    let solved = run(&["solve", "--strict", &report["input"].to_string()]).out;
    let is_sound = summary(&report) == declared(path, "expect: ")
        && solved == format!("{}\n", report["expected"])
        && report["problem"] == problem;
    (!is_sound)
        .then(|| format!("{}: {} {:.600}", path.display(), summary(&report), report.to_string()))
}

/// The files that pass all the essential cases.
fn missed_by_essentials(problem: &str, paths: &[PathBuf]) -> Vec<String> {
    let cases = run(&["gen", problem, "--essential"]).out;
    assert!(rows(&cases).len() <= 15 && rows(&cases).iter().all(|case| case["why"].is_string()));
    let cases = save("essential.jsonl", cases);
    let mut missed = Vec::new();
    for path in paths {
        let options = format!("--cases 0 --no-shrink {}", declared(path, "options: "));
        let options: Vec<&str> =
            options.split_whitespace().chain(["--case", &cases.path]).collect();
        if verdict(path.to_str().unwrap(), &options)["input"].is_null() {
            missed.push(format!("{} passes the essential cases", path.display()));
        }
    }
    missed
}

fn check_all(extension: &str) {
    if is_skipped(extension) {
        return;
    }
    let (mut complaints, mut counts) = (Vec::new(), [0, 0]);
    for problem in ["drop", "pickup"] {
        let [right, wrong] = ["right", "wrong"].map(|kind| files(problem, kind, extension));
        complaints
            .extend(right.iter().filter_map(|path| complaint_of_right(problem, path, extension)));
        complaints.extend(wrong.iter().filter_map(|path| complaint_of_wrong(problem, path)));
        complaints.extend(missed_by_essentials(problem, &wrong));
        counts = [counts[0] + right.len(), counts[1] + wrong.len()];
    }
    expect_none(complaints);
    assert!(!counts.contains(&0), "{extension} needs a right and a wrong solution");
}

#[test]
fn python() {
    check_all("py");
}

#[test]
fn java() {
    check_all("java");
}

#[test]
fn cpp() {
    check_all("cpp");
}

#[test]
fn javascript() {
    check_all("js");
}

#[test]
fn c() {
    check_all("c");
}

#[test]
fn kotlin() {
    check_all("kt");
}

#[test]
fn csharp() {
    check_all("cs");
}

#[test]
fn swift() {
    check_all("swift");
}

#[test]
fn the_classic_mistakes_shrink_to_their_smallest_cases_from_any_seed() {
    if is_skipped("py") {
        return;
    }
    for seed in ["2", "3"] {
        let input = |path: &str| {
            verdict(sample(path).to_str().unwrap(), &["--seed", seed, "--cases", "100"])["input"]
                .take()
        };
        assert_eq!(
            input("pickup/wrong/no_doubling.py"),
            json!({"rectangle": [[1, 1, 2, 3]], "characterX": 1, "characterY": 2, "itemX": 2, "itemY": 2})
        );
        assert_eq!(
            input("drop/wrong/ignores_zero_leaf.py"),
            json!({"edges": [[1, 2], [1, 3]], "target": [0, 0, 1]})
        );
    }
}
