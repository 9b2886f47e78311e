//! Input as people bring it.

use crate::run::{expect_none, pipe, rows, utf16};

fn misread(text: impl Into<Vec<u8>>, expected: &str) -> Option<String> {
    let text = text.into();
    let ran = pipe(&["solve"], text.clone());
    let lines = ran.out.lines().collect::<Vec<_>>().join(" ");
    (ran.status != 0 || lines != expected)
        .then(|| format!("{}\n{ran:?}", String::from_utf8_lossy(&text)))
}

#[test]
fn every_sample_paste_is_read_in_every_encoding_and_line_ending() {
    expect_none(
        rows(include_str!("../cases/pastes.jsonl"))
            .iter()
            .flat_map(|row| {
                let text = row["text"].as_str().unwrap();
                let lines: Vec<&str> = row["prints"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|line| line.as_str().unwrap())
                    .collect();
                let wide = |c: char| {
                    if c.is_ascii_graphic() && !c.is_alphabetic() {
                        char::from_u32(c as u32 + 0xfee0).unwrap()
                    } else {
                        c
                    }
                };
                let forms = [
                    text.into(),
                    text.replace('\n', "\r\n").into(),
                    text.replace('\n', "\r").into(),
                    format!("```\n{text}\n```\n").into(),
                    text.chars().map(wide).collect::<String>().into(),
                    utf16(&format!("\u{feff}{text}"), false),
                    utf16(&format!("\u{feff}{text}"), true),
                ];
                forms.map(|form| misread(form, &lines.join(" ")))
            })
            .flatten(),
    );
}

#[test]
fn legacy_encodings_are_read() {
    let cp949 = b"\xc0\xd4\xb7\xc2\xb0\xaa \xa1\xb5 [[1,1,5,7]], 1, 1, 4, 7\n\xb1\xe2\xb4\xf1\xb0\xaa \xa1\xb5 8";
    let ran = pipe(&["solve"], *cp949);
    assert_eq!((ran.status, ran.out.as_str()), (1, "9\n"));
    assert_eq!(misread(*b"Caf\xe9\n[[1,1,5,7]],\xa01, 1, 4, 7", "9"), None);
}

#[test]
fn utf16_without_its_mark_is_refused_with_the_cause() {
    let ran = pipe(&["solve"], utf16("[[1,2]], [0,4]", false));
    assert!(ran.status == 2 && ran.err.contains("UTF-16"), "{ran:?}");
}

/// The stray byte makes the whole file some other encoding, in which the header is nonsense.
#[test]
fn a_header_spoiled_by_a_stray_byte_gets_its_note() {
    let table = "직사각형,캐릭터Y,캐릭터X,아이템X,아이템Y\n\"[[1,1,9,9]]\",2,1,9,4\n# ".as_bytes();
    for byte in [0x80, 0xa0, 0xc3, 0xe9, 0xff] {
        let ran = pipe(&["solve"], [table, &[byte, b'a', b'\n']].concat());
        assert!(ran.status == 2 || ran.err.contains("taken in order"), "{byte:#x}: {ran:?}");
    }
    let ran = pipe(&["solve"], "矩形,开始横,开始纵,物品横,物品纵\n\"[[1,1,9,9]]\",1,2,9,4\n");
    assert!(ran.out == "12\n" && ran.err.contains("taken in order"), "{ran:?}");
}

#[test]
fn a_paste_split_into_words_is_one_input() {
    for paste in [
        "'[[-2,-2,2,2]], -2, -2, 2, 2'",
        "[[-2, -2, 2, 2]] -2 -2 2 2",
        "'[[-2,-2,2,2]],2,2,-2, -2'",
    ] {
        let words = ["solve"].into_iter().chain(paste.split(' ')).chain(["--json"]);
        let ran = pipe(&words.collect::<Vec<_>>(), "");
        assert_eq!(ran.out, "{\"problem\":\"pickup\",\"answer\":8}\n", "{ran:?}");
    }
}

/// Each file holds pastes between lines of `=====`, after a first line with what they print.
#[test]
fn relatives_of_the_samples_are_read() {
    expect_none(include_str!("../cases/forms.txt").split("===== ").skip(1).filter_map(|form| {
        let (expected, text) = form.split_once('\n').unwrap();
        misread(text, expected)
    }));
}

