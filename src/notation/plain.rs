//! The fast path for lists as JSON or C writes them. At anything unusual it gives up, and
//! [`literal`](super::literal) reads the list again with full care.

use std::rc::Rc;

use super::bulk::{self, Layout};
use super::fault::MAX_LIST;
use super::matrix::Matrix;
use super::value::Data;

/// The list that opens at `start`, and its end. An overlong list is cut short just past the limit.
pub fn list(bytes: &[u8], start: usize) -> Option<(Data, usize)> {
    let offset = |rest: &[u8]| bytes.len() - rest.len();
    let (close, inside) = open(&bytes[start..])?;
    let mut rest = skip_blanks(inside);
    if open(rest).is_none() {
        let mut numbers = Vec::new();
        let rest = row(&bytes[start..], &mut numbers)?;
        return Some((Data::Row(Rc::new(numbers)), offset(rest)));
    }
    let (mut matrix, mut numbers) = (Matrix::default(), Vec::new());
    loop {
        numbers.clear();
        let at = offset(rest);
        rest = row(rest, &mut numbers)?;
        matrix.push_row(at, &numbers);
        if let Some(end) = if matrix.is_overlong() { Some(rest) } else { after(rest, close) } {
            return Some((Data::Matrix(Rc::new(matrix)), offset(end)));
        }
        let at = offset(skip_blanks(after(rest, b',')?));
        // Long lists are of pairs or of boxes.
        let at = match matrix.width {
            2 => bulk::extend::<2>(&mut matrix, bytes, at, &Listed),
            4 => bulk::extend::<4>(&mut matrix, bytes, at, &Listed),
            _ => at,
        };
        rest = &bytes[at..];
    }
}

/// Rows in brackets, each with a comma after it.
struct Listed;

impl<const N: usize> Layout<N> for Listed {
    #[inline(always)]
    fn row<'a>(&self, text: &'a [u8]) -> Option<([i64; N], &'a [u8])> {
        let ((close, mut rest), mut numbers) = (open(text)?, [0; N]);
        for (index, number) in numbers.iter_mut().enumerate() {
            (*number, rest) = integer(skip_blanks(rest))?;
            rest = after(rest, if index + 1 < N { b',' } else { close })?;
        }
        Some((numbers, skip_blanks(after(rest, b',')?)))
    }

    #[cfg(feature = "threads")]
    fn some_start(&self, text: &[u8]) -> Option<usize> {
        memchr::memchr2(b'[', b'{', text)
    }
}

fn row<'a>(text: &'a [u8], numbers: &mut Vec<i64>) -> Option<&'a [u8]> {
    let (close, mut rest) = open(text)?;
    while numbers.len() <= MAX_LIST {
        let (value, tail) = integer(skip_blanks(rest))?;
        numbers.push(value);
        match after(tail, b',') {
            Some(tail) => rest = tail,
            None => return after(tail, close),
        }
    }
    Some(rest)
}

/// A decimal integer of at most 18 digits with no leading zero, and the text after it.
#[inline(always)]
pub fn integer(text: &[u8]) -> Option<(i64, &[u8])> {
    // A branch on the sign is quicker than none, as the digits can be loaded before it is known.
    match text {
        [b'-', digits @ ..] => natural(digits).map(|(value, rest)| (-value, rest)),
        _ => natural(text),
    }
}

#[inline(always)]
fn natural(text: &[u8]) -> Option<(i64, &[u8])> {
    let (mut value, mut len) = text.first_chunk().map_or((0, 0), leading_digits);
    if len == 8 || len == 0 {
        value = if len == 0 { 0 } else { value };
        while let Some(digit @ b'0'..=b'9') = text.get(len) {
            value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
            len += 1;
        }
        if !(1..=18).contains(&len) {
            return None;
        }
    }
    (text[0] != b'0' || len == 1).then(|| (value as i64, &text[len..]))
}

/// The number that eight bytes start with, read all at once in one word, and its count of digits.
/// With no digit, the number means nothing.
#[inline(always)]
fn leading_digits(chunk: &[u8; 8]) -> (u64, usize) {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let word = u64::from_le_bytes(*chunk) ^ (EACH * 0x30);
    // A byte above 9 sets its top bit. A carry only spoils bytes after the first such byte.
    let digits = ((word.wrapping_add(EACH * 0x76) | word) & (EACH * 0x80)).trailing_zeros() / 8;
    let ones = word.wrapping_shl(64 - 8 * digits);
    let tens = (ones.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let hundreds = (tens.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    (hundreds.wrapping_mul(1 + (10_000 << 32)) >> 32, digits as usize)
}

/// The text after `mark`, if that comes next.
#[inline(always)]
fn after(text: &[u8], mark: u8) -> Option<&[u8]> {
    text.strip_prefix(&[mark]).or_else(|| skip_blanks(text).strip_prefix(&[mark]))
}

#[inline(always)]
fn skip_blanks(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\n' | b'\r' | b'\t', rest @ ..] = text {
        text = rest;
    }
    text
}

/// The closer of the bracket that `text` starts with, and the text after that bracket.
#[inline(always)]
fn open(text: &[u8]) -> Option<(u8, &[u8])> {
    match text {
        [b'[', inside @ ..] => Some((b']', inside)),
        [b'{', inside @ ..] => Some((b'}', inside)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn integers_of_every_length_are_read_as_std_reads_them_whatever_follows() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for round in 0..50_000u32 {
            let largest = 10i64.pow(1 + round % 18) - 1;
            let number = random.random_range(-largest..=largest);
            let junk = (0..round % 11).map(|_| random.random::<u8>());
            let rest: Vec<u8> = junk.skip_while(u8::is_ascii_digit).collect();
            let bytes = [number.to_string().as_bytes(), &rest].concat();
            assert_eq!(integer(&bytes), Some((number, &rest[..])), "{bytes:?}");
        }
        for doubtful in ["", "-", "007,1,1,1,1", "1234567890123456789", "x2345678"] {
            assert_eq!(integer(doubtful.as_bytes()), None, "{doubtful}");
        }
    }
}
