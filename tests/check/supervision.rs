//! Nothing outlives a run.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::run::BINARY;
use crate::{sample, save, turn};

/// Starts a child that leaves its process group, and writes both ids into the file `IDS`.
const SPAWNER: &str = "import os, subprocess
def solution(edges, target):
    child = subprocess.Popen(['sleep', '600'], start_new_session=True)
    with open('IDS', 'a') as ids:
        ids.write(f'{os.getpid()} {child.pid} ')
    ENDING
";

fn signal(child: &Child, name: &str) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{name} {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn no_process_or_file_is_left_after_an_end_or_a_signal() {
    let Some(_turn) = turn("py") else { return };
    for (ending, interruption, status) in [
        ("return [1]", None, 0),
        ("while True: pass", Some("INT"), 130),
        ("while True: pass", Some("TERM"), 130),
    ] {
        let (ids, temporary) = (save("ids", ""), tempfile::tempdir().unwrap());
        let file = save("a.py", SPAWNER.replace("IDS", &ids.path).replace("ENDING", ending));
        let mut check = Command::new(BINARY);
        check
            .args(["check", &file.path, "--cases", "0", "--case", "[[1,2]], [0,1]"])
            .env("TMPDIR", temporary.path());
        let mut check = check.stdout(Stdio::null()).spawn().unwrap();
        let started =
            || Some(std::fs::read_to_string(&ids.path).unwrap()).filter(|ids| !ids.is_empty());
        (0..3000)
            .find_map(|_| {
                started().or_else(|| {
                    std::thread::sleep(Duration::from_millis(10));
                    None
                })
            })
            .unwrap();
        interruption.inspect(|name| signal(&check, name));
        assert_eq!(check.wait().unwrap().code(), Some(status));
        for id in started().unwrap().split_whitespace() {
            assert!(
                !Path::new("/proc").join(id).exists(),
                "process {id} is left after {interruption:?}"
            );
        }
        assert_eq!(std::fs::read_dir(temporary.path()).unwrap().count(), 0);
    }
}

#[test]
fn watch_checks_each_save_with_the_last_counterexample_first() {
    let Some(_turn) = turn("py") else { return };
    let [wrong, right] = ["wrong/grid_of_101.py", "right/doubled_bfs.py"]
        .map(|path| std::fs::read_to_string(sample("pickup").join(path)).unwrap());
    let file = save("a.py", &wrong);
    let mut watch = Command::new(BINARY);
    watch
        .args(["check", &file.path, "--watch", "--json", "--cases", "60"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut watch = watch.spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines();
    let reports = [format!("{wrong}\n"), right.clone(), right].map(|next_save| {
        let report: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        std::fs::write(&file.path, next_save).unwrap();
        report
    });
    signal(&watch, "INT");
    assert_eq!(watch.wait().unwrap().code(), Some(130));
    assert!(
        reports[0]["cases"] != 1 && reports[1]["cases"] == 1 && reports[2]["verdict"] == "pass",
        "{reports:?}"
    );
}
