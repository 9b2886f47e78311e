//! Input past the limits, and output that cannot be written.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use crate::run::{BINARY, command, finish, pipe};

fn start(arguments: &[&str], output: Stdio) -> Child {
    let mut command = Command::new(BINARY);
    command
        .args(arguments)
        .args(["--lang", "en"])
        .stdin(Stdio::piped())
        .stdout(output)
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn an_endless_pipe_of_junk_is_refused_early() {
    let noise: Vec<u8> = (0..=255).collect();
    for (piece, reason) in [
        (&b"["[..], "32 levels"),
        (b"f(", "32 levels"),
        (b"9", "past the limit"),
        (&noise, "binary"),
        (b"\0", "binary"),
    ] {
        let mut child = start(&["solve"], Stdio::null());
        let (mut input, block) = (child.stdin.take().unwrap(), piece.repeat(65_536 / piece.len()));
        let accepted = (0..1000).take_while(|_| input.write_all(&block).is_ok()).count();
        drop(input);
        let output = child.wait_with_output().unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        assert!(accepted < 100 && output.status.code() == Some(2), "{accepted} blocks: {err}");
        assert!(err.contains(reason) && err.len() < 400, "{err}");
    }
}

#[test]
fn nesting_stops_after_32_levels() {
    let nested =
        |depth: usize| format!("{}[[1,2]], [0,1]{}", "f(".repeat(depth - 2), ")".repeat(depth - 2));
    assert_eq!(pipe(&["solve"], nested(32)).out, "[1]\n");
    assert!(pipe(&["solve"], nested(33)).err.contains("32 levels"));
}

#[test]
fn huge_numbers_and_lists_are_refused() {
    let overflowing = format!("[[1,2],[1,3]], [0,{0},{0}]", i64::MAX);
    let overlong = format!("[[1,2]], [{}0]", "0,".repeat(10_000_000));
    for (text, reason) in [
        ("[[1,9000000000000000000]], [0,1]", "does not exist"),
        (&overflowing, "10^18"),
        (&overlong, "10000000 entries"),
    ] {
        let ran = pipe(&["solve"], text);
        assert!(ran.status == 2 && ran.err.contains(reason), "{ran:?}");
    }
}

#[test]
fn a_page_past_its_limit_is_refused_and_data_of_that_size_is_not() {
    let padding = " ".repeat(16 << 20);
    let ran = pipe(&["solve"], format!("## Cases\n\n[[1,2]], [0,4]\n{padding}"));
    assert!(ran.status == 2 && ran.err.contains("16 MiB"), "{}", ran.err);
    let ran = pipe(&["solve"], format!("[[1,2]{padding}], [0,4]\n## Cases\n"));
    assert_eq!(ran.out, "[1,3]\n");
}

/// No thread can have so large a stack.
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[test]
fn where_threads_are_refused_one_does_the_work() {
    let case =
        format!("[{}[1,1,5,7]], 1, 1, 4, 7\n[[1,2]], [0,600000]", "[2,2,3,3],".repeat(70_000));
    let mut solve = command(&["solve"]);
    let ran = finish(solve.env("RUST_MIN_STACK", (1u64 << 60).to_string()).write_stdin(case));
    assert!(ran.out == format!("9\n[{}3]\n", "3,".repeat(199_999)), "{}", ran.err);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = start(&["solve", "[[1,2]], [0,9000000000]"], Stdio::piped());
    let mut head = [0; 4];
    child.stdout.take().unwrap().read_exact(&mut head).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((&head, output.status.code(), output.stderr.len()), (b"[3,3", Some(0), 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let case = "[[1,2]], [0,9]";
    for arguments in [&["solve", case][..], &["completions", "bash"], &["--help"]] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = start(arguments, full.into()).wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(3), "{arguments:?}");
    }
}
