//! A solution gets the site's verdict on any system and with any compiler. CI runs these again under
//! Wine, and those in `native` with Clang and libc++ and with a new GCC.

use serde_json::Value;

use crate::run::{self, Ran};
use crate::{is_skipped, save};

/// The one case of most tests. Its answer is 1.
const ONE_CASE: [&str; 5] = ["--cases", "0", "--no-shrink", "--case", "[[1,1,2,2]], 1, 1, 1, 2"];

fn check(name: &str, text: &str, options: &[&str], variables: &[(&str, &str)]) -> Ran {
    let file = save(name, text);
    let mut command = run::command(&[&["check", &file.path, "--json"], options].concat());
    run::finish(command.envs(variables.iter().copied()))
}

fn report(name: &str, text: &str, options: &[&str], variables: &[(&str, &str)]) -> Value {
    let ran = check(name, text, options, variables);
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{text}: {ran:?}"))
}

#[track_caller]
fn assert_says(report: &Value, verdict: &str, words: &str) {
    assert!(
        report["verdict"] == verdict && report.to_string().contains(words),
        "{words}: {report}"
    );
}

#[test]
fn python_recurses_deeply() {
    if is_skipped("py") {
        return;
    }
    let text = "import sys\nsys.setrecursionlimit(10**6)\n\
        def down(n):\n    return down(n - 1) if n else 1\n\
        def solution(a, b, c, d, e):\n    return down(20000)\n";
    assert_eq!(report("a.py", text, &ONE_CASE, &[])["verdict"], "pass");
}

#[test]
fn python_may_wrap_its_streams_anew() {
    if is_skipped("py") {
        return;
    }
    for part in ["detach()", "buffer", "buffer.raw"] {
        let wrap = |name| format!("sys.{name} = io.TextIOWrapper(sys.{name}.{part}, 'utf-8')\n");
        let top = ["stdin", "stdout", "stderr"].map(wrap).concat();
        let text = format!(
            "import io, sys\n{top}def solution(a, b, c, d, e):\n    print('한', sys.stdin.closed, end='')\n    return 7\n"
        );
        let report = report("a.py", &text, &ONE_CASE, &[]);
        assert!(report["actual"] == 7 && report["printed"] == "한 False", "{report}");
    }
}

