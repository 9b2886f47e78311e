//! Bytes to text: the size limit and the encodings.

use std::io::{self, Read};

use super::fault::{Cause, Fault};
use super::lexer::Dialect;
use super::names::Names;
use super::scanner::Scanner;
use super::token::Kind;

pub const MAX_BYTES: u64 = 1 << 30;
/// This much is vetted before the rest is read, so that an endless stream of junk stops early.
const PREVIEW: u64 = 1 << 14;
/// A file up to this size is read sooner than it is vetted.
const SMALL: u64 = 1 << 20;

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
        if !(1..=SMALL).contains(&size) {
            vet(decode(bytes.clone())?)?;
        }
        reader.take(MAX_BYTES + 1 - PREVIEW).read_to_end(&mut bytes)?;
    }
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    Ok(decode(bytes)?)
}

/// Only the first statement is judged: what a later one means depends on the kind of text.
fn vet(text: String) -> Result<(), ReadError> {
    let tokens = Scanner::new(&text, 0, Dialect::Paste, &Names::new(Vec::new())).statement();
    let limit = tokens.into_iter().find_map(|token| match token.kind {
        Kind::Broken(fault) if fault.cause.ends_input() => Some(fault),
        _ => None,
    });
    limit.map_or(Ok(()), |fault| Err(ReadError::Refused { text, fault }))
}

pub fn decode(bytes: Vec<u8>) -> Result<String, Cause> {
    crate::text::decode(bytes).ok_or(Cause::NotText)
}
