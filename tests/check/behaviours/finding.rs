//! Which function is called.

use dropwalk::protocol::Undecided;
use dropwalk::runner::{Error, Pool};

use super::rig::{SERVING, build, call, gist};
use crate::is_skipped;
use crate::run::expect_none;

/// Each row is a file, what `--function` says, and the function, its result and the others.
fn check(extension: &str, rows: &[(&str, Option<&str>, &str)]) {
    if is_skipped(extension) {
        return;
    }
    expect_none(rows.iter().filter_map(|&(text, function, expected)| {
        let found = match build(&format!("a.{extension}"), text, function) {
            Ok(program) if program.function.usual_arity == Some(3) => {
                "the other problem".to_owned()
            }
            Ok(program) => {
                let result = gist(&call(&mut Pool::new(&program), 0, SERVING));
                let others = program.subject.other_functions.join(" ");
                format!("{} = {result} ({others})", program.subject.function)
            }
            Err(Error::Undecided(Undecided { candidates })) => {
                format!("which function: {}", candidates.join(" "))
            }
            Err(other) => format!("{other:?}"),
        };
        (found != expected).then(|| format!("{text}\n{found}"))
    }));
}

#[test]
fn python() {
    let twice = "def solution(a, b): return 1\ndef solution(a, b): return 2";
    let classes = "class A:\n def solution(self, a, b): return 1\nclass B:\n @staticmethod\n def solution(a, b): return 2";
    let numbered =
        "def solution1(a, b): return 1\ndef solution2(a, b): return 2\ndef add(a, b): pass";
    let decorated = "def timed(f): return lambda *a: f(*a)\n@timed\ndef solution(a, b): return 1";
    check(
        "py",
        &[
            ("def solution(rows, *rest): return 1", None, "solution = 1 ()"),
            ("def solution(*arguments): return 1", None, "solution = 1 ()"),
            ("def solution(a, b, c=0): return 1", None, "solution = 1 ()"),
            ("def solution(a, b, c): return 1", None, "the other problem"),
            (
                "from functools import *\nsolution = partial(lambda k, a, b: k, 1)",
                None,
                "solution = 1 ()",
            ),
            ("def solution2(a, b): return 1\nsolution = solution2", None, "solution = 1 ()"),
            ("'def solution(a, b): pass'", None, "which function: "),
            ("def solution(a): pass\ndef add(a, b): pass", None, "which function: "),
            ("def solve(a, b): pass", None, "which function: solve"),
            (decorated, None, "solution = 1 ()"),
            (twice, None, "solution = 2 (solution:1)"),
            (twice, Some("solution:1"), "solution:1 = 1 (solution)"),
            (classes, None, "A.solution = 1 (B.solution)"),
            (classes, Some("B.solution"), "B.solution = 2 (A.solution)"),
            (numbered, None, "which function: solution1 solution2"),
            (numbered, Some("solution2"), "solution2 = 2 (solution1)"),
            (
                "n = int(input())\nsolution = lambda rows, *rest: 1",
                None,
                "solution = loading crash stdin ()",
            ),
            ("while True: pass\ndef solution(a, b, c): pass", None, "the other problem"),
        ],
    );
}

#[test]
fn javascript() {
    let twice = "function solution(a, b) { return 1 }\nfunction solution(a, b) { return 2 }\n// function solution(a, b) {}";
    let classes =
        "class A { solution(a, b) { return 1 } }\nclass B { static solution(a, b) { return 2 } }";
    let numbered = "const solution1 = (a, b) => 1, solution2 = (a, b) => 2;";
    check(
        "js",
        &[
            (
                "const r = /\\/*$/;\nfunction solution(a, /* , */ b) { return 1 }",
                None,
                "solution = 1 ()",
            ),
            ("const solution = (rows, ...rest) => 1", None, "solution = 1 ()"),
            ("const solution = (...all) => 1", None, "solution = 1 ()"),
            ("function solution(a, b, [c, d]) {}", None, "the other problem"),
            ("// function solution(a, b) {}", None, "which function: "),
            ("module.exports = function (a, b) { return 1 }", None, "solution = 1 ()"),
            ("export default (a, b) => 1", None, "solution = 1 ()"),
            ("exports.solution = (a, b) => 1", None, "exports.solution = 1 ()"),
            (
                "function solution(a, b) { return 1 }\nmodule.exports = { solution }",
                None,
                "solution = 1 ()",
            ),
            (twice, None, "solution = 2 (solution:1)"),
            (twice, Some("solution:1"), "solution:1 = 1 (solution)"),
            (classes, None, "A.solution = 1 (B.solution)"),
            (classes, Some("B.solution"), "B.solution = 2 (A.solution)"),
            (numbered, None, "which function: solution1 solution2"),
            (numbered, Some("solution2"), "solution2 = 2 (solution1)"),
            ("missing();\nconst solution = (a, b) => 1", None, "solution = loading crash ()"),
            ("for (;;);\nconst solution = (a, b, c) => 1", None, "the other problem"),
        ],
    );
}

#[test]
fn java() {
    let attempts = "package 풀이; class A {
        static class B { static int solution(int[][] a, int b) { return 1; } }
        class Solution { int solution(int[][] a, int b) { return 2; } int solution(int a, int b) { return 3; } }
    }";
    check(
        "java",
        &[
            (attempts, None, "A.Solution.solution = 2 (A.B.solution)"),
            (attempts, Some("B.solution"), "A.B.solution = 1 (A.Solution.solution)"),
        ],
    );
}