#[test]
fn prints_end_in_a_bare_line_feed() {
    for (extension, text) in [
        (
            "py",
            "def solution(a, b, c, d, e):\n    print('하나')\n    print(2)\n    return 7\n".into(),
        ),
        ("c", native::c("#include <stdio.h>", r#"printf("하나\n2\n"); return 7;"#)),
    ] {
        if is_skipped(extension) {
            continue;
        }
        let report = report(&format!("a.{extension}"), &text, &ONE_CASE, &[]);
        assert_eq!(report["printed"].as_str().map(str::trim_end), Some("하나\n2"), "{report}");
    }
}

mod native {
    use super::{ONE_CASE, assert_says, check, report};
    use crate::{is_skipped, sample, summary};

    const NO_FORK: (&str, &str) = ("DROPWALK_NO_FORK", "1");
    const NO_SANITIZER: (&str, &str) = ("DROPWALK_NO_SANITIZER", "1");

    /// `top` is on line 1 and `body` on line 3.
    pub fn c(top: &str, body: &str) -> String {
        format!(
            "{top}\nint solution(int **r, unsigned n, unsigned m, int a, int b, int c, int d) {{\n{body}\n}}\n"
        )
    }

    fn cpp(top: &str, body: &str) -> String {
        let head = "int solution(std::vector<std::vector<int>> r, int a, int b, int c, int d)";
        format!("#include <vector>\n{top}\n{head} {{ {body} }}\n")
    }

    fn sample_text(path: &str) -> String {
        std::fs::read_to_string(sample(path)).unwrap()
    }

    #[test]
    fn an_overrun_is_caught_and_named_without_a_sanitizer() {
        if is_skipped("c") {
            return;
        }
        let text = sample_text("pickup/wrong/grid_of_101.c");
        let report = report("a.c", &text, &["--cases", "60"], &[NO_SANITIZER]);
        assert_eq!(summary(&report), "crash grid-too-small", "{report}");
        assert_says(&report, "crash", "checking is weaker");
    }

    #[test]
    fn each_crash_has_its_own_words_without_a_sanitizer() {
        if is_skipped("c") {
            return;
        }
        let endless = "int down(int n) { volatile int k[99] = {n}; return down(n + 1) + k[0]; }";
        for (top, body, words) in [
            ("", "return 1 / (a - 1);", "a.c:3:10: runtime error: division by zero"),
            (endless, "return down(0);", "stack-overflow"),
            ("", "return *(volatile int *)(64 * a);", "segmentation fault"),
            ("#include <stdlib.h>", "abort();", "aborted"),
        ] {
            let report = report("a.c", &c(top, body), &ONE_CASE, &[NO_SANITIZER, NO_FORK]);
            assert_says(&report, "crash", words);
        }
    }

    #[test]
    fn every_call_has_fresh_globals_and_room_without_fork() {
        if is_skipped("cpp") {
            return;
        }
        // Without fresh state this would fail once, pass alone, and be noted as unsteady.
        let top = "#include <cstdlib>\n#include <cstring>\n#include <vector>\n\
            std::vector<int> kept(1);\nint calls;\nchar *volatile leaked;\n";
        let start = "{ static int own; if (calls++ || own++ || kept.size() != 1) std::abort();\n\
            kept.push_back(1); leaked = (char *)std::memset(std::malloc(1 << 21), 1, 1 << 21);\n\
            volatile int deep[1000][1000]; deep[sx][sy] = 1;\n";
        let text = sample_text("pickup/right/global_map.cpp")
            .replace("int ey) {", &format!("int ey) {start}"))
            .replace(
                "auto [x, y] = open.front();",
                "int x = open.front().first, y = open.front().second;",
            );
        let options = ["--cases", "200", "--memory-limit", "128"];
        let report = report("a.cpp", &format!("{top}{text}"), &options, &[NO_FORK]);
        let notes = report["notes"].as_array().unwrap();
        assert!(
            report["verdict"] == "pass" && notes.len() == usize::from(cfg!(windows)),
            "{report}"
        );
    }

    #[test]
    fn globals_may_be_named_like_anything_that_the_file_does_not_include() {
        if is_skipped("cpp") {
            return;
        }
        let top = "#include <string>\n#include <queue>\n#include <algorithm>\nusing namespace std;\n\
            int y1 = 1, j0[2], gamma, left, dup2, fork, waitpid, dlopen, lseek, read, write, open, close;";
        let text = cpp(top, "return y1 + j0[1] + gamma + dup2 + fork + read + write;");
        assert_says(&report("a.cpp", &text, &ONE_CASE, &[]), "pass", "cpp");
        let text = c("int fflush, fprintf, fgets, strtol, malloc, _Exit;", "return 1 + malloc;");
        assert_says(&report("a.c", &text, &ONE_CASE, &[]), "pass", "c");
    }

    #[test]
    fn the_header_of_everything_is_there() {
        if is_skipped("cpp") {
            return;
        }
        let text = cpp("#include <bits/stdc++.h>\nusing namespace std;", "return __gcd(a, d);");
        assert_says(&report("a.cpp", &text, &ONE_CASE, &[NO_SANITIZER]), "pass", "weaker");
    }

    #[test]
    fn prints_are_kept_after_cout_is_given_its_own_buffer() {
        if is_skipped("cpp") {
            return;
        }
        let body = r#"std::ios::sync_with_stdio(false); std::cout << "kept"; return 7;"#;
        let report = report("a.cpp", &cpp("#include <iostream>", body), &ONE_CASE, &[]);
        assert_eq!(report["printed"], "kept", "{report}");
    }

    /// The file names a function in a DLL that does not exist, as a compiler's own may not.
    #[cfg(windows)]
    #[test]
    fn a_missing_dll_is_named_and_is_not_the_solutions_fault() {
        if is_skipped("c") {
            return;
        }
        let imports = r#"__asm__(".section .idata$2\n.rva names\n.long 0, 0\n.rva dll, slots\n.section .idata$4\nnames: .quad 0x8000000000000001, 0\n.section .idata$5\nslots: .quad 0x8000000000000001, 0\n.section .idata$7\ndll: .asciz \"absent.dll\"\n.text");"#;
        let ran = check("a.c", &c(imports, "return 1;"), &ONE_CASE, &[]);
        assert!(ran.status == 3 && ran.err.contains("a DLL that the program needs"), "{ran:?}");
    }

    #[test]
    fn old_c_builds() {
        if is_skipped("c") {
            return;
        }
        let top = "one(int a) { return a; } int bare(a) { if (a) return; return 1; } \
            void none(void) { return 1; } int by(int *a, int *b) { return *a - *b; } static count;";
        let text = c(top, "qsort(r[0], (size_t)4, sizeof(int), by); return later(one(bare(0)));");
        let text = format!("#include <stdlib.h>\n{text}int later(int a) {{ return a; }}\n");
        assert_says(&report("a.c", &text, &ONE_CASE, &[]), "pass", "c");
    }

    #[test]
    fn a_missing_header_is_not_the_solutions_fault_but_a_missing_function_is() {
        if is_skipped("c") {
            return;
        }
        let ran = check("a.c", &c("#include <cunit/absent.h>", "return 1;"), &ONE_CASE, &[]);
        assert!(ran.status == 3 && (ran.out + &ran.err).contains("cunit/absent.h"));
        let ran = check("a.c", &c("int absent(void);", "return absent();"), &ONE_CASE, &[]);
        assert!(ran.status == 1 && ran.out.contains("absent"), "{ran:?}");
    }

    #[test]
    fn the_function_is_found_as_the_compiler_sees_it() {
        if is_skipped("c") {
            return;
        }
        let right = c("", "return 1;");
        let hidden = format!(
            "#define NAME solution\n#if 0\n{{\n#endif\n{}",
            right.replace("solution", "NAME")
        );
        assert_says(&report("a.c", &hidden, &ONE_CASE, &[]), "pass", "c");
        let unclosed = format!("int helper(void) {{ if (1) {{ return 1; }}\n{right}");
        assert_says(&report("a.c", &unclosed, &ONE_CASE, &[]), "build-error", "a.c:");
    }

    #[test]
    fn attempts_are_named_and_chosen_and_another_problem_is_refused() {
        if is_skipped("c") {
            return;
        }
        let text = c("", "return 1;") + &c("", "return 2;").replace("solution", "solution2");
        assert_says(&report("a.c", &text, &ONE_CASE, &[]), "pass", "solution2");
        let options = [&ONE_CASE[..], &["--function", "solution2"]].concat();
        assert_eq!(report("a.c", &text, &options, &[])["actual"], 2);
        let other = "int solution(int n, int k) { return n; }\nint main(int n, char **v) {}\n";
        let ran = check("a.c", other, &[], &[]);
        assert!(ran.status == 2 && !ran.err.contains("main"), "{ran:?}");
    }

    #[test]
    fn a_global_constructor_is_told_apart_from_the_call() {
        if is_skipped("cpp") {
            return;
        }
        let top = "int grid[2]; volatile int at = 2; int loaded = grid[at];";
        let failed = report("a.cpp", &cpp(top, "return 1;"), &ONE_CASE, &[]);
        let is_placed = failed["line"] == 2 && failed["input"].is_null();
        assert!(failed["verdict"] == "build-error" && is_placed, "{failed}");

        let text = "#include <cstdio>\n#include <vector>\nint loaded = std::puts(\"load\");\n\
            std::vector<int> solution(std::vector<std::vector<int>>, std::vector<int>) {\n\
            std::puts(\"call\"); return std::vector<int>(123456, 1); }\n";
        let long = report("a.cpp", text, &crate::ONE_CASE, &[]);
        assert_eq!(long["printed"].as_str().map(str::trim_end), Some("call"));
        assert!(long.to_string().replace(',', "").contains("123456"), "{:.900}", long.to_string());
    }

    #[test]
    fn a_failure_with_long_is_flagged_on_windows_alone() {
        if is_skipped("c") {
            return;
        }
        let text = c("", "volatile unsigned long big = 65536; return big * big > 0;");
        let report = report("a.c", &text, &ONE_CASE, &[]);
        let is_flagged = report.to_string().contains("32 bits on Windows");
        assert_eq!(
            (report["verdict"] != "pass", is_flagged),
            (cfg!(windows), cfg!(windows)),
            "{report}"
        );
    }

    #[cfg(unix)]
    #[test]
    fn a_sanitizer_that_hangs_at_the_start_is_done_without() {
        use std::os::unix::fs::PermissionsExt;
        if is_skipped("c") {
            return;
        }
        let real = std::env::var("DROPWALK_CC").unwrap_or("cc".to_owned());
        let script = format!(
            "#!/bin/sh\n'{real}' \"$@\" || exit\ncase $* in *-DDROPWALK_SANITIZED*)\n\
            printf '#!/bin/sh\\nexec sleep 600\\n' >dropwalk_harness_Sanitizers\nesac\n"
        );
        let compiler = crate::save("cc", script);
        std::fs::set_permissions(&compiler.path, PermissionsExt::from_mode(0o755)).unwrap();
        let variables = [("DROPWALK_CC", &*compiler.path)];
        assert_says(&report("a.c", &c("", "return 1;"), &ONE_CASE, &variables), "pass", "weaker");
    }
}
