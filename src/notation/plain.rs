//! The fast path for lists as JSON or C writes them. At anything unusual it gives up, and
//! [`literal`](super::literal) reads the list again with full care.

use std::ops::Range;
use std::rc::Rc;

use super::fault::MAX_LIST;
use super::value::{Data, Matrix};

/// One thread reads so many bytes of rows at a time. A list no longer than this starts no thread.
const PIECE: usize = 1 << 19;

/// The list that opens at `start`, and its end. An overlong list is cut short just past the limit.
pub fn list(bytes: &[u8], start: usize) -> Option<(Data, usize)> {
    let close = closer(*bytes.get(start)?)?;
    let at = skip_blanks(bytes, start + 1);
    if closer(*bytes.get(at)?).is_none() {
        let mut numbers = Vec::new();
        let end = row(bytes, start, &mut numbers)?;
        return Some((Data::Row(Rc::new(numbers)), end));
    }
    let mut matrix = Matrix::default();
    let mut reached = rows(bytes, at..at + PIECE, close, &mut matrix)?;
    if let Reached::Row(at) = reached {
        #[cfg(feature = "threads")]
        let at = rayon::scope(|_| shared_rows(bytes, at, close, &mut matrix));
        reached = rows(bytes, at..usize::MAX, close, &mut matrix)?;
    }
    let Reached::End(end) = reached else { return None };
    Some((Data::Matrix(Rc::new(matrix)), end))
}

#[derive(Clone, Copy, PartialEq)]
enum Reached {
    /// The start of a row that is not yet read.
    Row(usize),
    End(usize),
}

/// Adds the rows that start within `span`, of a list that ends with `close`.
fn rows(bytes: &[u8], span: Range<usize>, close: u8, matrix: &mut Matrix) -> Option<Reached> {
    let mut at = span.start;
    while at < span.end {
        let before = matrix.numbers.len();
        let end = row(bytes, at, &mut matrix.numbers)?;
        matrix.end_row(at, matrix.numbers.len() - before);
        if matrix.is_overlong() {
            return Some(Reached::End(end));
        }
        at = skip_blanks(bytes, end);
        match *bytes.get(at)? {
            b',' => at = skip_blanks(bytes, at + 1),
            byte => return (byte == close).then_some(Reached::End(at + 1)),
        }
    }
    Some(Reached::Row(at))
}

/// Adds rows from `at` on, a piece for each thread at a time, and returns the start of the next.
///
/// It stops before the first piece that is more than a run of rows like the others: that with the
/// list's end, a fault or the limit. So [`rows`] alone decides what those mean.
#[cfg(feature = "threads")]
fn shared_rows(bytes: &[u8], mut at: usize, close: u8, matrix: &mut Matrix) -> usize {
    use rayon::prelude::*;

    let (threads, width) = (rayon::current_num_threads(), matrix.width);
    let next_cut = |&cut: &usize| {
        let window = bytes.get(cut + PIECE..cut + 2 * PIECE)?;
        Some(cut + PIECE + memchr::memchr2(b'[', b'{', window)?)
    };
    let mut pieces = vec![Matrix::default(); threads];
    while threads > 1
        && let cuts @ [_, _, ..] =
            &std::iter::successors(Some(at), next_cut).take(threads + 1).collect::<Vec<_>>()[..]
    {
        let read = |(piece, span): (&mut Matrix, &[usize])| {
            // Taken out, so that threads do not write to one cache line at every number.
            let mut own = std::mem::take(piece);
            own.numbers.clear();
            own.starts.clear();
            let reached = rows(bytes, span[0]..span[1], close, &mut own);
            *piece = own;
            reached == Some(Reached::Row(span[1])) && piece.width == width && piece.ragged.is_none()
        };
        let regular: Vec<bool> = pieces.par_iter_mut().zip(cuts.par_windows(2)).map(read).collect();
        for ((piece, regular), &end) in pieces.iter().zip(regular).zip(&cuts[1..]) {
            let count = matrix.starts.len() + piece.starts.len();
            if !regular
                || count > MAX_LIST
                || matrix.numbers.len() + piece.numbers.len() > 4 * MAX_LIST
            {
                return at;
            }
            rayon::join(
                || matrix.numbers.par_extend(&piece.numbers),
                || matrix.starts.extend(&piece.starts),
            );
            at = end;
        }
    }
    at
}

