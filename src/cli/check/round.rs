//! Checks every solution once, and shows the results: a report for one, and a row each for several.

use std::io::{self, Write};

use serde_json::json;

use super::examine::examine;
use super::files::{self, Saved, Submission};
use super::options::Options;
use crate::check::case::Case;
use crate::check::report::Checked;
use crate::cli::console;
use crate::cli::status::{Status, Stop};
use crate::render::report::{Body, Entry, Report, Row};
use crate::render::{page, terminal};
use crate::text::{Lang, path_name, tr};

/// `failures` are the counterexamples of the last round, and are replaced by any of this one.
pub fn run(options: &Options, files: &[Saved], failures: &mut Vec<Case>) -> Result<Status, Stop> {
    let lang = options.lang;
    let submissions = files::submissions(options, files);
    if submissions.is_empty() {
        return Err(Stop::Usage(tr!(
            lang,
            "the folder holds no solution",
            "폴더에 풀이 파일이 없습니다"
        )));
    }
    let is_class = submissions.len() > 1 || options.files[0].is_dir();
    let (mut status, mut rows, mut reports, mut found) =
        (Status::Success, Vec::new(), Vec::new(), Vec::new());
    for Submission { path, line, solution } in submissions {
        let shown = match path.file_name() {
            Some(name) if !is_class => path_name(name.as_ref()),
            _ => path_name(&path),
        };
        let name = line.map_or(shown.clone(), |line| format!("{shown}:{line}"));
        let outcome = solution.and_then(|solution| examine(options, &solution, &name, failures));
        let (mut checked, own_status) = match outcome {
            Ok(checked) if checked.report.passed => (checked, Status::Success),
            Ok(checked) => (checked, Status::Wrong),
            Err(Stop::Usage(why)) if is_class => {
                (unchecked(lang, &name, "bad-input", why), Status::Refused)
            }
            Err(Stop::Environment(why)) if is_class => {
                (unchecked(lang, &name, "environment", why), Status::Environment)
            }
            Err(stop) => return Err(stop),
        };
        status = status.max(own_status);
        if options.json {
            checked.json["file"] = path.to_string_lossy().into();
            line.inspect(|&line| checked.json["first_line"] = line.into());
            print(&format!("{}\n", checked.json))?;
        }
        rows.push(checked.row);
        reports.push(checked.report);
        found.extend(checked.counterexample);
    }
    if !found.is_empty() {
        *failures = found;
    }
    // The report is shown even if the page cannot be written, and the other way round.
    let printed = match is_class {
        _ if options.json => Ok(()),
        true => print(&terminal::rows(lang, &rows)),
        false => print(&terminal::report(lang, &reports[0], console::width())),
    };
    if let Some(file) = &options.page {
        file.write(&match is_class {
            true => page::reports(lang, &rows, &reports),
            false => page::report(lang, &reports[0]),
        })?;
    }
    printed.map(|()| status)
}

/// A reader that has left changes nothing: the status and the page are still wanted.
fn print(text: &str) -> Result<(), Stop> {
    let mut out = anstream::stdout();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Stands for a file that could not be checked, among others that can.
fn unchecked(lang: Lang, name: &str, code: &str, why: String) -> Checked {
    console::error(lang, &if why.contains(name) { why.clone() } else { format!("{name}: {why}") });
    let (verdict, (cause, score)) = (tr!(lang, "not checked", "검사 못 함"), Default::default());
    let json = json!({"file": name, "error": {"code": code, "message": why}});
    let entries = vec![Entry { label: tr!(lang, "Error", "에러"), body: Body::Prose(why) }];
    Checked {
        report: Report {
            headline: format!("{name}: {verdict}"),
            passed: false,
            entries,
            lesson: None,
        },
        row: Row { file: name.to_owned(), passed: false, verdict, cause, score },
        json,
        line: None,
        counterexample: None,
    }
}
