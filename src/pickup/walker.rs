//! One who walks along a border.

use super::geometry::{Heading, Sides, Spot};

/// A place on a border, facing so that the terrain is on the left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Walker {
    pub at: Spot,
    pub heading: Heading,
    /// A rectangle whose side the walker is on, if known. It saves a search.
    pub wall: Option<Sides>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    Left,
    Right,
    /// A right turn that may be at a corner touch. Every turn at a corner touch is of this kind.
    Touch,
}
