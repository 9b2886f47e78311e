use serde_json::json;

use crate::run::{pipe, rows, run};

pub const ANSWERS: &str = include_str!("../cases/answers.jsonl");

#[test]
fn the_answer_file_is_answered_and_agrees_with_itself() {
    let ran = pipe(&["solve"], ANSWERS);
    let expected: String = rows(ANSWERS).iter().map(|row| format!("{}\n", row["result"])).collect();
    assert_eq!((ran.status, ran.out, ran.err), (0, expected, String::new()));
}

#[test]
fn strict_refuses_exactly_the_rows_outside_the_contest() {
    let ran = pipe(&["solve", "--strict", "--json"], ANSWERS);
    assert_eq!((ran.status, rows(&ran.out).len()), (2, rows(ANSWERS).len()));
    for (row, found) in rows(ANSWERS).iter().zip(rows(&ran.out)) {
        match row["contest"] == true {
            true => assert_eq!(found["answer"], row["result"]),
            false => assert_eq!(found["error"]["code"], "contest-limit", "{}", row["why"]),
        }
    }
}

#[test]
fn each_refused_input_names_its_cause_in_both_languages() {
    let phrases = [
        "no case found",
        "is never closed",
        "itemY is missing",
        "rectangle 1 has 3 numbers",
        "5.5 is not an integer",
        "rectangle 1: x1 is not below x2",
        "rectangle 1 has no area",
        "1000000001 is past the limit",
        "the start (2, 2) is inside the terrain",
        "the item (9, 9) is outside the terrain",
        "the item (1, 3) is on the rim of a hole",
        "the start (2, 2) is on an island inside a hole",
        "nodes 3 and 4 form a cycle",
        "node 3 has two parents",
        "node 1 is the root but has a parent",
        "node 9 does not exist",
        "3 nodes but there are 2 targets",
        "node 1 is not a leaf but has a target",
        "is negative",
        "is past the limit",
        "use --length or --range",
    ];
    let refused = rows(include_str!("../cases/refused.jsonl"));
    assert_eq!(refused.len(), phrases.len());
    for (row, phrase) in refused.iter().zip(phrases) {
        let text = row["text"].as_str().unwrap();
        let [english, korean] = ["en", "ko"].map(|lang| pipe(&["solve", "--lang", lang], text));
        assert_eq!((english.status, english.out.as_str(), korean.status), (2, "", 2), "{text}");
        assert!(english.err.contains(phrase), "{text}: {}", english.err);
        assert!(
            text.is_empty() || english.err.contains("line 1, column") && english.err.contains('^')
        );
        assert!(korean.err.starts_with("오류") && korean.err.contains("니다"), "{}", korean.err);
    }
}

#[test]
fn an_error_quotes_a_short_window_at_the_right_place() {
    let long = format!(
        "제목\n[{}[1,1,1,7],{}], 1, 1, 2, 2",
        "[1,1,2,2],".repeat(500),
        "[1,1,2,2],".repeat(500)
    );
    let err = pipe(&["solve"], long).err;
    assert!(
        err.contains("rectangle 501 has no area") && err.contains("line 2, column 5002"),
        "{err}"
    );
    let (quoted, marks) = (err.lines().nth(2).unwrap(), err.lines().nth(3).unwrap());
    assert_eq!((quoted.len() < 80, &quoted[marks.find('^').unwrap()..][..9]), (true, "[1,1,1,7]"));
}

#[test]
fn places_count_characters_under_every_line_ending() {
    for end in ["\n", "\r\n", "\r"] {
        let lines = ["[[1,1,1,7]], 1, 1, 1, 7", "", "/* 둘째 */ [[2,1,2,7]], 2, 1, 2, 7"];
        let err = pipe(&["solve"], lines.join(end)).err;
        assert!(err.contains("line 1, column 2)") && err.contains("line 3, column 11)"), "{err}");
    }
}

#[test]
fn control_characters_in_the_input_do_not_reach_the_terminal() {
    let ran = crate::run::finish(
        crate::run::command(&["solve", "[[1,\x1b]0;x\x07,2]], [0,1]"]).env("CLICOLOR_FORCE", "1"),
    );
    assert!(ran.status == 2 && !ran.err.contains("\x1b]") && !ran.err.contains('\x07'), "{ran:?}");
}

#[test]
fn a_refused_case_keeps_its_line_among_others() {
    for bad in [
        "[[1,2]], [0,1.5]",
        "[[1,2], [0,1]",
        "[[1,2]]], [0,1]",
        "[[1,2]]",
        r#"{"edges":[[1,2]],"target":[0,1}"#,
    ] {
        let ran = pipe(&["solve"], format!("[[1,2]], [0,4]\n{bad}\n[[1,1,5,7]], 1, 1, 4, 7\n"));
        assert_eq!((ran.status, ran.out.as_str()), (2, "[1,3]\nerror\n9\n"), "{bad}");
    }
}

