//! `dropwalk check`.

mod options;

use std::io::{Read, Write};
use std::time::Duration;

pub use options::Flags;

use super::problems::{PROBLEMS, Registered};
use super::status::{Status, Stop};
use super::{console, input, stated};
use crate::check::report::{Report, Subject};
use crate::check::{self, Plan, Problem};
use crate::cli::tools;
use crate::notation::Source;
use crate::notation::fault::{Cause, Fault};
use crate::notation::{self, Cases, source};
use crate::problems::case::{Case, Input};
use crate::protocol::{self, Request};
use crate::render;
use crate::runner::{self, Error, Program, Solution, interrupt};
use crate::text::{Lang, path_name, tr};
use options::Options;

const LARGEST_SOLUTION: u64 = 4 << 20;
const WATCH_INTERVAL: Duration = Duration::from_millis(150);

/// The last argument is the latest counterexample, as text.
pub type Check = fn(&Options, &Program, Option<&str>) -> Result<Report, Stop>;

pub fn run(lang: Lang, flags: Flags) -> Result<Status, Stop> {
    let options = Options::new(lang, flags)?;
    let (mut saved, mut last_failure) = (read(&options)?, None);
    runner::catch_signals().map_err(|halt| tools::stop(lang, halt))?;
    if !options.watch {
        return check_once(&options, &saved, &mut last_failure);
    }
    loop {
        match check_once(&options, &saved, &mut last_failure) {
            // The next save may mend it.
            Err(Stop::Usage(message) | Stop::Environment(message)) => {
                console::error(lang, &message)
            }
            outcome => drop(outcome?),
        }
        let name = path_name(&options.path);
        console::line(&tr!(
            lang,
            "\nWatching {name}. Ctrl-C stops.",
            "\n{name} 파일이 저장되기를 기다립니다. 끝내려면 Ctrl-C를 누르세요."
        ));
        saved = next_save(&options, &saved)?;
    }
}

fn read(options: &Options) -> Result<Vec<u8>, Stop> {
    let (mut bytes, lang, name) = (Vec::new(), options.lang, path_name(&options.path));
    let read = std::fs::File::open(&options.path)
        .and_then(|file| file.take(LARGEST_SOLUTION + 1).read_to_end(&mut bytes));
    if read.map_err(|error| input::unreadable(lang, &options.path, &error))? as u64
        > LARGEST_SOLUTION
    {
        return Err(Stop::Usage(tr!(
            lang,
            "{name} is past the limit of 4 MiB for a solution",
            "{name} 파일이 풀이 크기 한도인 4 MiB를 넘습니다"
        )));
    }
    Ok(bytes)
}

/// Polls the content, which works however an editor saves, and waits until it holds still.
fn next_save(options: &Options, checked: &[u8]) -> Result<Vec<u8>, Stop> {
    let mut previous = None;
    loop {
        std::thread::sleep(WATCH_INTERVAL);
        interrupt::check().map_err(|_| Stop::Interrupted)?;
        match read(options).ok().filter(|bytes| bytes != checked) {
            Some(bytes) if previous.as_ref() == Some(&bytes) => return Ok(bytes),
            current => previous = current,
        }
    }
}

