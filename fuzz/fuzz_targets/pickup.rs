//! Both methods against the flood fill, on coordinates so small that touches and holes are common.
#![no_main]

#[path = "../../tests/solvers/brute/pickup.rs"]
mod brute;

use dropwalk::pickup::{Error, Point, Terrain, taught};

const SIDE: i64 = 16;

libfuzzer_sys::fuzz_target!(|input: ([[u8; 4]; 6], Vec<[u8; 4]>)| {
    let (queries, boxes) = input;
    let span = |low: u8, size: u8| {
        let low = i64::from(low) % SIDE;
        (low, SIDE.min(low + 1 + i64::from(size).pow(3) / 1_000_000))
    };
    let rectangle = |&[x, y, width, height]: &[u8; 4]| {
        let ((x1, x2), (y1, y2)) = (span(x, width), span(y, height));
        [x1, y1, x2, y2]
    };
    let rectangles: Vec<[i64; 4]> = boxes.iter().map(rectangle).collect();
    let Ok(terrain) = Terrain::new(&rectangles) else { return };
    let (cells, mut track) = (brute::Cells::new(&rectangles, SIDE), terrain.track());
    for query in queries {
        let [a, b, c, d] = query.map(|value| i64::from(value) % (SIDE + 1));
        let (start, item) = (Point::new(a, b), Point::new(c, d));
        let off_track = cells.place(start).or(cells.place(item));
        let expected =
            off_track.map_or_else(|| Ok(cells.distances(start).get(&item).copied()), Err);
        let found = track.route(start, item).map(|route| route.map(|route| route.length));
        let found = found.map_err(|error| match error {
            Error::OffTrack { place, .. } => place,
            other => panic!("{other}"),
        });
        assert_eq!(found, expected);
        if let Ok(trace) = taught::solve(&terrain, start, item) {
            assert_eq!(Ok(Some(trace.answer())), expected);
        }
    }
    let outline: Vec<_> = track.outline().map(|island| (island.length, island.corners)).collect();
    assert_eq!(outline, cells.outline());
});