#[test]
fn unclosed_brackets_cost_only_their_own_cases() {
    let ran = pipe(&["solve"], "[[1,2]], [0,4]\n[[1,2]], [0,5\n".repeat(40));
    assert_eq!(ran.out, "[1,3]\nerror\n".repeat(40));
    let ran = pipe(&["solve"], "[[1,2]],\n[0,4]\n[[1,2]],\n[0,5\n[[1,2]],\n[0,6]\n");
    assert_eq!(ran.out, "[1,3]\nerror\n[3,3]\n");
}

#[test]
fn a_wrong_stated_answer_is_reported_and_the_true_one_printed() {
    for stated in [", 8", " == 8", "\n기댓값 〉 8", " # expected: 8", "\t8", "\n8", " -> 8", " = 8"]
    {
        let ran = run(&["solve", &format!("[[1,1,5,7]], 1, 1, 4, 7{stated}")]);
        assert_eq!((ran.status, ran.out.as_str()), (1, "9\n"), "{stated}");
        assert!(ran.err.contains("stated answer is 8, but the true one is 9"));
    }
    for text in [
        "assertEquals(8, new Solution().solution(new int[][]{{1,1,5,7}}, 1, 1, 4, 7));",
        "expect(solution([[1,1,5,7]], 1, 1, 4, 7)).toBe(8);",
        r#"{"result": [1], "edges": [[1,2]], "target": [0,2]}"#,
        "[[1,2]], [0,4], [1]",
        "[[1,2]], [0,4], [1,3,3]",
        "[[1,2]], [0,4], [-1]",
    ] {
        assert_eq!(run(&["solve", text]).status, 1, "{text}");
    }
    let remark = run(&["solve", "solution([[1,1,5,7]], 1, 1, 4, 7)  # 3"]);
    assert!(remark.status == 0 && remark.err.contains("if the comment is an answer"));
}

#[test]
fn length_range_and_route() {
    let huge = "[[1,2]], [0,29999999999999999]";
    assert_eq!(run(&["solve", "--length", huge]).out, "10000000000000000\n");
    assert_eq!(run(&["solve", "--length", "[[1,2],[1,3]], [0,0,1]"]).out, "-1\n");
    assert_eq!(run(&["solve", "--range", "0..3", huge]).out, "[2,3,3]\n");
    assert_eq!(run(&["solve", "--range", "5..5", huge]).out, "[]\n");
    let cut = run(&["solve", "--range", "1..9", "[[1,2]], [0,7]"]);
    assert!(cut.out == "[3,3]\n" && cut.err.contains("cut at"));
    for range in ["3..1", "x", "0..10000000001", "10000000000000001.."] {
        assert_eq!(run(&["solve", "--range", range, huge]).status, 2, "{range}");
    }
    assert_eq!(run(&["solve", "--route", huge]).status, 2);
    let walk = "[[1,1,5,7]], 1, 1, 4, 7";
    assert_eq!(run(&["solve", "--route", walk]).out, "9 [[1,1],[1,7],[4,7]]\n");
    let expected = json!({"problem": "pickup", "answer": 9, "route": [[1, 1], [1, 7], [4, 7]]});
    assert_eq!(rows(&run(&["solve", "--route", "--json", walk]).out), [expected]);
}

#[test]
fn a_long_answer_is_printed_whole() {
    let expected = format!("[1,{}3]\n", "3,".repeat(1_999_999));
    assert!(run(&["solve", "[], [6000001]"]).out == expected);
}

#[test]
fn the_language_follows_the_locale() {
    let ran = crate::run::finish(
        crate::run::command(&["solve", "missing.txt"]).env("LC_ALL", "ko_KR.UTF-8"),
    );
    assert_eq!((ran.status, ran.err.as_str()), (2, "오류: 파일이 없습니다: missing.txt\n"));
}

#[test]
fn an_impossible_case_gives_its_reason() {
    let reason = json!({"leaf": 2, "drops": 1, "waiting": 3});
    let expected = json!({"problem": "drop", "answer": [-1], "reason": reason});
    assert_eq!(rows(&run(&["solve", "--json", "[[1,2],[1,3]], [0,0,1]"]).out), [expected]);
}

#[test]
fn explain_draws_a_bare_terrain_and_a_point_off_the_track() {
    for terrain in ["[[1,1,5,7]]", "x1,y1,x2,y2\n1,1,5,7\n"] {
        let ran = pipe(&["explain"], terrain);
        assert!(ran.status == 0 && ran.out.contains("20"), "{ran:?}");
    }
    let ran = run(&["explain", "[[1,1,5,7]], 2, 2, 4, 7"]);
    assert!(ran.status == 2 && ran.out.contains("(2, 2)") && ran.err.contains("inside"), "{ran:?}");
}
