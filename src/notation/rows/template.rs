//! The fast path for records: those that differ from the latest only in their values.

use crate::notation::bulk::Layout;
use crate::notation::fault::Span;
use crate::notation::plain;

pub struct Template<'a> {
    /// The text before each value, and which of the numbers that value is.
    members: Vec<(&'a [u8], Option<usize>)>,
    /// From the last value to the next record.
    tail: &'a [u8],
}

impl<'a> Template<'a> {
    /// Of the record in `span`, with `values` at these places and each number's column in `order`.
    pub fn new(
        text: &'a [u8],
        span: Span,
        values: impl Iterator<Item = Span>,
        order: &[usize],
    ) -> Self {
        let (mut members, mut at) = (Vec::new(), span.start);
        for (column, value) in values.enumerate() {
            members.push((&text[at..value.start], order.iter().position(|&own| own == column)));
            at = value.end;
        }
        Self { members, tail: &text[at..span.end] }
    }
}

impl<const N: usize> Layout<N> for Template<'_> {
    #[inline(always)]
    fn row<'a>(&self, mut text: &'a [u8]) -> Option<([i64; N], &'a [u8])> {
        let mut numbers = [0; N];
        for &(lead, slot) in &self.members {
            text = text.strip_prefix(lead)?;
            match slot {
                Some(slot) => (numbers[slot], text) = plain::integer(text)?,
                None => text = after_string(text).or_else(|| Some(plain::integer(text)?.1))?,
            }
        }
        Some((numbers, text.strip_prefix(self.tail)?))
    }

    #[cfg(feature = "threads")]
    fn some_start(&self, text: &[u8]) -> Option<usize> {
        memchr::memchr(b'{', text)
    }
}

/// The text after a string that has no escapes.
fn after_string(text: &[u8]) -> Option<&[u8]> {
    let inside = text.strip_prefix(b"\"")?;
    let end = inside.iter().position(|byte| matches!(byte, b'"' | b'\\' | ..b' '))?;
    inside[end..].strip_prefix(b"\"")
}
