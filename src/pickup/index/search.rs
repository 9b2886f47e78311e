//! The walk's three questions, put to a [`BoxTree`].

use wide::{i32x4, i32x8};

use super::box_tree::{BoxTree, FAN, Node, Part};
use super::split::LEAF;
use crate::pickup::geometry::{Heading, Sides, Spot};
use crate::pickup::walker::{Trail, Turn, Walker};

/// About what a look at a node or a leaf costs, in boxes tested.
const WORK_PER_PART: i64 = 12;
/// What a question may cost on average: about as much as one to the index with the better bound.
const WORK_PER_QUESTION: i64 = 600;

/// Why a search gave no answer.
pub(super) enum Halt {
    /// It came to a part that must be split first: the one with the box at this place.
    Unsplit(u32),
    Overspent,
}

/// The boxes that a search wants: those whose near side is at most this, for every heading.
#[derive(Clone, Copy, Debug)]
struct Probe([i32; 4]);

impl Probe {
    /// Boxes that reach ahead of `at`, start by `limit`, and touch the line from either side.
    #[inline(always)]
    fn line(at: Spot, heading: Heading, limit: i32) -> Self {
        let mut probe = Self([at.x, at.y, -at.x, -at.y]);
        probe.0[heading.index()] = limit;
        probe.0[heading.back().index()] -= 1;
        probe
    }

    /// The same, but only boxes that cover the cells on the line's right.
    fn right_lane(at: Spot, heading: Heading, limit: i32) -> Self {
        let mut probe = Self::line(at, heading, limit);
        probe.0[heading.left().index()] -= 1;
        probe
    }

    /// A bit for each of the node's parts that it meets.
    #[inline(always)]
    fn parts_met(self, node: &Node) -> u32 {
        let miss = |lane: usize| node.near[lane].simd_gt(i32x8::splat(self.0[lane]));
        !(miss(0) | miss(1) | miss(2) | miss(3)).to_bitmask() & 0xff
    }

    /// The same, by the limit alone.
    #[inline(always)]
    fn parts_in_reach(self, node: &Node, heading: Heading) -> u32 {
        let lane = heading.index();
        !node.near[lane].simd_gt(i32x8::splat(self.0[lane])).to_bitmask()
    }

    /// A bit for each of the boxes that it meets.
    #[inline(always)]
    fn boxes_met(self, boxes: &[Sides]) -> u32 {
        boxes.iter().rev().fold(0, |met, sides| met << 1 | u32::from(at_most(sides.0, self.0)))
    }
}

