//! A large file's text, mapped into memory. Copying it would take a quarter of the time of a solve.

use std::fs::File;
use std::ops::Deref;

use encoding_rs::Encoding;
use memmap2::Mmap;
use rayon::prelude::*;

use crate::notation::source::MAX_BYTES;

const LARGE: u64 = 1 << 22;
/// So many bytes stay in the cache from one check to the other.
const PART: usize = 1 << 18;

/// Valid UTF-8 with no zero byte.
pub struct Mapped(Mmap);

impl Mapped {
    /// `None` for a file that has to be read and decoded, or is too small to gain.
    pub fn new(file: &File, size: u64) -> Option<Self> {
        if !(LARGE..=MAX_BYTES).contains(&size) {
            return None;
        }
        // SAFETY: the mapping is never written to. As in any program that maps its input, the user
        // must not rewrite the file while it is being solved; the manual says so.
        let bytes = unsafe { memmap2::MmapOptions::new().len(size as usize).map(file) }.ok()?;
        is_text(&bytes).then_some(Self(bytes))
    }
}

fn is_text(bytes: &[u8]) -> bool {
    let starts_character = |&at: &usize| !matches!(bytes.get(at), Some(0x80..0xc0));
    let cut = |part: usize| {
        let at = bytes.len().min(part * PART);
        (0..=at).rev().take(4).find(starts_character).unwrap_or(at)
    };
    (0..bytes.len().div_ceil(PART)).into_par_iter().all(|part| {
        let part = &bytes[cut(part)..cut(part + 1)];
        Encoding::utf8_valid_up_to(part) == part.len() && memchr::memchr(0, part).is_none()
    })
}

impl Deref for Mapped {
    type Target = str;

    fn deref(&self) -> &str {
        // SAFETY: `new` has checked the bytes.
        let text = unsafe { str::from_utf8_unchecked(&self.0) };
        text.strip_prefix('\u{feff}').unwrap_or(text)
    }
}
