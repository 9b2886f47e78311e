//! A file's top level: its own calls, its failures, and the state that it starts from.

use std::time::Duration;

use dropwalk::protocol::Setting;
use dropwalk::runner::Pool;

use super::rig::{SERVING, build, call, gist};
use crate::run::{expect_none, run};
use crate::{is_skipped, save};

/// `counter` defines a recursive `solution` on two lines, which counts its calls: 3 from fresh state.
/// Each row is what follows, and how a call ends with the file's own calls on and off.
fn check(extension: &str, counter: &str, rows: &[(&str, &str, &str)]) {
    if is_skipped(extension) {
        return;
    }
    expect_none(rows.iter().filter_map(|&(top_level, on, off)| {
        let program =
            build(&format!("a.{extension}"), &format!("{counter}\n{top_level}"), None).unwrap();
        let mut pool = Pool::new(&program);
        let found = [(true, on), (false, off)].map(|(own_calls, expected)| {
            let time = if expected.contains("timeout") {
                Duration::from_millis(200)
            } else {
                SERVING.time
            };
            let run = call(&mut pool, 2, Setting { own_calls, time, ..SERVING });
            gist(&run)
                + &run.line.map(|line| format!(" at {line}")).unwrap_or_default()
                + &run.prints
        });
        let is_sound = found == [on, off] && (on == off || program.subject.has_own_calls);
        (!is_sound).then(|| format!("{top_level}\n{found:?}"))
    }));
}

#[test]
fn python() {
    check(
        "py",
        "calls = []\ndef solution(rows, n): calls.append(1); return solution(rows, n - 1) if n else len(calls)",
        &[
            ("print(solution([], 0))", "4", "3"),
            ("def main(): solution([], 0)\nmain()", "4", "3"),
            ("assert solution([], 0) > 9", "loading crash at 3", "3"),
            ("got = solution([], 0)\nassert got == 9\ncalls.append(1)", "loading crash at 4", "4"),
            ("solution([], -1)", "loading too deep at 3", "3"),
            ("old = solution\ndef solution(a, b): return old(a, b)\nsolution([], 0)", "4", "3"),
            ("solution([], 0)\nopen('absent')", "loading crash at 4", "loading crash at 4"),
            ("while True: pass", "loading timeout at 3", "loading timeout at 3"),
        ],
    );
}

#[test]
fn javascript() {
    check(
        "js",
        "let calls = 0;\nconst solution = (rows, n) => (calls++, n ? solution(rows, n - 1) : calls);",
        &[
            ("console.log(solution([], 0))", "4", "3"),
            ("function main() { solution([], 0) }\nmain()", "4", "3"),
            ("require('assert').equal(solution([], 0), 9);\ncalls++", "loading crash at 3", "4"),
            ("if (solution([], 0) !== 9) throw new Error()", "loading crash at 3", "3"),
            ("solution([], 0);\ntest()", "loading crash at 4", "loading crash at 4"),
        ],
    );
}

#[test]
fn python_starts_each_call_afresh_in_one_process() {
    if is_skipped("py") {
        return;
    }
    let file = save(
        "a.py",
        "import builtins, decimal, math, os, sys, helper
def solution(edges, target):
    is_fresh = [not hasattr(builtins, 'mark'), math.pi > 3, sys.getrecursionlimit() < 5000, not helper.seen,
                decimal.getcontext().prec == 28, sys.stdin.read() == '\\n', len('x') == 1]
    print(is_fresh)
    with open(os.path.join(os.path.dirname(helper.__file__), 'log'), 'a') as log:
        log.write(f'{os.getpid()} {is_fresh}\\n')
    builtins.mark = builtins.len = math.pi = decimal.getcontext().prec = 1
    helper.seen.append(1)
    sys.setrecursionlimit(9999)
    sys.stdout.close()
    os.close(0)
    return [target[1]] if target[1] < 4 else [target[1] - 3, 3]
",
    );
    std::fs::write(file.folder.path().join("helper.py"), "seen = []").unwrap();
    let cases = (1..=6).map(|amount| format!("[[1,2]], [0,{amount}]\n")).collect::<String>();
    let ran = run(&["check", &file.path, "--cases", "0", "--case", &cases]);
    let log = std::fs::read_to_string(file.folder.path().join("log")).unwrap();
    assert!(ran.status == 0 && log.lines().count() == 6 && !log.contains("False"), "{log}{ran:?}");
    let processes: std::collections::HashSet<_> = log.lines().collect();
    assert!(processes.len() <= std::thread::available_parallelism().unwrap().get(), "{log}");
}
