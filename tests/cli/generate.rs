use crate::run::{pipe, rows, run};

#[test]
fn every_case_is_within_the_limits_and_carries_its_answer() {
    for (problem, seed) in [("drop", "1"), ("drop", "77"), ("pickup", "1"), ("pickup", "77")] {
        let cases = run(&["gen", problem, "--count", "400", "--seed", seed]).out;
        let solved = pipe(&["solve", "--strict"], cases);
        assert_eq!((solved.status, solved.out.lines().count(), solved.err.as_str()), (0, 400, ""));
    }
}

#[test]
fn the_seed_alone_decides_the_cases() {
    let cases = |count, seed| run(&["gen", "pickup", "--count", count, "--seed", seed]).out;
    assert!(cases("40", "5").starts_with(&cases("20", "5")));
    assert_ne!(cases("20", "5"), cases("20", "6"));
}

#[test]
fn the_default_cases_reach_the_extremes() {
    for seed in ["1", "2", "3"] {
        let drops = rows(&run(&["gen", "drop", "--count", "600", "--seed", seed]).out);
        let lengths =
            |key: &'static str| drops.iter().map(move |row| row[key].as_array().unwrap().len());
        assert_eq!((lengths("target").min(), lengths("target").max()), (Some(2), Some(101)));
        assert!(lengths("result").max() >= Some(9700));
        assert!((100..300).contains(&drops.iter().filter(|row| row["result"][0] == -1).count()));

        let walks = rows(&run(&["gen", "pickup", "--count", "600", "--seed", seed]).out);
        for key in ["characterX", "characterY", "itemX", "itemY"] {
            assert!([1, 50].iter().all(|&edge| walks.iter().any(|row| row[key] == edge)), "{key}");
        }
        assert!(
            walks.iter().any(|row| row["result"] == 1)
                && walks.iter().any(|row| row["result"].as_i64() > Some(150))
        );
    }
}

#[test]
fn a_family_makes_what_it_is_named_for() {
    let lessons =
        pipe(&["explain"], run(&["gen", "pickup", "--family", "hole", "--count", "12"]).out).out;
    assert_eq!(lessons.matches("A hole is not track").count(), 12);
    assert_eq!(run(&["gen", "drop", "--family", "hole"]).status, 2);
}
