//! Writes a drop answer's values, at the speed of the pipe.

use std::io::{self, Write};
use std::ops::Range;

use crate::cli::console;
use crate::drop::Answer;

const LONG: u64 = 1 << 20;
/// Values in one write. A pipe is locked during a write, so longer ones keep its reader waiting.
const PIECE: usize = 1 << 13;

/// Writes the values with commas between them. `out` is standard output.
pub fn write(out: &mut dyn Write, answer: &Answer, range: Range<u64>) -> io::Result<()> {
    let len = range.end - range.start;
    let mut direct = if len >= LONG { out.flush().map(|()| direct_output())? } else { None };
    let out = direct.as_mut().map_or(out, |file| file);
    let progress = console::output_progress(len, 100 * LONG);
    let (mut values, mut text, mut skip) = (answer.values(range), Vec::new(), 1);
    let spelled = |&value: &u8| (u16::from(b'0' + value) << 8 | u16::from(b',')).to_le_bytes();
    while let Some(block) = values.next_block() {
        for piece in block.chunks(PIECE) {
            text.clear();
            text.extend(piece.iter().map(spelled));
            out.write_all(&text.as_flattened()[std::mem::take(&mut skip)..])?;
        }
        progress.inc(block.len() as u64);
    }
    Ok(())
}

/// Standard output without its line buffer, which would search every byte for a newline.
#[cfg(unix)]
fn direct_output() -> Option<std::fs::File> {
    use std::os::fd::AsFd;

    // With a pipe's default 64 KiB, writer and reader spend most of their time waking each other.
    #[cfg(target_os = "linux")]
    // SAFETY: this request takes one integer and touches no memory. It fails harmlessly off a pipe.
    unsafe {
        libc::fcntl(libc::STDOUT_FILENO, libc::F_SETPIPE_SZ, 1 << 20);
    }
    io::stdout().as_fd().try_clone_to_owned().ok().map(Into::into)
}

#[cfg(not(unix))]
fn direct_output() -> Option<std::fs::File> {
    None
}
