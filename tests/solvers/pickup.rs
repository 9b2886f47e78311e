use std::collections::HashSet;

use dropwalk::pickup::{Error, Point, Route, SharedTrack, Terrain, Track, taught};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::brute::pickup::Cells;
use crate::rng;

fn scatter(random: &mut impl Rng, count: usize, side: i64, largest: i64) -> Vec<[i64; 4]> {
    let mut span = || {
        let low = random.random_range(0..side);
        (low, side.min(low + random.random_range(1..=largest)))
    };
    let mut rectangle = |_| {
        let ((x1, x2), (y1, y2)) = (span(), span());
        [x1, y1, x2, y2]
    };
    (0..count).map(&mut rectangle).collect()
}

fn frame(low: i64, high: i64) -> [[i64; 4]; 4] {
    [
        [low, low, high, low + 1],
        [low, high - 1, high, high],
        [low, low, low + 1, high],
        [high - 1, low, high, high],
    ]
}

fn grid_points(side: i64) -> Vec<Point> {
    (0..=side).flat_map(|x| (0..=side).map(move |y| Point::new(x, y))).collect()
}

/// Asks about every grid point, and returns the kinds of outcome that occurred.
fn compare_with_cells(rectangles: &[[i64; 4]], side: i64, seed: u64) -> HashSet<String> {
    let cells = Cells::new(rectangles, side);
    let mut points = grid_points(side);
    points.shuffle(&mut rng(seed));
    let start = *points.iter().find(|&&point| cells.place(point).is_none()).unwrap();
    let distances = cells.distances(start);
    let mut track = Terrain::new(rectangles).unwrap().track();
    let mut outcomes = HashSet::new();
    let outline = |track: &mut Track| -> Vec<(u64, Vec<Point>)> {
        track.outline().map(|island| (island.length, island.corners)).collect()
    };
    // The outline must not depend on what queries have traced, nor they on it.
    let outline_after = [0, 1, 5, points.len() - 1][seed as usize % 7 % 4];
    for (asked, point) in points.into_iter().enumerate() {
        if asked == outline_after {
            assert_eq!(outline(&mut track), cells.outline(), "{rectangles:?}");
        }
        let expected = cells.place(point).map_or(Ok(distances.get(&point).copied()), Err);
        let found = track.route(point, start).map_err(|error| match error {
            Error::OffTrack { place, .. } => place,
            other => panic!("{other}"),
        });
        let length = found.clone().map(|route| route.map(|route| route.length));
        assert_eq!(length, expected, "{rectangles:?}, {point} to {start}");
        if let Ok(Some(route)) = found {
            assert!(follows_track(&cells, &route, [point, start]), "{rectangles:?}, {route:?}");
        }
        outcomes.insert(format!("{:?}", expected.map(|distance| distance.is_some())));
    }
    outcomes
}

fn follows_track(cells: &Cells, route: &Route, [start, item]: [Point; 2]) -> bool {
    let (mut at, mut length, mut last_step) = (start, 0, (0, 0));
    for &corner in &route.corners[1..] {
        let step = ((corner.x - at.x).signum(), (corner.y - at.y).signum());
        if step == last_step || step.0.abs() + step.1.abs() != 1 {
            return false;
        }
        while at != corner {
            let next = Point::new(at.x + step.0, at.y + step.1);
            if !cells.is_track(at, next) {
                return false;
            }
            (at, length, last_step) = (next, length + 1, step);
        }
    }
    (route.corners[0], at, length) == (start, item, route.length)
}

#[test]
fn every_point_of_tiny_terrains_matches_the_flood_fill() {
    let mut outcomes = HashSet::new();
    for seed in 0..800 {
        let mut random = rng(seed);
        let side = random.random_range(2..=12);
        let count = random.random_range(1..=3 * side as usize);
        let mut rectangles = scatter(&mut random, count, side, 1 + seed as i64 % 4);
        if seed % 5 == 0 && side > 8 {
            rectangles.truncate(5);
            rectangles.extend(frame(0, side).into_iter().chain(frame(2, side - 2)));
        }
        outcomes.extend(compare_with_cells(&rectangles, side, seed));
    }
    assert_eq!(outcomes.len(), 7, "five places, a route and no route: {outcomes:?}");
}

#[test]
fn terrains_that_fill_a_deep_index_match_the_flood_fill() {
    for (seed, count, largest) in
        [(1, 1200, 1), (2, 700, 2), (3, 400, 4), (4, 2000, 1), (5, 90, 12)]
    {
        compare_with_cells(&scatter(&mut rng(seed), count, 48, largest), 48, seed);
    }
    for seed in 0..8 {
        let mut random = rng(seed);
        let bar = |index: usize| {
            let [line, from, to] = [0..48, 0..20, 28..48].map(|range| random.random_range(range));
            [[from, line, to, line + 1], [line, from, line + 1, to]][index % 2]
        };
        compare_with_cells(&(0..60).map(bar).collect::<Vec<_>>(), 48, seed);
    }
}

#[test]
fn batches_and_threads_get_what_single_queries_get() {
    let rectangles = scatter(&mut rng(6), 500, 48, 3);
    let terrain = Terrain::new(&rectangles).unwrap();
    assert!(terrain.rectangles().eq(rectangles));
    let mut points = grid_points(48);
    points.push(Point::new(i64::MAX, 0));
    let pairs: Vec<[Point; 2]> = points.windows(2).map(|pair| [pair[0], pair[1]]).collect();
    let mut single = terrain.track();
    let expected: Vec<_> =
        pairs.iter().map(|&[start, item]| single.distance(start, item)).collect();
    assert!(expected.iter().filter(|found| matches!(found, Ok(Some(_)))).count() > 100);
    assert_eq!(terrain.track().distances(&pairs), expected);

    let shared = SharedTrack::from(terrain.into_track());
    std::thread::scope(|scope| {
        scope.spawn(|| assert_eq!(shared.distances(&pairs), expected));
        scope.spawn(|| {
            for (&[start, item], expected) in pairs.iter().zip(&expected).rev() {
                assert_eq!(&shared.distance(start, item), expected);
            }
        });
        for &[start, item] in &pairs {
            assert_eq!(shared.route(start, item), single.route(start, item));
        }
    });
}

