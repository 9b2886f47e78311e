//! What a solution can do instead of answering, in every language.

use crate::run::expect_none;
use crate::{save, summary, turn, verdict};

/// Each body goes into `template` on line 3, and must get the verdict beside it.
fn check_bodies(name: &str, template: &str, bodies: &[(&str, &str)]) {
    let Some(_turn) = turn(name.rsplit('.').next().unwrap()) else { return };
    expect_none(bodies.iter().filter_map(|&(body, expected)| {
        let file = save(name, template.replace("BODY", body));
        let seconds = if expected.starts_with("timeout") { "0.3" } else { "10" };
        // The smallest case of all, so that no time goes into shrinking.
        let case = "[[1,1,2,2]], 1, 1, 1, 2";
        let report =
            verdict(&file.path, &["--case", case, "--time-limit", seconds, "--memory-limit", "64"]);
        let message = report["message"].as_str().unwrap_or_default();
        let names_line = [format!("{name}:3"), format!("{name}\", line 3")]
            .iter()
            .any(|place| message.contains(place));
        let must_name_line = ["build-error none", "crash none"].contains(&expected);
        let sound = summary(&report) == expected
            && (names_line || !must_name_line)
            && !message.contains("dropwalk-");
        (!sound).then(|| format!("{body}: {report}"))
    }));
}

#[test]
fn python() {
    check_bodies(
        "내 풀이,\u{2005}1.py",
        "import os, sys\ndef solution(a, b, c, d, e):\n    BODY\n",
        &[
            ("while True: pass", "timeout none"),
            ("while True: print('x' * 999)", "timeout output-flood"),
            ("while True: a.append(bytearray(b'x' * 999999))", "memory none"),
            ("return int(input())", "crash reads-stdin"),
            ("return len(open(0).read()) + 50", "wrong-answer reads-stdin"),
            ("sys.exit()", "crash early-exit"),
            ("os._exit(0)", "crash early-exit"),
            ("return '1'", "wrong-answer wrong-type"),
            ("return True", "wrong-answer wrong-type"),
            ("print(1)", "wrong-answer wrong-type"),
            ("return {1}", "wrong-answer wrong-type"),
            ("return 1.5", "wrong-answer none"),
            ("return solution(a, b, c, d, e)", "crash stack-overflow"),
            ("return a[9]", "crash none"),
            ("return 1 +", "build-error none"),
        ],
    );
}

#[test]
fn javascript() {
    check_bodies(
        "풀이,\u{2005}1.js",
        "\nfunction solution(a, b, c, d, e) {\n  BODY\n}\n",
        &[
            ("for (;;);", "timeout none"),
            ("for (;;) console.log('x'.repeat(999));", "timeout output-flood"),
            ("for (;;) a.push(new Array(99999).fill(1));", "memory none"),
            (
                "return require('fs').readFileSync('/dev/stdin').length + 50;",
                "wrong-answer reads-stdin",
            ),
            ("while (!require('fs').readFileSync(0, 'utf8'));", "timeout reads-stdin"),
            ("process.exit(0);", "crash early-exit"),
            ("return [1];", "wrong-answer wrong-type"),
            ("return NaN;", "wrong-answer wrong-type"),
            ("return solution(a, b, c, d, e) + 1;", "crash stack-overflow"),
            ("return a[9][0];", "crash none"),
            ("return 1 +;", "build-error none"),
        ],
    );
}

#[test]
fn java() {
    let template = "public class Main {\n  Object solution(int[][] a, int b, int c, int d, int e) {\n    BODY\n  }\n}\n";
    check_bodies(
        "풀이,\u{2005}1.java",
        template,
        &[
            ("for (;;);", "timeout none"),
            ("for (;;) System.out.println(new char[999]);", "timeout output-flood"),
            ("for (Object[] all = null;;) all = new Object[]{all, new int[99999]};", "memory none"),
            ("return new java.util.Scanner(System.in).nextInt();", "crash reads-stdin"),
            ("System.exit(0); return 1;", "crash early-exit"),
            ("return \"1\";", "wrong-answer wrong-type"),
            ("return a[9][0];", "crash none"),
            ("return 1 +;", "build-error none"),
        ],
    );
}

#[test]
fn kotlin() {
    let template = "class Solution {\n  fun solution(a: Array<IntArray>, b: Int, c: Int, d: Int, e: Int): Int {\n    BODY\n  }\n}\n";
    check_bodies(
        "풀이,\u{2005}1.kt",
        template,
        &[("return a[9][0]", "crash none"), ("return missing", "build-error none")],
    );
}

#[test]
fn cpp() {
    let template = "#include <vector>\nint solution(std::vector<std::vector<int>> a, int b, int c, int d, int e) {\n  BODY\n}\n";
    check_bodies(
        "풀이,\u{2005}1.cpp",
        template,
        &[
            ("for (volatile int spin = 1; spin;); return 0;", "timeout none"),
            ("for (;;) a.emplace_back(99999, 1);", "memory none"),
            ("return a.at(9)[0];", "crash none"),
            ("return a[0][4];", "crash none"),
            ("return 2147483647 + b;", "crash none"),
            ("return 1 +;", "build-error none"),
        ],
    );
}

#[test]
fn c() {
    let template = "#include <stdio.h>\nint solution(int** a, size_t n, size_t m, int b, int c, int d, int e) {\n  BODY\n}\n";
    check_bodies(
        "풀이,\u{2005}1.c",
        template,
        &[
            ("for (;;) printf(\"%999d\\n\", b);", "timeout output-flood"),
            ("return getchar() + 50;", "wrong-answer reads-stdin"),
            ("void exit(int); exit(0);", "crash early-exit"),
            ("return a[n][0];", "crash none"),
            ("return 1 +;", "build-error none"),
        ],
    );
}