/// Reads a tree, and counts what that costs. Several may read one tree at once.
pub(super) struct Searcher<'a> {
    tree: &'a BoxTree,
    /// What may still be spent, in boxes tested.
    pub credit: i64,
    /// For each part of the root, a deep node that had the last probe there to itself. A walk's
    /// next probe is seldom far off.
    fingers: [Option<&'a Node>; FAN],
    /// The part of the root that the search is in.
    branch: usize,
    /// Nodes on the way down, each with the parts that are still to be searched.
    pending: Vec<(&'a Node, u32)>,
    /// For each heading, where the last edge began and ended, if an obstacle cut it short.
    blocked: [Option<[i32; 2]>; 4],
}

impl<'a> Searcher<'a> {
    pub fn new(tree: &'a BoxTree, credit: i64) -> Self {
        Self {
            tree,
            credit,
            fingers: [None; FAN],
            branch: 0,
            pending: Vec::new(),
            blocked: [None; 4],
        }
    }

    /// A box that covers the unit cell ahead of `at` and to the right.
    pub fn cover(&mut self, at: Spot, heading: Heading) -> Result<Option<Sides>, Halt> {
        let mut found = None;
        self.search(Probe::right_lane(at, heading, at.along(heading)), heading, |sides| {
            found = Some(sides);
            i32::MIN
        })?;
        self.credit += WORK_PER_QUESTION;
        Ok(found)
    }

    pub fn shoot(&mut self, at: Spot, heading: Heading) -> Result<Option<i32>, Halt> {
        let obstacle = self.obstacle(at, heading, i32::MAX - 1)?;
        self.credit += WORK_PER_QUESTION;
        Ok(obstacle.map(|sides| sides.near(heading)))
    }

    /// The first box on the line's right, if it starts by `limit`.
    #[inline(always)]
    fn obstacle(&mut self, at: Spot, heading: Heading, limit: i32) -> Result<Option<Sides>, Halt> {
        let mut obstacle = None;
        self.search(Probe::right_lane(at, heading, limit), heading, |sides| {
            obstacle = Some(sides);
            sides.near(heading) - 1
        })?;
        Ok(obstacle)
    }

    /// Where an edge from `start` may end: where the last like it did, or after as many steps.
    #[inline(always)]
    fn guess_end(&mut self, start: i32, heading: Heading) -> Option<i32> {
        let [began, ended] = self.blocked[heading.index()].take()?;
        Some(if ended > start { ended } else { start.saturating_add(ended - began) })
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
        // A long wall crosses many boxes, and a short probe is spared sorting them out.
        let start = from.along(heading);
        if let Some(guess) = self.guess_end(start, heading)
            && guess < wall.far(heading)
            && let Some(obstacle) = self.obstacle(from, heading, guess)?
        {
            self.blocked[heading.index()] = Some([start, obstacle.near(heading)]);
            return Ok(walker.advanced(obstacle.near(heading), Turn::Right, Some(obstacle)));
        }
        loop {
            let end = wall.far(heading);
            let mut obstacle: Option<Sides> = None;
            self.search(Probe::line(from, heading, end), heading, |sides| {
                if sides.near(heading.left()) < line {
                    obstacle = Some(sides);
                } else if sides.far(heading) > wall.far(heading) {
                    wall = sides;
                }
                obstacle.map_or(end, |obstacle| obstacle.near(heading) - 1)
            })?;
            if let Some(obstacle) = obstacle {
                let hit = obstacle.near(heading);
                self.blocked[heading.index()] = Some([start, hit]);
                let touch = hit == end && obstacle.far(heading.left()) == line;
                let turn = if touch { Turn::Touch } else { Turn::Right };
                return Ok(walker.advanced(hit, turn, Some(obstacle)));
            }
            if wall.far(heading) == end {
                return Ok(walker.advanced(end, Turn::Left, Some(wall)));
            }
            from = from.moved(heading, end);
        }
    }

    /// Visits the boxes that meet the probe, nearer parts first. `visit` returns the new limit.
    #[inline(always)]
    fn search(
        &mut self,
        mut probe: Probe,
        heading: Heading,
        mut visit: impl FnMut(Sides) -> i32,
    ) -> Result<(), Halt> {
        if self.credit < 0 {
            return Err(Halt::Overspent);
        }
        let mut next = Some(Step::to(&self.tree.root));
        while let Some(step) = next {
            self.credit -= WORK_PER_PART;
            next = None;
            match step {
                Step::Node(node) => {
                    if !node.is_root && at_most(probe.0, node.private) {
                        self.fingers[self.branch] = Some(node);
                    }
                    next = self.nearest(node, probe.parts_met(node), probe, heading);
                }
                Step::Boxes(part) if part.len() > LEAF => {
                    self.pending.clear();
                    return Err(Halt::Unsplit(part.start));
                }
                Step::Boxes(part) => {
                    let boxes = &self.tree.boxes[part.start as usize..part.end as usize];
                    for place in bits(probe.boxes_met(boxes)) {
                        if boxes[place].near(heading) <= probe.0[heading.index()] {
                            probe.0[heading.index()] = visit(boxes[place]);
                        }
                    }
                }
            }
            while next.is_none()
                && let Some((node, left)) = self.pending.pop()
            {
                next =
                    self.nearest(node, left & probe.parts_in_reach(node, heading), probe, heading);
            }
        }
        Ok(())
    }

    /// The way into the nearest of these parts of a node. The others are put off.
    #[inline(always)]
    fn nearest(
        &mut self,
        node: &'a Node,
        parts: u32,
        probe: Probe,
        heading: Heading,
    ) -> Option<Step<'a>> {
        let mut nearest = bits(parts).next()?;
        if parts != 1 << nearest {
            let near = node.near[heading.index()].as_array();
            nearest = bits(parts).min_by_key(|&part| near[part])?;
            self.pending.push((node, parts ^ 1 << nearest));
        }
        if node.is_root {
            self.branch = nearest;
            if let Some(finger) = self.fingers[nearest]
                && at_most(probe.0, finger.private)
            {
                return Some(Step::Node(finger));
            }
        }
        Some(Step::to(&node.parts[nearest]))
    }
}

enum Step<'a> {
    Node(&'a Node),
    Boxes(&'a Part),
}

impl<'a> Step<'a> {
    #[inline(always)]
    fn to(part: &'a Part) -> Self {
        part.node.as_deref().map_or(Self::Boxes(part), Self::Node)
    }
}

#[inline(always)]
fn at_most(lanes: [i32; 4], limits: [i32; 4]) -> bool {
    i32x4::from(lanes).simd_gt(i32x4::from(limits)).none()
}

/// The places of the one-bits, ascending.
fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
