//! What one look along a grid line has found so far.

use super::probe::Probe;
use crate::pickup::geometry::{Heading, Sides, Spot};

#[derive(Clone, Copy)]
pub(super) struct Sight {
    pub heading: Heading,
    /// The boxes that could still change what is seen.
    pub probe: Probe,
    at: Spot,
    /// The first box on the line's right, or any that covers the first cell there.
    pub obstacle: Option<Sides>,
    /// Of the boxes that touch the line from its left, the one that reaches farthest.
    pub wall: Sides,
}

impl Sight {
    /// Along the side of `wall`, up to its end.
    #[inline(always)]
    pub fn along(wall: Sides, at: Spot, heading: Heading) -> Self {
        let probe = Probe::line(at, heading, wall.far(heading));
        Self { heading, probe, at, obstacle: None, wall }
    }

    /// For an obstacle alone, which starts by `limit`.
    pub fn ahead(at: Spot, heading: Heading, limit: i32) -> Self {
        let probe = Probe::right_lane(at, heading, limit);
        Self { heading, probe, at, obstacle: None, wall: Sides([0; 4]) }
    }

    #[inline(always)]
    pub fn see_any_of(&mut self, boxes: &[Sides]) {
        for &sides in boxes {
            if self.probe.meets_one(sides) {
                self.see(sides);
            }
        }
    }

    /// Takes in a box that the probe met. Seeing it again changes nothing.
    #[inline(always)]
    pub fn see(&mut self, sides: Sides) {
        let (ahead, left) = (self.heading, self.heading.left());
        let near = sides.near(ahead);
        if near > *self.probe.limit(ahead) {
            return;
        }
        if sides.near(left) < self.at.along(left) {
            self.obstacle = Some(sides);
            *self.probe.limit(ahead) =
                if near > self.at.along(ahead) { near - 1 } else { i32::MIN };
        } else if sides.far(ahead) > self.wall.far(ahead) {
            self.wall = sides;
        }
    }
}
