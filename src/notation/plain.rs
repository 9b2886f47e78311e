//! The fast path for lists as JSON or C writes them. At anything unusual it gives up, and
//! [`literal`](super::literal) reads the list again with full care.

use std::rc::Rc;

use super::fault::MAX_LIST;
use super::value::{Data, Matrix};

/// The list that opens at `start`, and its end. An overlong list is cut short just past the limit.
pub fn list(bytes: &[u8], start: usize) -> Option<(Data, usize)> {
    let close = closer(*bytes.get(start)?)?;
    let mut at = skip_blanks(bytes, start + 1);
    if closer(*bytes.get(at)?).is_none() {
        let mut numbers = Vec::new();
        let end = row(bytes, start, &mut numbers)?;
        return Some((Data::Row(Rc::new(numbers)), end));
    }
    let mut matrix = Matrix::default();
    loop {
        let before = matrix.numbers.len();
        let end = row(bytes, at, &mut matrix.numbers)?;
        matrix.end_row(at, matrix.numbers.len() - before);
        if matrix.is_overlong() {
            return Some((Data::Matrix(Rc::new(matrix)), end));
        }
        at = skip_blanks(bytes, end);
        match *bytes.get(at)? {
            b',' => at = skip_blanks(bytes, at + 1),
            byte if byte == close => break,
            _ => return None,
        }
    }
    Some((Data::Matrix(Rc::new(matrix)), at + 1))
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

    use super::integer;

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