#[test]
fn what_could_be_misread_is_refused_with_the_reason() {
    let doubtful = [
        ("[[1,1,5,1,000]], 1, 1, 4, 7", "leading zero"),
        ("[[1,1,5,010]], 1, 1, 4, 1", "leading zero"),
        ("[[1,1,5,0x10]], 1, 1, 4, 1", "found 0x10"),
        ("[[1,1,5,1.000]], 1, 1, 4, 1", "thousands separator"),
        ("[[1,2]], [0,1.23457E+11]", "rounded"),
        ("[[1,2]], [0,10**3]", "not evaluated"),
        ("[[1,2]], [0,- 3]", "not evaluated"),
        ("[[1,2]], [0,,3]", "empty"),
        ("[[1,2]], [0,null,3]", "found null"),
        ("[[1,2],...,[1,3]], [0,1,1]", "found ..."),
        ("[[1,2],[1,3]], [0;7,5]", "separator"),
        ("[[1,2],[1,3]], [0, 1 500]", "separator"),
        ("[[1,2]], [0,3] * 2", "not evaluated"),
        ("[[1,1,5,7]], 1, 1, 4, 6+1", "found 6+1"),
        ("[[1,1,5,7]], 1, 1, 4, 8 - 1", "found 8 - 1"),
        ("[[1,1,5,7]], 1, 1, 4, 7 * n", "found 7 * n"),
        ("[[1,1,5,7]], 1, 1, 4, 7//7", "found 7//7"),
        ("[[1,1,5,7]], 1, 1, 4, .7", "not an integer"),
        ("[[1,1,5,7]], 1, x, 1, 4, 7", "found x"),
        ("[[1,1,5,7]], 1,, 1, 4, 7", "empty"),
        ("[[1,1,5,7]]\t1\t\t1\t4\t7", "empty"),
        ("[[1,1,5,7]]\t1\t1\t4\t7,5", "decimal comma"),
        ("[[1,1,5,7]], 1, 1, 4, 1,500", "thousands separator"),
        ("[[1,1,5,7]], 1, 1, 4, \"1,500\"", "thousands separator"),
        ("rectangle=[[1,1,5,7]] cx=1 cy=1 ix=4 iy=1,500", "thousands separator"),
        ("[[1,1,5,7]], 1, 1, 4, 7, 9, 3", "too many"),
        ("[[1,1,5,7]], 1, 1, 4\n테스트 7", "itemY is missing"),
        ("[[1,1,5,7]], 1, 1, 4\n1,2,3 떨어트리기", "itemY is missing"),
        ("assertEqual(solution([[1,1,5,7]], 1, 1, 4), 7)", "itemY is missing"),
        ("solution([[1,1,5,7]], 1, 1, 4) == 7", "itemY is missing"),
        ("rect = [[1,1,5,7]]\na = 1\nb = 1\nc = 4\nd = 7", "characterX is missing"),
        ("3, 4, [[1,1,5,7]], 1, 1, 4, 7", "belongs to no case"),
        ("#N/A\t[0,1,1]", "found #N/A"),
        ("rectangle\tpy\tpx\ttx\tty\n[[1,1,9,9]]\t2\t1\t9\t4", "header"),
        ("edges=[[1,2]]\ntarget=[0,7]\ntarget.reverse()\nsolution(edges,target)", "not evaluated"),
        ("[[1,2]], [0,7][::-1]", "not evaluated"),
        ("solution([[1,2],[1,3]], sorted([0,7,3]))", "not evaluated"),
        ("solution([[1,2]], list(reversed([7,0])))", "not evaluated"),
        ("solution([[1,2]], [0,7].reverse())", "not evaluated"),
        ("q = 4\nq++;\nsolution([[1,1,5,7]], 1, 1, q, 7)", "not evaluated"),
        ("q = 4\nq += n\nsolution([[1,1,5,7]], 1, 1, q, 7)", "not evaluated"),
        ("q = 4\nq = other\nsolution([[1,1,5,7]], 1, 1, q, 7)", "not evaluated"),
        ("q = 3 + n\nsolution([[1,1,5,7]], 1, 1, q, 7)", "not evaluated"),
        ("t = [0,7]\nrandom.shuffle(t)\nsolution([[1,2]], t)", "not evaluated"),
        ("[1,1,5,7], 1, 1, 4, 7", "neither problem"),
        ("[[1,2]], 0, 1", "target must be a list"),
        (r#"{"edges": [[1,2]], "target": [0,1], "target": [0,2]}"#, "target is given twice"),
        (r#"{"edges": [[1,2]], "target": null}"#, "target is missing"),
        ("id,target,edges\n1,,\"[[1,2]]\"", "empty"),
        ("[[1,2), [0,1]", "never closed"),
    ];
    expect_none(doubtful.into_iter().filter_map(|(text, reason)| {
        let ran = pipe(&["solve"], text);
        (ran.status != 2 || !ran.out.is_empty() || !ran.err.contains(reason))
            .then(|| format!("{text}\n{ran:?}"))
    }));
}

#[test]
fn numbers_that_are_left_out_are_mentioned() {
    for extra in ["# solution([[1,2]], [0,1])", "limit = 50", "보고서 2026", "dx = [0, 1]"] {
        let ran = pipe(&["solve"], format!("{extra}\n[[1,1,5,7]], 1, 1, 4, 7"));
        assert!(
            ran.status == 0 && ran.out == "9\n" && ran.err.contains("line 1"),
            "{extra}: {ran:?}"
        );
    }
}

#[test]
fn many_records_are_read_as_lines_or_as_a_list() {
    let case = r#"{"id": 5, "result": [1,3], "edges": [[1,2]], "target": [0,4]}"#;
    for text in [format!("{case}\n").repeat(1500), format!("[{}]", format!("{case},").repeat(1500))]
    {
        let ran = pipe(&["solve"], text);
        assert!(
            ran.status == 0 && ran.err.is_empty() && ran.out == "[1,3]\n".repeat(1500),
            "{}",
            ran.err
        );
    }
}
