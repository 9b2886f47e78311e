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
            return extend_on_threads(matrix, text, at, layout);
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

/// Each thread reads a piece from a guessed start, and adds it in its turn while the others read on.
/// So no numbers pass from one core's cache to another's. A piece counts only if the one before it
/// ends where it starts.
#[cfg(feature = "threads")]
fn extend_on_threads<const N: usize>(
    matrix: &mut Matrix,
    text: &[u8],
    at: usize,
    layout: &impl Layout<N>,
) -> usize {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    use std::sync::{Condvar, Mutex, PoisonError};

    struct Joined<'a> {
        matrix: &'a mut Matrix,
        /// The piece to be added next, or `None` once the run has ended.
        turn: Option<usize>,
        end: usize,
    }

    let start_of = |piece: usize| {
        let from = text.len().min(at + piece * PIECE);
        let window = &text[from..text.len().min(from + PIECE)];
        if piece == 0 { at } else { from + layout.some_start(window).unwrap_or(0) }
    };
    let joined = Mutex::new(Joined { matrix, turn: Some(0), end: at });
    let (claimed, turn_passed) = (AtomicUsize::new(0), Condvar::new());
    rayon::broadcast(|_| {
        let mut own = Matrix::default();
        loop {
            let piece = claimed.fetch_add(1, Relaxed);
            let span = start_of(piece)..start_of(piece + 1);
            let end = read_rows(&mut own, text, span.clone(), layout);
            let joined = joined.lock().unwrap_or_else(PoisonError::into_inner);
            let waited = turn_passed
                .wait_while(joined, |joined| joined.turn.is_some_and(|turn| turn < piece));
            let mut joined = waited.unwrap_or_else(PoisonError::into_inner);
            if joined.turn.is_none() {
                return;
            }
            joined.matrix.narrow.append(&mut own.narrow);
            joined.matrix.starts.append(&mut own.starts);
            let goes_on = end == span.end && end < text.len() && !joined.matrix.is_overlong();
            (joined.turn, joined.end) = (goes_on.then_some(piece + 1), end);
            turn_passed.notify_all();
        }
    });
    joined.into_inner().unwrap_or_else(PoisonError::into_inner).end
}
