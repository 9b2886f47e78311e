//! Reads a long run of plain rows, on every core where there are threads.

use std::ops::Range;

use super::matrix::Matrix;

/// One thread reads so many bytes at a time. A run no longer than this starts no thread.
const PIECE: usize = 1 << 19;

/// One way of writing rows of `N` numbers.
pub trait Layout<const N: usize>: Sync {
    /// The row that `text` starts with, and the text from the next row on. `None` at anything unusual.
    fn row<'a>(&self, text: &'a [u8]) -> Option<([i64; N], &'a [u8])>;

    /// Where a row of `text` seems to start. A wrong guess costs only time.
    #[cfg(feature = "threads")]
    fn some_start(&self, text: &[u8]) -> Option<usize>;
}

/// Adds the rows from `at` on to a matrix of their width, and returns the start of the first that
/// is unusual. It stops sooner once the matrix is overlong.
pub fn extend<const N: usize>(
    matrix: &mut Matrix,
    text: &[u8],
    mut at: usize,
    layout: &impl Layout<N>,
) -> usize {
    while !matrix.is_overlong() {
        let end = at + PIECE;
        at = read_rows(matrix, text, at..end, layout);
        if at < end {
            break;
        }
        #[cfg(feature = "threads")]
        if rayon::current_num_threads() > 1 {
            return rayon::scope(|_| extend_on_threads(matrix, text, at, layout));
        }
    }
    at
}

/// Adds rows that start within `span`, and returns the start of the next.
fn read_rows<const N: usize>(
    matrix: &mut Matrix,
    text: &[u8],
    span: Range<usize>,
    layout: &impl Layout<N>,
) -> usize {
    let mut at = span.start;
    while at < span.end
        && let Some((row, rest)) = layout.row(&text[at..])
        && row.iter().all(|&number| i32::try_from(number).is_ok())
    {
        matrix.narrow.extend_from_slice(&row.map(|number| number as i32));
        matrix.starts.push(at as u32);
        at = text.len() - rest.len();
    }
    at
}

/// Each thread reads a piece from a guessed start. It counts only if the piece before it ends there.
#[cfg(feature = "threads")]
fn extend_on_threads<const N: usize>(
    matrix: &mut Matrix,
    text: &[u8],
    mut at: usize,
    layout: &impl Layout<N>,
) -> usize {
    use rayon::prelude::*;

    let next_cut = |&cut: &usize| {
        let from = text.len().min(cut + PIECE);
        let window = &text[from..text.len().min(from + PIECE)];
        Some(from + layout.some_start(window).unwrap_or(0))
    };
    let read = |(piece, span): (&mut Matrix, &[usize])| {
        // Taken out, so that threads do not write to one cache line at every row.
        let mut own = std::mem::take(piece);
        own.narrow.clear();
        own.starts.clear();
        let end = read_rows(&mut own, text, span[0]..span[1], layout);
        *piece = own;
        end
    };
    let mut pieces = vec![Matrix::default(); rayon::current_num_threads()];
    while !matrix.is_overlong() {
        let cuts: Vec<usize> =
            std::iter::successors(Some(at), next_cut).take(pieces.len() + 1).collect();
        let ends: Vec<usize> = pieces.par_iter_mut().zip(cuts.par_windows(2)).map(read).collect();
        for ((piece, end), &cut) in pieces.iter().zip(ends).zip(&cuts[1..]) {
            rayon::join(
                || matrix.narrow.par_extend(&piece.narrow),
                || matrix.starts.extend(&piece.starts),
            );
            at = end;
            if end != cut || end == text.len() {
                return at;
            }
        }
    }
    at
}
