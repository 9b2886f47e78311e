//! Splits a process's output into protocol lines and prints, in bounded memory.

use std::io::Read;

const LONGEST_FRAME: usize = 16 << 20;

pub enum Piece<'a> {
    Print(&'a [u8]),
    /// A protocol line without its marker.
    Frame(&'a [u8]),
}

/// Reads to the end. `marker` starts with a byte that occurs nowhere else in it.
pub fn split(mut output: impl Read, marker: &[u8], mut take: impl FnMut(Piece)) {
    let (mut chunk, mut held) = (vec![0; 1 << 16], Vec::new());
    while let Ok(count @ 1..) = output.read(&mut chunk) {
        held.extend(&chunk[..count]);
        let mut rest = &held[..];
        loop {
            let partial =
                || memchr::memrchr(marker[0], rest).filter(|&at| marker.starts_with(&rest[at..]));
            let start = memchr::memmem::find(rest, marker).or_else(partial).unwrap_or(rest.len());
            take(Piece::Print(&rest[..start]));
            rest = &rest[start..];
            let Some(end) = memchr::memchr(b'\n', rest) else { break };
            take(Piece::Frame(&rest[marker.len()..end]));
            rest = &rest[end + 1..];
        }
        let unfinished = if rest.len() > LONGEST_FRAME { 0 } else { rest.len() };
        held.drain(..held.len() - unfinished);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_is_found_wherever_the_reads_end() {
        let stream = b"one\x01two\x01id value 17\nthree";
        for cut in 0..stream.len() {
            let (mut prints, mut frames) = (Vec::new(), Vec::new());
            split(stream[..cut].chain(&stream[cut..]), b"\x01id ", |piece| match piece {
                Piece::Print(bytes) => prints.extend(bytes),
                Piece::Frame(bytes) => frames.push(bytes.to_vec()),
            });
            assert_eq!((prints, frames), (b"one\x01twothree".to_vec(), vec![b"value 17".to_vec()]));
        }
    }
}
