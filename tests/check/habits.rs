//! Files as learners keep them, and what the report says.

use std::fs::read_to_string;

use crate::run::{command, finish, run};
use crate::{sample, save, summary, turn, verdict};

const FEW: [&str; 2] = ["--cases", "25"];

#[test]
fn crlf_and_cp949_are_read_in_every_language() {
    let korean = b" \xc7\xae\xc0\xcc \x8c\x63\n";
    for path in [
        "drop/right/rotors.py",
        "drop/right/Solution.java",
        "drop/right/rotors.cpp",
        "drop/right/arrow.js",
        "drop/right/rotors.c",
        "drop/right/Rotors.kt",
    ] {
        let extension = path.rsplit('.').next().unwrap();
        let Some(_turn) = turn(extension) else { continue };
        let comment: &[u8] = if extension == "py" { b"# coding: cp949" } else { b"//" };
        let code = read_to_string(sample(path))
            .unwrap()
            .replace("프로그래머스", "p")
            .replace('\n', "\r\n");
        let file = save(
            &format!("1,2,3\u{2005}떨어트리기.{extension}"),
            [comment, korean, code.as_bytes()].concat(),
        );
        assert_eq!(verdict(&file.path, &FEW)["verdict"], "pass", "{path}");
    }
}

#[test]
fn a_pass_claims_no_more_than_was_tried() {
    let Some(_turn) = turn("py") else { return };
    let out = run(&[
        "check",
        sample("pickup/right/floats_and_globals.py").to_str().unwrap(),
        FEW[0],
        FEW[1],
    ])
    .out;
    assert!(
        out.contains("no counterexample in 25 cases")
            && out.contains("17.0")
            && !out.contains("correct"),
        "{out}"
    );
}

#[test]
fn a_wrong_sequence_is_told_apart_from_the_right_one() {
    let Some(_turn) = turn("py") else { return };
    let right = read_to_string(sample("drop/right/rotors.py")).unwrap();
    for (wrong_return, phrase) in [
        ("return answer + [1]", "misses the targets: leaf 2 ends at 2, not 1"),
        (
            "return [1] * sum(answer) if len(edges) == 1 else answer",
            "too long: 2 values where 1 would do",
        ),
        ("return answer[::-1] if len(edges) == 1 else answer", "not the first in dictionary order"),
        ("return [0] + answer[1:]", "drops 0, which is not 1, 2 or 3"),
    ] {
        let file = save("a.py", right.replace("return answer", wrong_return));
        let out = run(&["check", &file.path]).out.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(out.contains(phrase) && out.contains("first difference is at index"), "{out}");
    }
}

#[test]
fn a_learners_text_stays_text() {
    let Some(_turn) = turn("py") else { return };
    let code = "def solution(edges, target):\n    print('\\x1b]0;t\\x07</pre><script>alert(1)</script>')\n    return '<img src=x>\\x9b'\n";
    let file = save(if cfg!(windows) { "a&b.py" } else { "<b>\x1b[2J.py" }, code);
    let page = file.folder.path().join("report.html");
    let ran = finish(
        command(&["check", &file.path, "-o", page.to_str().unwrap()])
            .env("CLICOLOR_FORCE", "1")
            .env_remove("NO_COLOR"),
    );
    let page = read_to_string(page).unwrap();
    for shown in [&ran.out, &page] {
        assert!(
            shown.contains("alert(1)")
                && !["\x1b]", "\x07", "\u{9b}", "\x1b[2J"].iter().any(|raw| shown.contains(raw)),
            "{shown}"
        );
    }
    assert!(!["<script>alert", "<img", "<b>"].iter().any(|tag| page.contains(tag)));
}

#[test]
fn the_page_sets_the_learners_answer_against_the_right_one() {
    let Some(_turn) = turn("py") else { return };
    for (path, in_terminal, in_page) in [
        ("pickup/wrong/no_doubling.py", "S x I", "your short cut: 1"),
        ("drop/wrong/threes_first.py", "your pile", "<td>3,1</td>"),
    ] {
        let page = save("report.html", "old");
        let ran = run(&["check", sample(path).to_str().unwrap(), "-o", &page.path]);
        assert!(
            ran.out.contains(in_terminal) && read_to_string(&page.path).unwrap().contains(in_page),
            "{ran:?}"
        );
    }
}

