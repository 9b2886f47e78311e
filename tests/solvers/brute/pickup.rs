use std::collections::{HashMap, HashSet, VecDeque};

use dropwalk::pickup::{Place, Point};

type Pair = (i64, i64);
const STEPS: [Pair; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// Unit cells, each named by its lower left corner.
pub struct Cells {
    filled: HashSet<Pair>,
    outside: HashSet<Pair>,
    /// Filled cells that are joined, by sides or corners, to one that touches the outside.
    mainland: HashSet<Pair>,
}

impl Cells {
    /// Coordinates and points are within `0..=side`.
    pub fn new(rectangles: &[[i64; 4]], side: i64) -> Self {
        let cells = |&[x1, y1, x2, y2]: &[i64; 4]| {
            (x1..x2).flat_map(move |x| (y1..y2).map(move |y| (x, y)))
        };
        let filled: HashSet<Pair> = rectangles.iter().flat_map(cells).collect();
        let open = |cell: &Pair| {
            [cell.0, cell.1].iter().all(|value| (-1..=side).contains(value))
                && !filled.contains(cell)
        };
        let outside = flood(vec![(-1, -1)], &STEPS, open);
        let eight = [STEPS, [(1, 1), (-1, 1), (-1, -1), (1, -1)]].concat();
        let reached =
            flood(outside.iter().copied().collect(), &eight, |cell| filled.contains(cell));
        Self { mainland: &reached - &outside, filled, outside }
    }

    /// `None` on the track.
    pub fn place(&self, Point { x, y }: Point) -> Option<Place> {
        let around = [(x, y), (x - 1, y), (x - 1, y - 1), (x, y - 1)];
        let count = |set: &HashSet<Pair>| around.iter().filter(|cell| set.contains(cell)).count();
        match (count(&self.filled), count(&self.outside)) {
            (4, _) => Some(Place::Inside),
            (0, 0) => Some(Place::InHole),
            (0, _) => Some(Place::Outside),
            (_, 0) if count(&self.mainland) > 0 => Some(Place::HoleRim),
            (_, 0) => Some(self.inner_place(around)),
            _ => None,
        }
    }

    /// On an enclosed island: its shore if the point touches the region that surrounds it.
    fn inner_place(&self, around: [Pair; 4]) -> Place {
        let eight = [STEPS, [(1, 1), (-1, 1), (-1, -1), (1, -1)]].concat();
        let (land, water): (Vec<_>, Vec<_>) =
            around.iter().partition(|cell| self.filled.contains(cell));
        let island = flood(land, &eight, |cell| self.filled.contains(cell));
        let region = flood(water, &STEPS, |cell| !self.filled.contains(cell));
        if region.iter().min() < island.iter().min() { Place::IslandInHole } else { Place::HoleRim }
    }

    pub fn is_track(&self, a: Point, b: Point) -> bool {
        let Point { x, y } = a.min(b);
        let sides = if a.y == b.y { [(x, y), (x, y - 1)] } else { [(x, y), (x - 1, y)] };
        sides.iter().any(|cell| self.filled.contains(cell))
            && sides.iter().any(|cell| self.outside.contains(cell))
    }

    /// Each island's length and corners, from a walk cell by cell with the outside on the right.
    pub fn outline(&self) -> Vec<(u64, Vec<Point>)> {
        let shore = self.filled.iter().filter(|&&(x, y)| self.outside.contains(&(x, y - 1)));
        let mut starts: Vec<Pair> = shore.copied().collect();
        starts.sort_unstable();
        let (mut walked, mut islands) = (HashSet::new(), Vec::new());
        for start in starts {
            let (mut at, mut heading, mut length, mut corners) = (start, 0, 0, Vec::new());
            while walked.insert((at, heading)) {
                at = (at.0 + STEPS[heading].0, at.1 + STEPS[heading].1);
                length += 1;
                let (x, y) = at;
                let left_of = [(x, y), (x - 1, y), (x - 1, y - 1), (x, y - 1)];
                let right_first = [3, 0, 1].map(|turn| (heading + turn) % 4);
                let next = right_first.into_iter().find(|&to| self.filled.contains(&left_of[to]));
                if next != Some(heading) {
                    corners.push(Point::from(at));
                }
                heading = next.unwrap();
            }
            if length > 0 {
                corners.rotate_right(1);
                islands.push((length, corners));
            }
        }
        islands
    }

    pub fn distances(&self, start: Point) -> HashMap<Point, u64> {
        let mut distances = HashMap::from([(start, 0)]);
        let mut queue = VecDeque::from([start]);
        while let Some(at) = queue.pop_front() {
            for next in STEPS.map(|(dx, dy)| Point::new(at.x + dx, at.y + dy)) {
                if self.is_track(at, next) && !distances.contains_key(&next) {
                    distances.insert(next, distances[&at] + 1);
                    queue.push_back(next);
                }
            }
        }
        distances
    }
}

fn flood(mut stack: Vec<Pair>, steps: &[Pair], open: impl Fn(&Pair) -> bool) -> HashSet<Pair> {
    let mut seen: HashSet<Pair> = stack.iter().copied().collect();
    while let Some((x, y)) = stack.pop() {
        let next = steps.iter().map(|(dx, dy)| (x + dx, y + dy));
        stack.extend(next.filter(|cell| open(cell) && seen.insert(*cell)));
    }
    seen
}
