//! pickup with x_overlay, used as an expert would: unite halves, and drop the holes at every level.
//! Usage: overlay CASE.json

use x_overlay::core::cpu_count::CPUCount;
use x_overlay::core::fill_rule::FillRule;
use x_overlay::core::overlay::Overlay;
use x_overlay::core::overlay_rule::OverlayRule;
use x_overlay::i_float::int::point::IntPoint;

type Outline = Vec<IntPoint<i32>>;

#[derive(serde::Deserialize)]
#[serde(rename_all = "camelCase")]
struct Input {
    rectangle: Vec<[i32; 4]>,
    character_x: i32,
    character_y: i32,
    item_x: i32,
    item_y: i32,
}

fn outlines(boxes: &mut [[i32; 4]], depth: usize) -> Vec<Outline> {
    let pieces: Vec<Outline> = if boxes.len() > 32 {
        let (half, axis) = (boxes.len() / 2, depth % 2);
        boxes.select_nth_unstable_by_key(half, |corners| corners[axis] / 2 + corners[axis + 2] / 2);
        <[_; 2]>::from(boxes.split_at_mut(half))
            .into_iter()
            .flat_map(|half| outlines(half, depth + 1))
            .collect()
    } else {
        let corners = [(0, 1), (2, 1), (2, 3), (0, 3)];
        boxes
            .iter()
            .map(|sides| corners.map(|(x, y)| IntPoint::new(sides[x], sides[y])).into())
            .collect()
    };
    let union = Overlay::<i32, i32>::with_cpu_count(&pieces, &[], CPUCount::Single);
    let islands = union.overlay(OverlayRule::Subject, FillRule::NonZero);
    islands.into_iter().filter_map(|contours| contours.into_iter().next()).collect()
}

fn shorter_way(outline: &Outline, ends: [IntPoint<i32>; 2]) -> Option<i64> {
    let steps = |a: &IntPoint<i32>, b: &IntPoint<i32>| {
        i64::from(a.x.abs_diff(b.x)) + i64::from(a.y.abs_diff(b.y))
    };
    let (mut perimeter, mut offsets) = (0, [None, None]);
    for (from, to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        offsets = [0, 1].map(|end| {
            let is_here = steps(from, &ends[end]) + steps(&ends[end], to) == steps(from, to);
            offsets[end].or(is_here.then(|| perimeter + steps(from, &ends[end])))
        });
        perimeter += steps(from, to);
    }
    let one_way = (offsets[0]? - offsets[1]?).abs();
    Some(one_way.min(perimeter - one_way))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("usage: overlay CASE.json")?;
    let mut input: Input = serde_json::from_slice(&std::fs::read(path)?)?;
    let ends = [(input.character_x, input.character_y), (input.item_x, input.item_y)]
        .map(|(x, y)| IntPoint::new(x, y));
    let islands = outlines(&mut input.rectangle, 0);
    println!("{}", islands.iter().find_map(|outline| shorter_way(outline, ends)).unwrap_or(-1));
    Ok(())
}
