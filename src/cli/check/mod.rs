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
use crate::notation::Source;
use crate::notation::fault::{Cause, Fault};
use crate::notation::{self, Cases, source};
use crate::problems::case::{Case, Input};
use crate::render;
use crate::runner::{Error, Program, Solution, interrupt};
use crate::text::{Lang, path_name, tr};
use options::Options;

const LARGEST_SOLUTION: u64 = 4 << 20;
const WATCH_INTERVAL: Duration = Duration::from_millis(150);

/// The last argument is the latest counterexample, as text.
pub type Check = fn(&Options, &Solution, Option<&str>) -> Result<Report, Stop>;

pub fn run(lang: Lang, flags: Flags) -> Result<Status, Stop> {
    let options = Options::new(lang, flags)?;
    let (mut saved, mut last_failure) = (read(&options)?, None);
    interrupt::catch().map_err(|error| Stop::from_runner(lang, error))?;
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
    let solution = Solution::new(path, options.language, &text)
        .map_err(|error| input::unreadable(lang, path, &error))?;
    let problem = options.problem.map_or_else(|| recognise(lang, &solution), Ok)?;
    let report = (problem.check)(options, &solution, last_failure.as_deref())?;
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

fn recognise(lang: Lang, solution: &Solution) -> Result<&'static Registered, Stop> {
    let best =
        PROBLEMS.iter().map(|problem| solution.likeness(problem.signature)).max().unwrap_or(0);
    let mut likeliest =
        PROBLEMS.iter().filter(|problem| solution.likeness(problem.signature) == best);
    let name = &solution.name;
    likeliest.next().filter(|_| likeliest.next().is_none()).ok_or_else(|| {
        Stop::Usage(tr!(
            lang,
            "cannot tell which problem {name} solves: it needs one function named solution, with the site's parameters. Or pass --problem",
            "{name} 파일이 어느 문제의 풀이인지 알 수 없습니다. 문제와 같은 매개변수를 받는 solution 함수가 하나 있어야 합니다. --problem으로 지정할 수도 있습니다"
        ))
    })
}

pub fn examine<P: Problem>(
    options: &Options,
    solution: &Solution,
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
    let subject = Subject { lang, solution, seed: options.seed, limits: options.limits };
    let built = Program::build(solution.clone(), P::SIGNATURE, options.limits);
    match built.and_then(|program| check::check(&program, &plan, lang, &progress)) {
        Ok(finding) => Ok(subject.finding(&finding)),
        Err(Error::Build(message)) => Ok(subject.build_error(P::NAME, &message)),
        Err(Error::NoSolution) => {
            let parameters = P::SIGNATURE
                .parameters
                .iter()
                .map(|(name, _)| *name)
                .collect::<Vec<_>>()
                .join(", ");
            let message = tr!(
                lang,
                "no function solution({parameters}) can be called",
                "호출할 수 있는 solution({parameters}) 함수가 없습니다"
            );
            Ok(subject.build_error(P::NAME, &message))
        }
        Err(other) => Err(Stop::from_runner(lang, other)),
    }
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
