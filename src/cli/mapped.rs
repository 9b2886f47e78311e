//! A large file's text, mapped into memory. Copying it would take a quarter of the time of a solve.

use std::fs::File;
use std::ops::Deref;

use memmap2::Mmap;
use rayon::prelude::*;

use crate::notation::source::MAX_BYTES;

const LARGE: u64 = 1 << 22;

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
        let is_binary = bytes.par_chunks(1 << 20).any(|part| memchr::memchr(0, part).is_some());
        (!is_binary && encoding_rs::Encoding::utf8_valid_up_to(&bytes) == bytes.len())
            .then_some(Self(bytes))
    }
}

impl Deref for Mapped {
    type Target = str;

    fn deref(&self) -> &str {
        // SAFETY: `new` has checked the bytes.
        let text = unsafe { str::from_utf8_unchecked(&self.0) };
        text.strip_prefix('\u{feff}').unwrap_or(text)
    }
}
