//! Every file under `tests/solutions`. A wrong one starts with `expect: VERDICT DIAGNOSIS`, and may
//! go on with `time limit: SECONDS`.

use std::fs::read_to_string;
use std::path::{Path, PathBuf};
use std::time::Duration;

use dropwalk::check::case::{Case, Origin};
use dropwalk::check::finding::Plan;
use dropwalk::check::report::Reporter;
use dropwalk::check::search;
use dropwalk::problems::entry::Entry;
use dropwalk::problems::{self, PROBLEMS, reading};
use dropwalk::protocol::Request;
use dropwalk::runner::{Language, Pool, Program, Solution};
use dropwalk::text::Lang;
use serde_json::json;

use crate::run::{expect_none, rows, run};
use crate::{is_skipped, sample, save, summary, verdict};

fn files(problem: &str, kind: &str, extension: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(sample(problem).join(kind)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().unwrap() == extension).collect()
}

fn declared(path: &Path, key: &str) -> String {
    let text = read_to_string(path).unwrap();
    let value = text.lines().take(2).find_map(|line| Some(line.split_once(key)?.1));
    value.unwrap_or_default().to_owned()
}

/// A file of drop is checked as a Korean editor on Windows saves it, with CRLF and in CP949.
fn complaint_of_right(problem: &str, path: &Path, extension: &str) -> Option<String> {
    let mut code = read_to_string(path).unwrap();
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

/// The generated cases must find and name its mistake, and the essential ones must find it too.
/// The command is left out, so that one build serves both.
fn complaint_of_wrong(problem: &Entry, path: &Path) -> Option<String> {
    let mut plan = Plan { cases: Some(100), ..Plan::default() };
    if let Ok(seconds) = declared(path, "time limit: ").parse() {
        plan.limits.time = Duration::from_secs_f64(seconds);
    }
    let (name, text) = (path.file_name().unwrap().to_str().unwrap(), read_to_string(path).unwrap());
    let solution = Solution::new(name, path.parent().unwrap(), Language::of(path).unwrap(), &text);
    let signatures: Vec<_> =
        problems::explained().into_iter().map(|problem| problem.signature).collect();
    let request = Request { signatures: &signatures, function: None };
    let program = Program::build(&solution, request, plan.limits).unwrap();
    let mut pool = Pool::new(&program);
    let mut check = |plan: &Plan| {
        let mut ignore = drop;
        let (problem, subject) = (&mut problems::named(problem.name).unwrap(), &program.subject);
        let finding =
            pollster::block_on(search::check(problem, &mut pool, subject, plan, &mut ignore));
        Reporter { lang: Lang::En, subject, plan }.finding(problem, &finding.unwrap()).json
    };

    let report = check(&plan);
    let solved = run(&["solve", "--strict", &report["input"].to_string()]).out;
    if summary(&report) != declared(path, "expect: ")
        || solved != format!("{}\n", report["expected"])
    {
        return Some(format!("{name}: {} {:.600}", summary(&report), report.to_string()));
    }
    let essential = Plan { given: essential_cases(problem), cases: Some(0), shrink: false, ..plan };
    check(&essential)["input"].is_null().then(|| format!("{name} passes the essential cases"))
}

fn essential_cases(problem: &Entry) -> Vec<Case> {
    let text = run(&["gen", problem.name, "--essential"]).out;
    assert!(rows(&text).len() <= 15 && rows(&text).iter().all(|case| case["why"].is_string()));
    let mut cases = Vec::new();
    reading::read(&text, PROBLEMS, |case| {
        cases.push(Case::new(Origin::Given, case.unwrap().arguments()))
    });
    cases
}

fn check_all(extension: &str) {
    if is_skipped(extension) {
        return;
    }
    let (mut complaints, mut counts) = (Vec::new(), [0, 0]);
    for problem in PROBLEMS {
        let [right, wrong] = ["right", "wrong"].map(|kind| files(problem.name, kind, extension));
        complaints.extend(
            right.iter().filter_map(|path| complaint_of_right(problem.name, path, extension)),
        );
        complaints.extend(wrong.iter().filter_map(|path| complaint_of_wrong(problem, path)));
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
