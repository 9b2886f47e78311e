//! `solve TERRAIN --outline`.

use serde_json::{Value, json};

use crate::run::{pipe, rows, run};

fn outline(terrain: &str) -> String {
    let ran = pipe(&["solve", "--outline"], terrain);
    assert_eq!((ran.status, &*ran.err), (0, ""), "{terrain}");
    ran.out
}

#[test]
fn each_island_is_a_line_from_its_least_corner() {
    assert_eq!(
        outline("[[5,5,6,7],[-3,2,0,4],[-1,-1,2,3],[5,0,9,1]]"),
        "20 [[-3,2],[-1,2],[-1,-1],[2,-1],[2,3],[0,3],[0,4],[-3,4]]\n\
         10 [[5,0],[9,0],[9,1],[5,1]]\n\
         6 [[5,5],[6,5],[6,7],[5,7]]\n"
    );
}

#[test]
fn a_corner_touch_joins_an_island_and_is_passed_twice() {
    assert_eq!(
        outline("[[1,1,2,2],[0,0,1,1]]"),
        "8 [[0,0],[1,0],[1,1],[2,1],[2,2],[1,2],[1,1],[0,1]]\n"
    );
}

#[test]
fn seams_copies_holes_and_what_lies_in_them_are_left_out() {
    let frame = "[[0,0,9,1],[0,8,9,9],[0,1,1,8],[8,1,9,8],[8,1,9,8],[4,4,5,5]]";
    assert_eq!(outline(frame), "36 [[0,0],[9,0],[9,9],[0,9]]\n");
}

#[test]
fn the_longest_sides_need_64_bits() {
    let printed = outline("[[-1000000000,-1000000000,1000000000,1000000000]]");
    assert!(printed.starts_with("8000000000 [[-1000000000,-1000000000],"), "{printed}");
}

#[test]
fn a_table_records_and_a_whole_case_give_the_same_outline() {
    for terrain in [
        "x1,y1,x2,y2\r\n1,1,5,7\r\n",
        "1\t1\t5\t7",
        r#"[{"x1":1,"y1":1,"x2":5,"y2":7}]"#,
        "[[1,1,5,7]], 1, 1, 4, 7",
        r#"{"rectangle":[[1,1,5,7]],"characterX":1,"characterY":1,"itemX":4,"itemY":7}"#,
    ] {
        assert_eq!(outline(terrain), "20 [[1,1],[5,1],[5,7],[1,7]]\n", "{terrain}");
    }
}

#[test]
fn json_has_an_object_for_each_island() {
    let ran = run(&["solve", "--outline", "--json", "[[3,3,4,4],[0,0,1,2]]"]);
    let islands = [
        json!({"length": 6, "corners": [[0, 0], [1, 0], [1, 2], [0, 2]]}),
        json!({"length": 4, "corners": [[3, 3], [4, 3], [4, 4], [3, 4]]}),
    ];
    assert_eq!(rows(&ran.out), islands);
}

#[test]
fn a_bad_terrain_or_a_clashing_option_is_refused() {
    for (arguments, cause) in [
        (&["[[1,1,1,7]]"][..], "no area"),
        (&["[[1,1,5,70]]", "--strict"], "contest"),
        (&["[[1,1,5,7]]", "--route"], "--route"),
        (&["[[1,1,5,7]]", "--length"], "--length"),
    ] {
        let ran = run(&[&["solve", "--outline"], arguments].concat());
        assert_eq!((ran.status, &*ran.out), (2, ""), "{arguments:?}");
        assert!(ran.err.contains(cause), "{arguments:?}: {}", ran.err);
    }
}

/// Large enough to be read, walked and queried on several threads.
#[test]
fn a_large_file_gives_the_same_on_one_thread_and_on_several() {
    let count: i64 = 70_000;
    let square = |index: i64| [0, 0, 15, 15].map(|side| 10 * (index * 7919 % count) + side);
    let squares: Vec<[i64; 4]> = (0..count).map(square).collect();
    let asked: String = squares.iter().map(|[x, _, _, y]| format!("0 0 {x} {y}\n")).collect();
    let distances: String = squares.iter().map(|[x, _, _, y]| format!("{}\n", x + y)).collect();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("terrain.json"), format!("\u{feff}{squares:?}")).unwrap();
    std::fs::write(folder.path().join("asked.txt"), asked).unwrap();
    let [alone, shared] = ["1", "3"].map(|threads| {
        let solve = |options: &[&str]| {
            let mut command = crate::run::command(&[&["solve", "terrain.json"], options].concat());
            crate::run::finish(command.current_dir(&folder).env("RAYON_NUM_THREADS", threads)).out
        };
        assert!(solve(&["--queries", "asked.txt"]) == distances, "{threads} threads");
        solve(&["--outline", "--json"])
    });
    assert!(alone == shared);
    let island: Value = serde_json::from_str(&alone).unwrap();
    assert_eq!(island["length"], 40 * count + 20);
    assert_eq!(island["corners"].as_array().unwrap().len() as i64, 4 * count);
}

#[test]
fn the_first_bad_rectangle_of_a_large_file_is_blamed_on_any_number_of_threads() {
    let mut squares = vec![[0, 0, 15, 15]; 200_000];
    (squares[131_000], squares[131_100]) = ([7, 0, 7, 15], [8, 0, 8, 15]);
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("terrain.json"), format!("{squares:?}")).unwrap();
    for threads in ["1", "3"] {
        let mut command = crate::run::command(&["solve", "terrain.json", "--outline"]);
        let ran =
            crate::run::finish(command.current_dir(&folder).env("RAYON_NUM_THREADS", threads));
        let place = format!("column {})", 2 + 131_000 * "[0, 0, 15, 15], ".len());
        assert!(ran.status == 2 && ran.err.contains(&place), "{ran:?}");
    }
}
