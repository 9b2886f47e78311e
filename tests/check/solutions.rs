//! Every file under `tests/solutions`. A wrong one starts with `expect: VERDICT DIAGNOSIS`, and may
//! go on with `options: ...`.

use serde_json::json;

use crate::run::{expect_none, run};
use crate::{sample, summary, turn, verdict};

fn check_all(extension: &str) {
    let Some(_turn) = turn(extension) else { return };
    let mut complaints = Vec::new();
    let mut kinds = std::collections::BTreeSet::new();
    for (problem, kind) in
        [("drop", "right"), ("drop", "wrong"), ("pickup", "right"), ("pickup", "wrong")]
    {
        let files = std::fs::read_dir(sample(problem).join(kind))
            .unwrap()
            .map(|entry| entry.unwrap().path());
        for path in files.filter(|path| path.extension().unwrap() == extension) {
            let text = std::fs::read_to_string(&path).unwrap();
            let declared =
                |key: &str| text.lines().take(2).find_map(|line| Some(line.split_once(key)?.1));
            let options: Vec<&str> =
                declared("options: ").unwrap_or_default().split_whitespace().collect();
            let report = verdict(path.to_str().unwrap(), &options);
            let sound = match kind {
                "right" => report["verdict"] == "pass" && report["cases"].as_u64() >= Some(500),
                _ => {
                    let solved = run(&["solve", "--strict", &report["input"].to_string()]).out;
                    Some(&*summary(&report)) == declared("expect: ")
                        && solved == format!("{}\n", report["expected"])
                }
            };
            if !sound || report["problem"] != problem {
                complaints.push(format!("{}: {:.600}", path.display(), report.to_string()));
            }
            kinds.insert(kind);
        }
    }
    expect_none(complaints);
    assert_eq!(kinds.len(), 2, "{extension} needs a right and a wrong solution");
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
fn the_classic_mistakes_shrink_to_their_smallest_cases_from_any_seed() {
    let Some(_turn) = turn("py") else { return };
    for seed in ["2", "3"] {
        let input =
            |path: &str| verdict(sample(path).to_str().unwrap(), &["--seed", seed])["input"].take();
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