fn check_once(
    options: &Options,
    bytes: &[u8],
    last_failure: &mut Option<String>,
) -> Result<Status, Stop> {
    let (lang, path) = (options.lang, &options.path);
    let not_text = |cause: Cause| {
        Stop::Usage(
            Source::new(String::new(), Some(path_name(path))).summary(lang, &cause.nowhere()),
        )
    };
    let text = source::decode(bytes.to_vec()).map_err(not_text)?;
    let name = path_name(std::path::Path::new(path.file_name().unwrap_or_default()));
    let solution = Solution::new(&name, &path.with_file_name(""), options.language, &text);
    let problems: Vec<&Registered> =
        options.problem.map_or(PROBLEMS.iter().collect(), |one| vec![one]);
    let signatures: Vec<_> = problems.iter().map(|problem| problem.signature).collect();
    let request = Request { signatures: &signatures, function: None };
    let report = match Program::build(&solution, request, options.limits) {
        Ok(program) => {
            (problems[program.problem].check)(options, &program, last_failure.as_deref())?
        }
        Err(Error::Build(error)) => {
            let language = options.language;
            let solution = &protocol::Subject {
                name,
                language: language.name,
                language_title: language.title,
                ..Default::default()
            };
            let subject = Subject { lang, solution, seed: options.seed, limits: options.limits };
            subject.build_error(error.problem.map_or("?", |at| problems[at].name), &error.message)
        }
        Err(Error::Undecided(_)) => return Err(unrecognised(lang, &name)),
        Err(Error::MissingTool(tool)) => {
            return Err(Stop::Environment(tools::missing_tool(lang, tool)));
        }
        Err(Error::Halt(halt)) => return Err(tools::stop(lang, halt)),
    };
    *last_failure = report.input.clone().or(last_failure.take());
    let lesson = report.lesson.as_deref();
    if options.json {
        writeln!(std::io::stdout(), "{}", report.json)?;
    } else {
        let text = render::terminal::old_report(
            &report.headline,
            report.passed,
            &report.entries,
            lesson,
            console::width(),
        );
        write!(anstream::stdout(), "{text}")?;
    }
    if let Some(page) = &options.page {
        page.write(&render::page::old_report(lang, &report.headline, &report.entries, lesson))?;
    }
    Ok(if report.passed { Status::Success } else { Status::Wrong })
}

fn unrecognised(lang: Lang, name: &str) -> Stop {
    Stop::Usage(tr!(
        lang,
        "cannot tell which problem {name} solves: it needs one function named solution, with the site's parameters. Or pass --problem",
        "{name} 파일이 어느 문제의 풀이인지 알 수 없습니다. 문제와 같은 매개변수를 받는 solution 함수가 하나 있어야 합니다. --problem으로 지정할 수도 있습니다"
    ))
}

pub fn examine<P: Problem>(
    options: &Options,
    program: &Program,
    last_failure: Option<&str>,
) -> Result<Report, Stop> {
    let lang = options.lang;
    let earlier = Cases::new(last_failure.unwrap_or_default()).flatten();
    let mut first: Vec<P> = earlier.filter_map(|written| P::from_written(&written)).collect();
    for source in &options.own_cases {
        first.extend(own_cases(lang, source).map_err(|fault| input::refuse(lang, source, &fault))?);
    }
    let plan = Plan { first, cases: options.cases, seed: options.seed };
    let progress = console::progress(plan.cases, "{spinner} [{bar:30}] {pos}/{len} {msg}")
        .with_message(tr!(lang, "building", "컴파일 중"));
    if !progress.is_hidden() {
        progress.enable_steady_tick(Duration::from_millis(100));
    }
    let subject =
        Subject { lang, solution: &program.subject, seed: options.seed, limits: options.limits };
    let finding = check::check(program, options.limits.time, &plan, lang, &progress);
    Ok(subject.finding(&finding.map_err(|halt| tools::stop(lang, halt))?))
}

/// The cases of one `--case`. One outside the contest limits is the input's fault, never the solution's.
fn own_cases<P: Problem>(lang: Lang, source: &Source) -> Result<Vec<P>, Fault> {
    let text = notation::live_text(&source.text);
    let (mut reader, mut cases) = (Cases::new(&text), Vec::new());
    for written in reader.by_ref() {
        let written = written?;
        let wrong_problem =
            Cause::WrongProblem { option: "--case", needs: P::NAME }.at(written.list_span.clone());
        cases.push(P::from_written(&written).ok_or(wrong_problem)?);
        let mut case = Case::new(written, &text)?;
        case.past_contest.take().map_or(Ok(()), Err)?;
        if let Input::Pickup(terrain, ends) = &case.input {
            terrain.track().distance(ends.start, ends.item).map_err(|error| ends.fault(error))?;
        }
        stated::report_for(lang, source, &case);
    }
    input::note_skipped(lang, source, &reader.skipped());
    if cases.is_empty() { Err(Cause::NoCase.nowhere()) } else { Ok(cases) }
}