#[test]
fn an_own_case_runs_first_and_is_held_to_the_limits() {
    let Some(_turn) = turn("py") else { return };
    let path = sample("pickup/wrong/grid_of_101.py");
    let check = |case: &str| run(&["check", path.to_str().unwrap(), "--case", case]);
    assert_eq!(
        verdict(path.to_str().unwrap(), &["--case", "[[1,1,50,2]], 50, 1, 49, 1"])["cases"],
        1
    );
    for (case, cause) in [
        ("[[1,1,51,2]], 51, 1, 49, 1", "outside the contest limits"),
        ("[[1,1,5,7]], 2, 2, 4, 7", "inside the terrain"),
        ("[[1,2]], [0,1]", "needs a pickup case"),
    ] {
        let ran = check(case);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_failure_that_a_fresh_process_does_not_repeat_is_no_counterexample() {
    let Some(_turn) = turn("py") else { return };
    let flaky = "
right = solution
def solution(edges, target):
    with open('runs', 'a') as runs:
        runs.write('x')
        return [] if runs.tell() == 1 else right(edges, target)
";
    let file = save("a.py", read_to_string(sample("drop/right/rotors.py")).unwrap() + flaky);
    assert_eq!(verdict(&file.path, &["--cases", "1"])["verdict"], "pass");
}

#[test]
fn a_slow_solution_within_the_limit_passes() {
    let Some(_turn) = turn("py") else { return };
    let right = read_to_string(sample("drop/right/rotors.py")).unwrap();
    let file = save("a.py", right + "\nimport time\ntime.sleep(1.3)\n");
    assert_eq!(summary(&verdict(&file.path, &["--cases", "1"])), "pass none");
}

#[test]
fn what_this_machine_lacks_is_not_the_solutions_fault() {
    let file =
        save("a.py", "import not_installed_here\ndef solution(edges, target):\n    return [1]\n");
    let ran = finish(command(&["check", &file.path]).env("DROPWALK_PYTHON", "no-such-python"));
    assert!(ran.status == 3 && ran.err.contains("DROPWALK_PYTHON"), "{ran:?}");
    let ran = finish(
        command(&["check", &file.path])
            .env_remove("DROPWALK_PYTHON")
            .env("PATH", file.folder.path()),
    );
    assert!(ran.status == 3 && ran.err.contains("install Python 3"), "{ran:?}");
    let Some(_turn) = turn("py") else { return };
    let ran = run(&["check", &file.path]);
    assert!(ran.status == 3 && ran.err.contains("not_installed_here"), "{ran:?}");
}

#[test]
fn a_file_that_cannot_be_placed_is_a_usage_error() {
    let [unknown, unnamed] = [("a.rb", ""), ("a.py", "# def solution(edges, target)\n")]
        .map(|(name, code)| save(name, code));
    assert!(run(&["check", &unknown.path]).err.contains("cannot tell the language"));
    let ran = run(&["check", &unnamed.path]);
    assert!(ran.status == 2 && ran.err.contains("--problem"), "{ran:?}");
    assert!(run(&["check", &unnamed.path, "-o", &unnamed.path]).err.contains("would overwrite"));
    let Some(_turn) = turn("py") else { return };
    assert_eq!(verdict(&unnamed.path, &["--problem", "drop"])["verdict"], "build-error");
}

#[test]
fn unusual_but_valid_files_run() {
    let cpp = read_to_string(sample("drop/right/rotors.cpp")).unwrap();
    let js = read_to_string(sample("drop/right/arrow.js")).unwrap();
    let py = read_to_string(sample("drop/right/rotors.py")).unwrap();
    for (name, code) in [
        ("late_macro.cpp", format!("{cpp}#define int long long\nsigned main() {{}}\n")),
        (
            "helper.cpp",
            format!("struct Helper {{ Helper(int); int solution(); }};\n{cpp}main() {{}}\n"),
        ),
        (
            "member.cpp",
            cpp.replace("vector<int> solution", "struct Answer final {\nvector<int> solution")
                + "};\n",
        ),
        (
            "module.mjs",
            format!(
                "import assert from 'node:assert';\n{}",
                js.replace("const solution", "export const solution")
            ),
        ),
        (
            "clone.js",
            js.replace("links instanceof Array", "structuredClone(links) instanceof Array"),
        ),
        ("alias.py", py.replace("def solution", "def solve") + "solution = solve\n"),
    ] {
        let Some(_turn) = turn(name.rsplit('.').next().unwrap().trim_start_matches('m')) else {
            continue;
        };
        let report = verdict(&save(name, code).path, &FEW);
        assert_eq!(
            (&report["verdict"], &report["notes"]),
            (&"pass".into(), &serde_json::json!([])),
            "{name}: {report}"
        );
    }
}
