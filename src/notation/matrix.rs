//! A list of rows of numbers, each with its place in the text.

use super::fault::{Fault, MAX_LIST};

/// One row of a table with the offset at which it starts, or why it cannot be read.
pub type Row<const N: usize> = Result<([i64; N], usize), Fault>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Matrix {
    /// Row after row. Touching fresh memory costs as much as parsing, so they are kept in 32 bits.
    pub(super) narrow: Vec<i32>,
    /// The numbers that need more, by their places in `narrow`.
    wide: Vec<(usize, i64)>,
    /// The offset in the text of each row.
    pub starts: Vec<u32>,
    /// The length of the first row.
    pub width: usize,
    /// The first row of another length, and that length.
    ragged: Option<(usize, usize)>,
    /// One row in parentheses, as in `list([1, 2])`, which may be just that row.
    pub wraps_row: bool,
}

impl Matrix {
    #[inline]
    pub fn push_row(&mut self, start: usize, row: &[i64]) {
        if self.starts.is_empty() {
            self.width = row.len();
        } else if row.len() != self.width {
            self.ragged.get_or_insert((self.starts.len(), row.len()));
        }
        self.starts.push(start as u32);
        let places = (self.narrow.len()..).zip(row.iter().copied());
        for wide in places.filter(|&(_, number)| i32::try_from(number).is_err()) {
            self.wide.push(wide);
        }
        self.narrow.extend(row.iter().map(|&number| number as i32));
    }

    /// Row after row.
    pub fn numbers(&self) -> Vec<i64> {
        let mut numbers: Vec<i64> = self.narrow.iter().map(|&number| number.into()).collect();
        for &(place, number) in &self.wide {
            numbers[place] = number;
        }
        numbers
    }

    /// Each row of a matrix that is `N` wide, with its offset.
    pub fn rows<const N: usize>(&self) -> Vec<([i64; N], usize)> {
        let starts = self.starts.iter().map(|&start| start as usize);
        self.numbers().as_chunks().0.iter().copied().zip(starts).collect()
    }

    /// Takes the numbers out, if all fit in 32 bits. The rows keep their places.
    pub fn take_narrow(&mut self) -> Option<Vec<i32>> {
        self.wide.is_empty().then(|| std::mem::take(&mut self.narrow))
    }

    pub fn is_overlong(&self) -> bool {
        self.starts.len() > MAX_LIST || self.narrow.len() > 4 * MAX_LIST || self.width > MAX_LIST
    }

    /// The first row that has not `width` numbers, and its length.
    pub fn odd_row(&self, width: usize) -> Option<(usize, usize)> {
        if self.width != width && !self.starts.is_empty() {
            Some((0, self.width))
        } else {
            self.ragged
        }
    }
}
