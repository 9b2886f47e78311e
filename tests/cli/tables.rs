//! Terrain and query files as people save them.

use dropwalk::pickup::{Point, Terrain};
use rand::{Rng, SeedableRng};

use crate::run::{Ran, expect_none, pipe, utf16};

const TERRAIN: &str = "[[-2,1,7,5],[6,4,10,10]]";
const QUERIES: &str = "-2,1,7,10\n10,10,6,5\n";

fn with_terrain(terrain: impl Into<Vec<u8>>) -> Ran {
    pipe(&["solve", "-", "--queries", QUERIES], terrain)
}

fn with_queries(queries: impl Into<Vec<u8>>) -> Ran {
    pipe(&["solve", TERRAIN, "--queries", "-"], queries)
}

fn saved_forms(names: [&str; 4], rows: [[i64; 4]; 2]) -> Vec<Vec<u8>> {
    let table = |order: [usize; 4], cell: fn(i64) -> String, separator: &str| {
        rows.map(|row| order.map(|column| cell(row[column])).join(separator) + "\n").concat()
    };
    let (usual, plain) = ([0, 1, 2, 3], (|number| number.to_string()) as fn(i64) -> String);
    let (csv, header) = (table(usual, plain, ","), names.join(","));
    let shuffled = [2, 0, 3, 1];
    let texts = [
        csv.trim_end().to_owned(),
        format!("\u{feff}{}", csv.replace('\n', "\r\n")),
        csv.replace('\n', "\r"),
        table(usual, plain, ";"),
        table(usual, plain, "\t"),
        table(usual, plain, "   "),
        table(usual, plain, "，").replace('-', "−"),
        table(usual, |number| format!("\"{number}\""), ","),
        table(usual, |number| format!(" {number}.0"), ","),
        csv.replace('\n', ",,\n,,,,\n\n"),
        csv.lines().map(|line| format!("[{line}],\n")).collect(),
        format!("rows = {rows:?}"),
        format!("지형 보고서\nExported 2026-01-05,,,\n\n{}\n{csv}", header.to_uppercase()),
        format!("My 2 rows\n{csv}"),
        format!("x0,y0,x1,y1\n{csv}"),
        format!("id,{header}\n#1,{}", csv.trim_end().replace('\n', "\n#2,")),
        format!(
            "sep=;\n{}\n{}",
            shuffled.map(|column| names[column]).join(";"),
            table(shuffled, plain, ";")
        ),
        format!(
            "# {}\n{}",
            shuffled.map(|column| names[column]).join(" "),
            table(shuffled, plain, " ")
        ),
        format!(
            "id,{header},note\n{}",
            csv.lines().map(|line| format!("7,{line},\"a, b\"\n")).collect::<String>()
        ),
        format!(
            "| {} |\n|---|---|---|---|\n{}",
            names.join(" | "),
            csv.lines()
                .map(|line| format!("| {} |\n", line.replace(',', " | ")))
                .collect::<String>()
        ),
    ];
    let mut forms: Vec<Vec<u8>> = texts.map(String::into_bytes).into();
    forms.push(utf16(&format!("\u{feff}{header}\n{csv}"), false));
    forms.push([b"\xc1\xf6\xc7\xfc\n", csv.as_bytes()].concat());
    forms
}

#[test]
fn every_saved_form_gives_the_same_answers() {
    let terrains = saved_forms(["x1", "y1", "x2", "y2"], [[-2, 1, 7, 5], [6, 4, 10, 10]]);
    let queries = saved_forms(
        ["characterX", "characterY", "itemX", "itemY"],
        [[-2, 1, 7, 10], [10, 10, 6, 5]],
    );
    let runs = terrains.iter().map(|form| (form, with_terrain(form.clone())));
    let runs = runs.chain(queries.iter().map(|form| (form, with_queries(form.clone()))));
    let misread = runs.filter(|(_, ran)| (ran.status, ran.out.as_str()) != (0, "18\n9\n"));
    expect_none(misread.map(|(form, ran)| format!("{}\n{ran:?}", String::from_utf8_lossy(form))));
}

#[test]
fn a_doubtful_row_is_refused_wherever_it_stands() {
    let doubtful = [
        ("1,1,5,1,000", "leading zero"),
        ("1;1;5;7,5", "decimal comma"),
        ("1,1,5,\"1,500\"", "thousands separator"),
        ("1\t1\t5\t1 500", "thousands separator"),
        ("1,,5,7", "empty"),
        ("1,1,5", "3 cells"),
        ("1,1,5,7,9", "5 cells"),
        ("1,1,5,x", "found x"),
        ("x,1,5,7", "found x"),
        ("#N/A,#N/A,#N/A,#N/A", "found #N/A"),
        ("####,1,5,7", "found ####"),
        ("(5)\t1\t5\t7", "found (5)"),
    ];
    for (row, reason) in doubtful {
        for (text, line, printed) in [
            (format!("{row}\n-2,1,7,4\n"), 1, "error\n12\n"),
            (format!("-2,1,7,4\n{row}\n"), 2, "12\nerror\n"),
        ] {
            for (ran, out) in
                [(with_terrain(text.clone()), ""), (with_queries(text.clone()), printed)]
            {
                assert_eq!((ran.status, ran.out.as_str()), (2, out), "{text}");
                assert!(
                    ran.err.contains(reason) && ran.err.contains(&format!("line {line}")),
                    "{text}{}",
                    ran.err
                );
            }
        }
    }
}

#[test]
fn columns_that_mean_something_else_are_refused() {
    for text in ["x,y,width,height\n1,1,5,7", "x1,y1,x2,x2\n1,1,5,7", "ay,ax,bx,by\n1,1,5,7"] {
        assert!(with_terrain(text).err.contains("the header must name each column once"), "{text}");
    }
    assert!(
        with_terrain("[[1,1,5,7]], 1, 1, 4, 7").err.contains("one list of rows and nothing else")
    );
    assert!(with_queries("x1,y1,x2,y2\n").err.contains("no row of four numbers"));
}

#[test]
fn a_query_off_the_track_does_not_stop_the_others() {
    let ran = with_queries("0 2 7 10\n-2 1 7 10\n");
    assert_eq!((ran.status, ran.out.as_str()), (2, "error\n18\n"));
    assert!(ran.err.contains("the start (0, 2) is inside the terrain"));
}

/// Many queries go through a batched lookup, which single ones never reach.
#[test]
fn many_queries_get_the_answers_that_the_library_gives_one_by_one() {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut four = |most: i64| [(); 4].map(|()| random.random_range(0..most));
    let rectangles: Vec<_> = (0..260)
        .map(|_| four(36))
        .map(|[x, y, a, b]| [x, y, x + 1 + a % 3, y + 1 + b % 2])
        .collect();
    let mut queries: Vec<_> =
        (0..20_000).map(|_| four(36)).map(|[x, y, a, b]| [x, y, x + a % 5, y + b % 5]).collect();
    queries.push([0, 0, 1 << 40, 0]);
    let mut track = Terrain::new(&rectangles).unwrap().track();
    let answer = |&[a, b, c, d]: &[i64; 4]| match track.distance(Point::new(a, b), Point::new(c, d))
    {
        Ok(distance) => format!("{}\n", distance.map_or(-1, |distance| distance as i64)),
        Err(_) => "error\n".to_owned(),
    };
    let expected: String = queries.iter().map(answer).collect();
    let ran =
        pipe(&["solve", &format!("{rectangles:?}"), "--queries", "-"], format!("{queries:?}"));
    assert!(ran.out == expected && ["\n-1\n", "\n7\n"].iter().all(|line| expected.contains(line)));
}