#[test]
fn the_taught_method_agrees_wherever_it_answers() {
    let mut answered = 0;
    for seed in 0..6000 {
        let mut random = rng(seed);
        let rectangles = scatter(&mut random, 1 + seed as usize % 4, 14, 10);
        let terrain = Terrain::new(&rectangles).unwrap();
        let mut corner = || {
            let [x1, y1, x2, y2] = *rectangles.choose(&mut random).unwrap();
            Point::new(random.random_range(x1..=x2), *[y1, y2].choose(&mut random).unwrap())
        };
        let (start, item) = (corner(), corner());
        if let Ok(trace) = taught::solve(&terrain, start, item) {
            let brute = Cells::new(&rectangles, 14).distances(start)[&item];
            let fast = terrain.track().distance(start, item);
            assert_eq!(
                (trace.answer(), fast),
                (brute, Ok(Some(brute))),
                "{rectangles:?}, {start}, {item}"
            );
            answered += usize::from(rectangles.len() > 1);
        }
    }
    assert!(answered > 60, "only {answered} cases had several rectangles");
}

#[test]
fn large_terrains_keep_their_answer_when_moved_mirrored_scaled_or_shuffled() {
    let side = 1500;
    let mut scattered = scatter(&mut rng(9), 40_000, side, 24);
    scattered.extend([[-5, 700, 800, 703], [700, 701, side + 5, 704]]);
    let beads = (0..20_000).map(|i| [3 * i, 3 * i, 3 * i + 3, 3 * i + 3]).collect();
    let bars = |i: i64| {
        [[-i % 97, 4 * i, 9000 + i % 89, 4 * i + 2], [4 * i, -i % 83, 4 * i + 2, 9000 + i % 79]]
    };
    let lattice = (0..2000).flat_map(bars).collect();
    type Map = fn(Point) -> Point;
    let maps: [(Map, u64); 4] = [
        (|p| Point::new(p.x - 999_000_000, p.y + 999_000_000), 1),
        (|p| Point::new(-p.x, p.y), 1),
        (|p| Point::new(p.y, p.x), 1),
        (|p| Point::new(p.x * 16_000, p.y * -16_000), 16_000),
    ];
    for (mut rectangles, ends) in [
        (scattered, [Point::new(-5, 701), Point::new(side + 5, 702)]),
        (beads, [Point::new(1, 0), Point::new(60_000, 59_999)]),
        (lattice, [Point::new(0, 0), Point::new(9000 + 1999 % 89, 7997)]),
    ] {
        let distance = |rectangles: &[[i64; 4]], [start, item]: [Point; 2]| {
            Terrain::new(rectangles).unwrap().track().distance(start, item).unwrap().unwrap()
        };
        let expected = distance(&rectangles, ends);
        for (map, scale) in maps {
            rectangles.shuffle(&mut rng(scale));
            let moved = |&[x1, y1, x2, y2]: &[i64; 4]| {
                let (a, b) = (map(Point::new(x1, y1)), map(Point::new(x2, y2)));
                [a.x.min(b.x), a.y.min(b.y), a.x.max(b.x), a.y.max(b.y)]
            };
            let moved: Vec<_> = rectangles.iter().map(moved).collect();
            assert_eq!(distance(&moved, ends.map(map)), expected * scale);
        }
    }
}

#[test]
fn extreme_numbers_are_errors() {
    assert_eq!(Terrain::new(&[]).unwrap_err(), Error::NoRectangles);
    assert!(matches!(Terrain::new(&[[i64::MIN, 0, 1, 1]]), Err(Error::Coordinate { .. })));
    let mut track = Terrain::new(&[[0, 0, 1, 1]]).unwrap().track();
    let found = track.distance(Point::new(0, 0), Point::new(1 << 32, i64::MIN));
    assert!(matches!(found, Err(Error::PointCoordinate { .. })));
}

/// The long rings are walked in parallel, with touches, holes and a second large island beside them.
#[cfg(feature = "threads")]
#[test]
fn several_threads_trace_what_one_does() {
    let mut rough = scatter(&mut rng(3), 70_000, 400, 2);
    rough.extend((0..40_000).map(|i| [400 + i, i % 2, 401 + i, i % 2 + 1]));
    let stairs = |i: i64| [2 * (i / 2), i / 2 + i % 2 * 9, 2 * (i / 2) + 3, i / 2 + i % 2 * 9 + 2];
    let bars =
        |i: i64| [[-i % 97, 4 * i, 200_000, 4 * i + 2], [4 * i, -i % 83, 4 * i + 2, 200_000]];
    for rectangles in
        [rough, (0..70_000).map(stairs).collect(), (0..35_000).flat_map(bars).collect()]
    {
        let [alone, shared] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| {
                let mut track = Terrain::new(&rectangles).unwrap().into_track();
                let islands: Vec<_> = track.outline().collect();
                let longest = &islands.iter().max_by_key(|island| island.length).unwrap().corners;
                let pairs: Vec<_> = longest.iter().map(|&corner| [longest[0], corner]).collect();
                (track.distances(&pairs), islands)
            })
        });
        assert!(alone.0.len() > 10_000 && alone == shared, "{:?}", &rectangles[..3]);
    }
}
