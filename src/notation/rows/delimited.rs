//! The fast path for a table's rows. At anything unusual it gives up, and [`table`](super::table)
//! reads that row with full care.

use crate::notation::bulk::Layout;
use crate::notation::plain;

/// Rows with plain integers in `N` of their cells.
pub struct Delimited<const N: usize> {
    separator: u8,
    /// For each column, which of the numbers it holds.
    slots: Vec<Option<usize>>,
}

impl<const N: usize> Delimited<N> {
    /// `order` has the column of each number, among `count`.
    pub fn new(separator: char, order: [usize; N], count: usize) -> Option<Self> {
        let slots = (0..count).map(|column| order.iter().position(|&own| own == column)).collect();
        ",; \t".contains(separator).then_some(Self { separator: separator as u8, slots })
    }

    #[inline(always)]
    fn after_other_cell<'a>(&self, mut text: &'a [u8]) -> Option<&'a [u8]> {
        if text.starts_with(b"\"") {
            // A doubled quote reads as one string after another.
            while let [b'"', inside @ ..] = text {
                text = &inside[inside.iter().position(|&byte| byte == b'"')? + 1..];
            }
            return Some(text);
        }
        let ends = |&byte: &u8| byte == self.separator || matches!(byte, b'"' | b'\r' | b'\n');
        let (cell, rest) = text.split_at(text.iter().position(ends)?);
        // Spaces separate only a line that has nothing better, and they leave no empty cell.
        let is_word = || !cell.is_empty() && !cell.iter().any(|byte| b"\t;|,".contains(byte));
        (self.separator != b' ' || is_word()).then_some(rest)
    }
}

impl<const N: usize> Layout<N> for Delimited<N> {
    #[inline(always)]
    fn row<'a>(&self, mut text: &'a [u8]) -> Option<([i64; N], &'a [u8])> {
        if b"#/| ".contains(text.first()?) {
            return None;
        }
        let mut numbers = [0; N];
        for (column, slot) in self.slots.iter().enumerate() {
            if column > 0 {
                text = text.strip_prefix(&[self.separator])?;
                text = text.strip_prefix(b" ").unwrap_or(text);
            }
            match *slot {
                Some(slot) => (numbers[slot], text) = number(text)?,
                None => text = self.after_other_cell(text)?,
            }
        }
        match text {
            [b'\r', b'\n', rest @ ..] | [b'\n' | b'\r', rest @ ..] => Some((numbers, rest)),
            _ => None,
        }
    }

    #[cfg(feature = "threads")]
    fn some_start(&self, text: &[u8]) -> Option<usize> {
        Some(memchr::memchr(b'\n', text)? + 1)
    }
}

/// An integer as exports write it: bare, in quotes, or with `.0`.
#[inline(always)]
fn number(text: &[u8]) -> Option<(i64, &[u8])> {
    if let Some((value, rest)) = plain::integer(text) {
        return Some((value, rest.strip_prefix(b".0").unwrap_or(rest)));
    }
    let (value, rest) = plain::integer(text.strip_prefix(b"\"")?)?;
    Some((value, rest.strip_prefix(b"\"")?))
}
