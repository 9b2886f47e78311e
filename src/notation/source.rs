//! Bytes to text: the size limit and the encodings.

use std::io::{self, Read};

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::scanner::Scanner;
use super::token::Kind;
use crate::notation::fault::{Cause, Fault};

const MAX_BYTES: u64 = 1 << 30;
/// This much is vetted before the rest is read, so that an endless stream of junk stops early.
const PREVIEW: u64 = 1 << 14;

pub enum ReadError {
    Io(io::Error),
    /// The fault points into `text`, which is what was read so far.
    Refused {
        text: String,
        fault: Box<Fault>,
    },
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self::Refused { text: String::new(), fault: Box::new(cause.nowhere()) }
    }
}

/// `size` is the expected length, or 0 if it is not known.
pub fn read(mut reader: impl Read, size: u64) -> Result<String, ReadError> {
    if size > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    if reader.by_ref().take(PREVIEW).read_to_end(&mut bytes)? as u64 == PREVIEW {
        vet(decode(bytes.clone())?)?;
        reader.take(MAX_BYTES + 1 - PREVIEW).read_to_end(&mut bytes)?;
    }
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    Ok(decode(bytes)?)
}

fn vet(text: String) -> Result<(), ReadError> {
    let mut scanner = Scanner::new(&text);
    let limit =
        std::iter::from_fn(|| scanner.batch()).flatten().find_map(|token| match token.kind {
            Kind::Broken(fault) if fault.cause.ends_input() => Some(fault),
            _ => None,
        });
    limit.map_or(Ok(()), |fault| Err(ReadError::Refused { text, fault }))
}

/// UTF-8, UTF-16, CP949 or, failing those, Windows-1252, without a byte-order mark.
pub fn decode(mut bytes: Vec<u8>) -> Result<String, Cause> {
    let (declared, mark) = Encoding::for_bom(&bytes).unwrap_or((unmarked_encoding(&bytes), 0));
    bytes.drain(..mark);
    let text = if declared == UTF_8 {
        String::from_utf8(bytes).or_else(|error| decode_legacy(error.as_bytes()))?
    } else {
        declared.decode_without_bom_handling(&bytes).0.into_owned()
    };
    if memchr::memchr(0, text.as_bytes()).is_some() { Err(Cause::NotText) } else { Ok(text) }
}

/// Digits and brackets in UTF-16 have a zero in every other byte.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let (units, _) = bytes[..bytes.len().min(4096)].as_chunks::<2>();
    let zeros = |side: usize| units.iter().filter(|unit| unit[side] == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > units.len() / 4 && odd > 8 * even => UTF_16LE,
        (even, odd) if even > units.len() / 4 && even > 8 * odd => UTF_16BE,
        _ => UTF_8,
    }
}

fn decode_legacy(bytes: &[u8]) -> Result<String, Cause> {
    if bytes.iter().any(|byte| matches!(byte, 0..=8 | 14..=25)) {
        return Err(Cause::NotText);
    }
    let korean = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
    Ok(korean.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0).into_owned())
}
