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

/// Each thread reads pieces from guessed starts, and they are added in order. None waits for its
/// turn, as cores differ in speed. A piece counts only if the one before it ends where it starts.
#[cfg(feature = "threads")]
fn extend_on_threads<const N: usize>(
    matrix: &mut Matrix,
    text: &[u8],
    at: usize,
    layout: &impl Layout<N>,
) -> usize {
    use std::collections::BTreeMap;
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    use std::sync::{Mutex, PoisonError};

    struct Piece {
        rows: Matrix,
        end: usize,
        is_last: bool,
    }

    struct Joined<'a> {
        matrix: &'a mut Matrix,
        waiting: BTreeMap<usize, Piece>,
        /// The piece to be added next, or `None` once the run has ended.
        turn: Option<usize>,
        end: usize,
        /// Emptied pieces, whose memory is used again.
        spare: Vec<Matrix>,
    }

    let start_of = |piece: usize| {
        let from = text.len().min(at + piece * PIECE);
        let window = &text[from..text.len().min(from + PIECE)];
        if piece == 0 { at } else { from + layout.some_start(window).unwrap_or(0) }
    };
    let (waiting, spare) = Default::default();
    let joined = Mutex::new(Joined { matrix, waiting, turn: Some(0), end: at, spare });
    let claimed = AtomicUsize::new(0);
    rayon::broadcast(|_| {
        let mut rows = Matrix::default();
        loop {
            let number = claimed.fetch_add(1, Relaxed);
            let span = start_of(number)..start_of(number + 1);
            let end = read_rows(&mut rows, text, span.clone(), layout);
            let is_last = end != span.end || end == text.len();
            let joined = &mut *joined.lock().unwrap_or_else(PoisonError::into_inner);
            joined.waiting.insert(number, Piece { rows, end, is_last });
            while let Some(turn) = joined.turn
                && let Some(mut piece) = joined.waiting.remove(&turn)
            {
                joined.matrix.narrow.append(&mut piece.rows.narrow);
                joined.matrix.starts.append(&mut piece.rows.starts);
                let goes_on = !piece.is_last && !joined.matrix.is_overlong();
                (joined.turn, joined.end) = (goes_on.then_some(turn + 1), piece.end);
                joined.spare.push(piece.rows);
            }
            if is_last || joined.turn.is_none() {
                return;
            }
            rows = joined.spare.pop().unwrap_or_default();
        }
    });
    joined.into_inner().unwrap_or_else(PoisonError::into_inner).end
}
