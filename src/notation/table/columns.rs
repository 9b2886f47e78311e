//! Reads a table's header.

use super::cells::{self, Line};
use crate::notation::fault::{Cause, Fault};
use crate::notation::names::{self, Name};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Terrain,
    Queries,
}

pub struct Columns {
    /// The column of each of the four numbers.
    pub order: [usize; 4],
    pub count: usize,
    pub separator: Option<char>,
}

impl Default for Columns {
    fn default() -> Self {
        Self { order: [0, 1, 2, 3], count: 4, separator: None }
    }
}

impl Columns {
    /// `None` if the line is no header, and a fault if it is one that names only some columns.
    pub fn read(text: &str, line: &Line, subject: Subject) -> Option<Result<Self, Fault>> {
        let cells = line.cells.iter().map(|cell| &text[cell.clone()]);
        if cells.clone().any(cells::is_numeric) {
            return None;
        }
        let slots: Vec<_> = cells.clone().map(|cell| slot(cell, subject)).collect();
        let column = |wanted| {
            let mut found = (0..slots.len()).filter(|&column| slots[column] == Some(wanted));
            found.next().filter(|_| found.next().is_none())
        };
        if let [Some(a), Some(b), Some(c), Some(d)] = [0, 1, 2, 3].map(column) {
            return Some(Ok(Self {
                order: [a, b, c, d],
                count: slots.len(),
                separator: Some(line.separator),
            }));
        }
        let shuffled = names::axes_are_shuffled(cells.clone());
        if shuffled == Some(false) && slots.len() == 4 {
            return Some(Ok(Self { separator: Some(line.separator), ..Self::default() }));
        }
        let hints = ["x", "y", "w", "h", "width", "height", "너비", "높이"];
        let hinted =
            cells.filter(|cell| names::key(cell).is_some_and(|key| hints.contains(&&*key))).count();
        let span = line.cells.first()?.start..line.cells.last()?.end;
        (shuffled.is_some() || slots.iter().flatten().count() + hinted >= 2)
            .then(|| Err(Cause::UnclearHeader.at(span)))
    }
}

fn slot(cell: &str, subject: Subject) -> Option<usize> {
    // A unit or a remark may follow the name.
    let name = cell.split(['(', '[']).next()?;
    let key = names::key(name)?;
    let spellings = [
        ["x1", "left", "xmin", "minx"],
        ["y1", "bottom", "ymin", "miny"],
        ["x2", "right", "xmax", "maxx"],
        ["y2", "top", "ymax", "maxy"],
    ];
    match Name::of(name) {
        Some(Name::Coordinate(index)) if subject == Subject::Queries => Some(index),
        _ => spellings.iter().position(|same| same.contains(&&*key)),
    }
}