#[inline(always)]
fn row(bytes: &[u8], start: usize, numbers: &mut Vec<i64>) -> Option<usize> {
    let close = closer(*bytes.get(start)?)?;
    let (mut at, most) = (start + 1, numbers.len() + MAX_LIST);
    loop {
        let (value, end) = integer(bytes, skip_blanks(bytes, at))?;
        numbers.push(value);
        if numbers.len() > most {
            return Some(end);
        }
        at = skip_blanks(bytes, end) + 1;
        match *bytes.get(at - 1)? {
            b',' => {}
            byte => return (byte == close).then_some(at),
        }
    }
}

/// A decimal integer of at most 18 digits with no leading zero, and its end.
#[inline(always)]
pub fn integer(bytes: &[u8], at: usize) -> Option<(i64, usize)> {
    let negative = *bytes.get(at)? == b'-';
    let start = at + usize::from(negative);
    let (mut value, mut end) = first_eight_digits(bytes, start);
    if end == start + 8 || end == start {
        while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
            value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
            end += 1;
        }
    }
    let digits = end - start;
    if digits == 0 || digits > 18 || (bytes[start] == b'0') & (digits > 1) {
        return None;
    }
    Some((if negative { -(value as i64) } else { value as i64 }, end))
}

/// Reads up to eight digits at once in a 64-bit word. Reads none near the end of the input.
#[inline(always)]
fn first_eight_digits(bytes: &[u8], start: usize) -> (u64, usize) {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let Some(chunk) = bytes.get(start..).and_then(|rest| rest.first_chunk::<8>()) else {
        return (0, start);
    };
    let word = u64::from_le_bytes(*chunk) ^ (EACH * 0x30);
    // A byte above 9 sets its top bit. A carry only spoils bytes after the first such byte.
    let digits = ((word.wrapping_add(EACH * 0x76) | word) & (EACH * 0x80)).trailing_zeros() / 8;
    let ones = word.checked_shl(64 - 8 * digits).unwrap_or(0);
    let tens = (ones.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let hundreds = (tens.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    (hundreds.wrapping_mul(1 + (10_000 << 32)) >> 32, start + digits as usize)
}

#[inline(always)]
fn skip_blanks(bytes: &[u8], mut at: usize) -> usize {
    while matches!(bytes.get(at), Some(b' ' | b'\n' | b'\r' | b'\t')) {
        at += 1;
    }
    at
}

#[inline(always)]
fn closer(open: u8) -> Option<u8> {
    matches!(open, b'[' | b'{').then(|| open + 2)
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;

    /// Each flaw goes into a list of many pieces, with another list after it.
    #[test]
    fn a_long_list_is_read_as_one_pass_reads_it() {
        let row = |index: usize| format!("[{index}, -{},7]", index % 1000 + 1);
        let clean: Vec<String> = (0..200_000).map(row).collect();
        for flaw in
            ["[1,2,3]", "{1,2,3}", "[1,2]", "[1,2,x]", "[1,2,3]],[[4,5,6]", "[[1,2,3]]", "4"]
        {
            for place in [50_000, 120_001, 199_999] {
                let mut written = clean.clone();
                written[place] = flaw.to_owned();
                let text = format!("[{}], [{}]", written.join(",\n"), clean.join(","));
                let mut matrix = Matrix::default();
                let expected = match rows(text.as_bytes(), 1..usize::MAX, b']', &mut matrix) {
                    Some(Reached::End(end)) => Some((Data::Matrix(Rc::new(matrix)), end)),
                    _ => None,
                };
                assert_eq!(expected.is_some(), !["[1,2,x]", "[[1,2,3]]", "4"].contains(&flaw));
                assert!(list(text.as_bytes(), 0) == expected, "{flaw} in row {place}");
            }
        }
    }

    #[test]
    fn integers_of_every_length_are_read_as_std_reads_them_whatever_follows() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for round in 0..50_000u32 {
            let largest = 10i64.pow(1 + round % 18) - 1;
            let number = random.random_range(-largest..=largest);
            let mut bytes = number.to_string().into_bytes();
            let end = bytes.len();
            bytes.extend(
                (0..round % 11).map(|_| random.random::<u8>()).skip_while(u8::is_ascii_digit),
            );
            assert_eq!(integer(&bytes, 0), Some((number, end)), "{bytes:?}");
        }
        for doubtful in ["", "-", "007,1,1,1,1", "1234567890123456789", "x2345678"] {
            assert_eq!(integer(doubtful.as_bytes(), 0), None, "{doubtful}");
        }
    }
}
