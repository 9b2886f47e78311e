use dropwalk::drop::{self, Tree};
use dropwalk::pickup::{self, Point, Terrain};
use serde_json::{Value, from_value, json};

#[test]
fn every_row_has_its_stated_answer() {
    for line in include_str!("../cases/answers.jsonl").lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        if row["edges"].is_array() { check_drop(&row) } else { check_pickup(&row) }
    }
}

fn check_drop(row: &Value) {
    let edges: Vec<[i64; 2]> = from_value(row["edges"].clone()).unwrap();
    let tree = Tree::new(&edges, &from_value::<Vec<i64>>(row["target"].clone()).unwrap()).unwrap();
    let fast = tree.solve().map(|answer| answer.values(..).collect::<Vec<_>>());
    assert_eq!(drop::taught::solve(&tree).unwrap().answer(), fast, "{}", row["why"]);
    assert_eq!(fast.map_or(json!([-1]), Value::from), row["result"], "{}", row["why"]);
}

fn check_pickup(row: &Value) {
    let rectangles: Vec<[i64; 4]> = from_value(row["rectangle"].clone()).unwrap();
    let terrain = Terrain::new(&rectangles).unwrap();
    let point = |x: &str, y: &str| Point::new(row[x].as_i64().unwrap(), row[y].as_i64().unwrap());
    let (start, item) = (point("characterX", "characterY"), point("itemX", "itemY"));
    let fast = terrain.track().distance(start, item).unwrap();
    assert_eq!(fast.map_or(json!(-1), Value::from), row["result"], "{}", row["why"]);
    let taught = pickup::taught::solve(&terrain, start, item).ok().map(|trace| trace.answer());
    assert_eq!(taught, fast.filter(|_| row["contest"] == true), "{}", row["why"]);
}
