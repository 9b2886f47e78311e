use std::fs::read_to_string;

use crate::run::{command, finish, pipe, rows, run};
use crate::solve::ANSWERS;

fn written(input: &str, extension: &str, lang: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("out.{extension}"));
    let ran = pipe(&["explain", "--lang", lang, "-o", path.to_str().unwrap()], input);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{input:.200}");
    read_to_string(path).unwrap()
}

fn columns(line: &str) -> usize {
    line.chars().map(|c| if ('가'..='힣').contains(&c) { 2 } else { 1 }).sum()
}

#[test]
fn every_row_is_explained_in_all_three_forms() {
    for (line, row) in ANSWERS.lines().zip(rows(ANSWERS)) {
        for (lang, label, width) in [("en", "Answer", 80), ("ko", "정답", 40)] {
            let (why, answer) = (&row["why"], format!("{label}:{:.30}", row["result"].to_string()));
            let text = finish(
                command(&["explain", "--lang", lang])
                    .env("COLUMNS", width.to_string())
                    .write_stdin(line),
            )
            .out;
            assert!(text.replace([' ', '\n'], "").contains(&answer), "{why}: {text}");
            assert_eq!(text.lines().find(|line| columns(line) > width), None, "{why}");
            assert_eq!(
                text.contains("contest limits") || text.contains("제한사항"),
                row["contest"] == false,
                "{why}"
            );

            let svg = written(line, "svg", lang);
            let figure = roxmltree::Document::parse(&svg).unwrap();
            let labels: String = figure
                .descendants()
                .filter(|node| node.has_tag_name("text"))
                .filter_map(|node| node.text())
                .collect();
            assert!(labels.replace(' ', "").contains(&answer), "{why}");

            let page = written(line, "html", lang).replace("<wbr>", "");
            assert!(
                page.contains(&format!(r#"class="value pane">{}<"#, row["result"]))
                    && page.len() < 2_000_000,
                "{why}"
            );
        }
    }
}

#[test]
fn snapshots() {
    for (name, input, lang) in [
        ("drop", "[[1,2],[1,3],[2,4],[2,5]], [0,0,4,2,3]", "en"),
        ("drop_impossible", "[[1,3],[1,2]], [0,7,1]", "ko"),
        ("drop_fast", "[[1,2],[1,3]], [0,700,300]", "en"),
        ("pickup", "[[1,1,2,3]], 1, 2, 2, 2", "en"),
        ("pickup_hole", "[[2,3,8,4],[3,2,4,8],[6,1,7,9],[1,6,9,7]], 2, 3, 9, 7", "ko"),
        ("pickup_terrain", "[[2,3,8,4],[3,2,4,8],[6,1,7,9],[1,6,9,7],[11,1,12,2]]", "en"),
        ("pickup_fast", "[[1,0,2,1],[2,1,3,2],[1,2,2,3],[0,1,1,2]], 1, 1, 2, 1", "en"),
    ] {
        insta::assert_snapshot!(
            format!("{name}_terminal"),
            run(&["explain", input, "--lang", lang]).out
        );
        insta::assert_snapshot!(format!("{name}_svg"), written(input, "svg", lang));
    }
}

#[test]
fn a_huge_input_is_summarised() {
    let squares: Vec<[i64; 4]> = (0..5000).map(|i| [i, i, i + 2, i + 2]).collect();
    let chain: Vec<[i64; 2]> = (1..5000).map(|node| [node, node + 1]).collect();
    let target = [vec![0; 4999], vec![3_000_000_000_000i64]].concat();
    for (input, answer) in [
        (format!("{squares:?}, 0, 0, 5001, 5001"), "10002"),
        (format!("{chain:?}, {target:?}"), "1000000000000 values"),
    ] {
        for shown in [
            pipe(&["explain"], input.clone()).out,
            written(&input, "svg", "en"),
            written(&input, "html", "en"),
        ] {
            assert!(
                shown.contains("summarised") && shown.contains(answer) && shown.len() < 50_000,
                "{shown:.2000}"
            );
        }
    }
}

#[test]
fn colour_is_used_only_where_it_is_wanted() {
    let mut forced = command(&["explain", "[[1,1,2,3]], 1, 2, 2, 2"]);
    assert!(finish(forced.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1")).out.contains('\x1b'));
    assert!(!finish(forced.env("NO_COLOR", "1")).out.contains('\x1b'));
}

#[test]
fn a_file_is_replaced_only_by_a_whole_new_one_and_never_if_it_is_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let case = "[[1,2]], [0,4]";
    std::fs::write(path("case.html"), case).unwrap();
    std::fs::hard_link(path("case.html"), path("link.html")).unwrap();
    for (input, output, status) in [
        (&*path("case.html"), "case.html", 2),
        (&path("case.html"), "link.html", 2),
        ("[[1,2]], [0,x]", "case.html", 2),
        (case, "no/such/folder.svg", 3),
        (case, "figure.png", 2),
    ] {
        assert_eq!(run(&["explain", input, "-o", &path(output)]).status, status, "{output}");
        assert_eq!(read_to_string(path("case.html")).unwrap(), case);
    }
    assert_eq!(run(&["explain", case, "-o", &path("case.html")]).status, 0);
    assert!(read_to_string(path("case.html")).unwrap().ends_with("</html>"));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}
