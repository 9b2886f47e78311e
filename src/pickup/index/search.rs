//! The walk's three questions, put to a [`BoxTree`].

use super::box_tree::BoxTree;
use super::sight::Sight;
use super::split::LEAF;
use super::vicinity::{Unsplit, Vicinity};
use crate::pickup::geometry::{Heading, Sides, Spot};
use crate::pickup::walker::{Trail, Turn, Walker};

/// About what a look at a node or a leaf costs, in boxes tested.
const WORK_PER_PART: i64 = 12;
/// What a question may cost on average: about as much as one to the index with the better bound.
const WORK_PER_QUESTION: i64 = 600;

/// Why a search gave no answer.
pub(super) enum Halt {
    Unsplit(Unsplit),
    Overspent,
}

/// Reads a tree, and counts what that costs. Several may read one tree at once.
pub(super) struct Searcher<'a> {
    pub tree: &'a BoxTree,
    pub vicinity: &'a mut Vicinity,
    /// What may still be spent, in boxes tested.
    pub credit: i64,
}

impl Searcher<'_> {
    /// A box that covers the unit cell ahead of `at` and to the right.
    pub fn cover(&mut self, at: Spot, heading: Heading) -> Result<Option<Sides>, Halt> {
        self.obstacle(at, heading, at.along(heading))
    }

    /// Where the first box on the line's right starts.
    pub fn shoot(&mut self, at: Spot, heading: Heading) -> Result<Option<i32>, Halt> {
        Ok(self.obstacle(at, heading, i32::MAX - 1)?.map(|sides| sides.near(heading)))
    }

    fn obstacle(&mut self, at: Spot, heading: Heading, limit: i32) -> Result<Option<Sides>, Halt> {
        let sight = self.look(Sight::ahead(at, heading, limit))?;
        self.credit += WORK_PER_QUESTION;
        Ok(sight.obstacle)
    }

    /// Walks an edge, and more until `stop` says so. On a halt, the walker is at the trail's end.
    pub fn walk(
        &mut self,
        walker: &mut Walker,
        trail: &mut Trail,
        stop: impl Fn(&Walker, &Trail) -> bool,
    ) -> Result<(), Halt> {
        loop {
            // A copy of the search for each heading keeps its lanes in registers.
            let next = match walker.heading {
                Heading::EAST => self.advance(*walker, Heading::EAST),
                Heading::NORTH => self.advance(*walker, Heading::NORTH),
                Heading::WEST => self.advance(*walker, Heading::WEST),
                _ => self.advance(*walker, Heading::SOUTH),
            }?;
            self.credit += WORK_PER_QUESTION;
            trail.push(walker);
            *walker = next;
            if stop(walker, trail) {
                return Ok(());
            }
        }
    }

    /// The walker at the end of its edge, turned the way that the border goes on.
    #[inline(always)]
    fn advance(&mut self, walker: Walker, heading: Heading) -> Result<Walker, Halt> {
        let walker = Walker { heading, ..walker };
        let (mut from, line) = (walker.at, walker.at.along(heading.left()));
        let mut wall = match walker.wall {
            Some(wall) => wall,
            None => self.cover(from, heading.left())?.expect("the terrain is on a walker's left"),
        };
        loop {
            let end = wall.far(heading);
            let sight = self.look(Sight::along(wall, from, heading))?;
            if let Some(obstacle) = sight.obstacle {
                let hit = obstacle.near(heading);
                let touch = hit == end && obstacle.far(heading.left()) == line;
                let turn = if touch { Turn::Touch } else { Turn::Right };
                return Ok(walker.advanced(hit, turn, Some(obstacle)));
            }
            if sight.wall.far(heading) == end {
                return Ok(walker.advanced(end, Turn::Left, Some(wall)));
            }
            (from, wall) = (from.moved(heading, end), sight.wall);
        }
    }

    #[inline(always)]
    fn look(&mut self, mut sight: Sight) -> Result<Sight, Halt> {
        // A contest's few rectangles are looked through sooner than they are copied.
        if self.tree.boxes.len() <= LEAF {
            sight.see_any_of(&self.tree.boxes);
            return Ok(sight);
        }
        if self.vicinity.settles(&mut sight) {
            return Ok(sight);
        }
        if self.credit < 0 {
            return Err(Halt::Overspent);
        }
        let mut entered = 0;
        let sight = self.vicinity.move_to(sight, self.tree, &mut entered);
        self.credit -= WORK_PER_PART * entered;
        sight.map_err(Halt::Unsplit)
    }
}
