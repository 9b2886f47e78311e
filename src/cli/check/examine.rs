//! Builds and checks one solution.

use std::time::Duration;

use indicatif::ProgressBar;

use super::options::Options;
use crate::check::case::{Case, Origin};
use crate::check::finding::{Plan, Progress};
use crate::check::problem::Problem;
use crate::check::report::{Checked, Reporter, words};
use crate::check::search;
use crate::cli::status::Stop;
use crate::cli::{console, tools};
use crate::problems;
use crate::protocol::{Request, Subject, Undecided};
use crate::runner::{Error, Pool, Program, Solution};
use crate::text::{Lang, printable, tr};

/// `name` is what the report calls it. `earlier` are the last counterexamples, which run first.
pub fn examine(
    options: &Options,
    solution: &Solution,
    name: &str,
    earlier: &[Case],
) -> Result<Checked, Stop> {
    let lang = options.lang;
    let mut problems: Vec<_> =
        options.problems.iter().filter_map(|entry| problems::named(entry.name)).collect();
    let progress = console::progress(0, "{spinner} {prefix} [{bar:20}] {pos}/{len} {wide_msg}")
        .with_prefix(name.to_owned())
        .with_message(tr!(lang, "building", "컴파일 중"));
    if !progress.is_hidden() {
        progress.enable_steady_tick(Duration::from_millis(100));
    }
    let signatures: Vec<_> = problems.iter().map(|problem| problem.signature.clone()).collect();
    let request = Request { signatures: &signatures, function: options.function.as_deref() };
    let build_error = |problem: Option<&Problem>, message: &str, line, runtime| {
        let (language, language_title) = (solution.language.name, solution.language.title);
        let subject = &Subject {
            name: name.to_owned(),
            language,
            language_title,
            runtime,
            ..Subject::default()
        };
        let reporter = Reporter { lang, subject, plan: &options.plan };
        Ok(reporter.build_error(problem.map(|problem| &*problem.name), message, line))
    };
    let mut program = match Program::build(solution, request, options.plan.limits) {
        Ok(program) => program,
        Err(Error::Build(error)) => {
            let problem = error.problem.map(|index| &problems[index]);
            return build_error(problem, &error.message, error.line, error.runtime);
        }
        Err(Error::Undecided(Undecided::Function { candidates }))
            if candidates.is_empty() && problems.len() == 1 && options.function.is_none() =>
        {
            return build_error(
                Some(&problems[0]),
                &words::no_function(lang, &signatures[0]),
                None,
                String::new(),
            );
        }
        Err(Error::Undecided(why)) => return Err(Stop::Usage(undecided(options, name, &why))),
        Err(Error::MissingTool(tool)) => {
            return Err(Stop::Environment(tools::missing_tool(lang, tool)));
        }
        Err(Error::Halt(halt)) => return Err(tools::stop(lang, halt)),
    };
    program.subject.name = name.to_owned();
    let problem = &mut problems[program.problem];
    let earlier = earlier.iter().filter(|case| problem.allows(&case.arguments));
    let earlier =
        earlier.map(|case| Case { origin: Origin::Given, expected: None, ..case.clone() });
    let given = earlier.chain(options.own_cases(&problem.name)?).collect();
    let (subject, plan) = (&program.subject, &Plan { given, ..options.plan.clone() });
    let (mut pool, mut tell) = (Pool::new(&program), |news| show(lang, &progress, news));
    let finding = pollster::block_on(search::check(problem, &mut pool, subject, plan, &mut tell));
    let finding = finding.map_err(|halt| tools::stop(lang, halt))?;
    Ok(Reporter { lang, subject, plan }.finding(problem, &finding))
}

fn show(lang: Lang, bar: &ProgressBar, news: Progress) {
    let words = words::progress(lang, &news);
    match news {
        Progress::Searching { done, total } => {
            bar.set_length(total);
            bar.set_position(done);
            bar.set_message(words);
        }
        // On a line of its own, which stays until the report takes its place.
        Progress::Failed { .. } => {
            console::restyle(bar, "{prefix}\n{spinner} {wide_msg}");
            bar.set_prefix(format!("{}: {words}", bar.prefix()));
            bar.set_message(tr!(lang, "scoring", "채점 중"));
        }
        Progress::Timing | Progress::Largest | Progress::Shrinking | Progress::Diagnosing => {
            bar.set_message(words)
        }
    }
}

fn undecided(options: &Options, name: &str, why: &Undecided) -> String {
    let (lang, wanted) = (options.lang, options.function.as_deref().unwrap_or("solution"));
    printable(&match why {
        Undecided::Function { candidates } if !candidates.is_empty() => {
            let candidates = candidates.join(", ");
            tr!(
                lang,
                "{name} has no function {wanted} to call. Choose one with --function NAME: {candidates}",
                "{name} 파일에 호출할 {wanted} 함수가 없습니다. --function 이름으로 하나를 고르세요: {candidates}"
            )
        }
        Undecided::Function { .. } if options.function.is_some() => tr!(
            lang,
            "{name} has no function {wanted} with the site's parameters: check the name given to --function",
            "{name} 파일에 문제와 같은 매개변수를 받는 {wanted} 함수가 없습니다. --function에 쓴 이름을 확인하세요"
        ),
        _ => tr!(
            lang,
            "cannot tell which problem {name} solves: it needs one function named {wanted}, with the site's parameters. Or pass --problem",
            "{name} 파일이 어느 문제의 풀이인지 알 수 없습니다. 문제와 같은 매개변수를 받는 {wanted} 함수가 하나 있어야 합니다. --problem으로 지정할 수도 있습니다"
        ),
    })
}
