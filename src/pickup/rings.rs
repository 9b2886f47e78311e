//! The closed borders traced so far, corner by corner.

use std::ops::Range;

use super::geometry::{Heading, Spot};
use super::index::Index;
use super::walker::{Turn, Walker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// An island's outer border, not yet known to be in the open or in a hole.
    Shore,
    Track,
    IslandInHole,
    HoleRim,
}

#[derive(Clone, Debug)]
pub(super) struct Ring {
    pub edges: Range<u32>,
    pub kind: Kind,
}

impl Ring {
    pub fn after(&self, edge: u32) -> u32 {
        if edge + 1 == self.edges.end { self.edges.start } else { edge + 1 }
    }

    pub fn before(&self, edge: u32) -> u32 {
        if edge == self.edges.start { self.edges.end - 1 } else { edge - 1 }
    }
}

/// Edge `e` runs from `corners[e]` to its ring's next corner, with the terrain on its left.
/// Even edges are horizontal and odd ones vertical.
#[derive(Clone, Debug, Default)]
pub(super) struct Rings {
    pub corners: Vec<Spot>,
    pub rings: Vec<Ring>,
}

impl Rings {
    /// Traces the ring that leaves `at` along `heading`. Returns the pairs of its corners that are
    /// one point, a corner touch, each pair in both orders and sorted.
    pub fn trace(&mut self, index: &mut Index, at: Spot, heading: Heading) -> Vec<(u32, u32)> {
        let mut walker = Walker { at, heading, wall: None };
        let mut turn = index.advance(&mut walker);
        if walker.heading.index() % 2 == 1 {
            turn = index.advance(&mut walker);
        }
        let (home, start) = ((walker.at, walker.heading), self.corners.len() as u32);
        let (mut touches, mut left_turns) = (Vec::new(), 0i64);
        loop {
            if turn == Turn::Touch {
                touches.push((walker.at, self.corners.len() as u32));
            }
            left_turns += if turn == Turn::Left { 1 } else { -1 };
            self.corners.push(walker.at);
            turn = index.advance(&mut walker);
            if (walker.at, walker.heading) == home {
                break;
            }
        }
        let kind = if left_turns > 0 { Kind::Shore } else { Kind::HoleRim };
        self.rings.push(Ring { edges: start..self.corners.len() as u32, kind });
        // A touch that the ring passes only once has a hole behind it.
        touches.sort_unstable();
        let twice = touches.windows(2).filter(|pair| pair[0].0 == pair[1].0);
        let mut twins: Vec<_> =
            twice.flat_map(|pair| [(pair[0].1, pair[1].1), (pair[1].1, pair[0].1)]).collect();
        twins.sort_unstable();
        twins
    }

    pub fn corners_of(&self, ring: usize) -> &[Spot] {
        let edges = &self.rings[ring].edges;
        &self.corners[edges.start as usize..edges.end as usize]
    }

    pub fn ends(&self, ring: &Ring, edge: u32) -> [Spot; 2] {
        [edge, ring.after(edge)].map(|corner| self.corners[corner as usize])
    }
}
