//! Searches a [`BoxTree`], and keeps the leaves that it read. A walk's next search is seldom far
//! off, so those answer nearly all of them.

use super::box_tree::{BoxTree, Part};
use super::probe::{Eight, FAN, Probe, bits};
use super::sight::Sight;
use super::split::LEAF;
use crate::pickup::geometry::Sides;

/// One for each bit of a mask.
const MOST_BOXES: usize = u64::BITS as usize;

/// A part that must be split before a search can go on: the one with the box at this place.
pub(super) struct Unsplit(pub u32);

/// It holds copies of its boxes, so it stays true when the tree is split further.
#[derive(Clone, Debug)]
pub(in crate::pickup) struct Vicinity {
    /// Every box that this meets is among `boxes`.
    window: Probe,
    boxes: Vec<Sides>,
    eights: Vec<Eight>,
}

impl Vicinity {
    pub(super) fn new() -> Self {
        Self { window: Probe::NOWHERE, boxes: Vec::new(), eights: Vec::new() }
    }

    /// Shows the sight what is here, and says whether nothing elsewhere can change it.
    #[inline(always)]
    pub(super) fn settles(&self, sight: &mut Sight) -> bool {
        let met =
            self.eights.iter().rev().fold(0, |met, eight| met << FAN | sight.probe.meets(eight));
        for place in bits(met) {
            sight.see(self.boxes[place]);
        }
        self.window.holds(sight.probe)
    }

    /// Finishes the sight from the tree's root, and moves to the leaves that it reads. Counts the
    /// parts that it enters in `entered`.
    #[inline(never)]
    pub(super) fn move_to(
        &mut self,
        sight: Sight,
        tree: &BoxTree,
        entered: &mut i64,
    ) -> Result<Sight, Unsplit> {
        self.window = Probe::NOWHERE;
        self.boxes.clear();
        self.eights.clear();
        let mut descent =
            Descent { tree, sight, window: Probe::EVERYWHERE, read: &mut self.boxes, entered };
        descent.enter(&tree.root)?;
        let Descent { sight, window, .. } = descent;
        if self.boxes.len() <= MOST_BOXES {
            self.window = window;
            self.eights.extend(self.boxes.chunks(FAN).map(Eight::new));
        }
        Ok(sight)
    }
}

/// One search down the tree, nearer parts first.
struct Descent<'a> {
    tree: &'a BoxTree,
    sight: Sight,
    /// It misses every part that was passed over.
    window: Probe,
    /// The boxes of the leaves that were entered, until they are too many to keep.
    read: &'a mut Vec<Sides>,
    entered: &'a mut i64,
}

impl Descent<'_> {
    fn enter(&mut self, part: &Part) -> Result<(), Unsplit> {
        *self.entered += 1;
        let Some(node) = &part.node else { return self.read_leaf(part) };
        let (mut passed_over, heading) = (u64::MAX, self.sight.heading);
        let near = |&place: &usize| node.bounds.near(place, heading);
        while let Some(nearest) =
            bits(self.sight.probe.meets(&node.bounds) & passed_over).min_by_key(near)
        {
            passed_over ^= 1 << nearest;
            self.enter(&node.parts[nearest])?;
        }
        self.window.shut_out(&node.bounds, passed_over, self.sight.probe);
        Ok(())
    }

    fn read_leaf(&mut self, part: &Part) -> Result<(), Unsplit> {
        if part.len() > LEAF {
            return Err(Unsplit(part.start));
        }
        let leaf = &self.tree.boxes[part.start as usize..part.end as usize];
        self.sight.see_any_of(leaf);
        if self.read.len() <= MOST_BOXES {
            self.read.extend(leaf);
        }
        Ok(())
    }
}
