//! What `dropwalk check` is asked to do, with every input read and found sound.

use std::ffi::OsStr;
use std::path::PathBuf;

use super::clues;
use super::flags::Flags;
use crate::check::case::{self, Origin};
use crate::check::finding::Plan;
use crate::check::problem::Problem;
use crate::cli::output_file::OutputFile;
use crate::cli::status::Stop;
use crate::cli::{input, stated};
use crate::notation::fault::Fault;
use crate::problems::PROBLEMS;
use crate::problems::identify::Clues;
use crate::problems::reading::{self, Case};
use crate::protocol::Limits;
use crate::runner::Language;
use crate::text::{Lang, tr};
use crate::value::Value;

pub struct Options {
    pub lang: Lang,
    pub files: Vec<PathBuf>,
    pub language: Option<&'static Language>,
    pub function: Option<String>,
    /// What `--problem` and `--examples` say.
    pub asked: Option<Clues>,
    pub plan: Plan,
    pub watch: bool,
    pub json: bool,
    pub page: Option<OutputFile>,
    /// Each `--case`, with the name of its problem.
    given: Vec<(&'static str, Vec<Value>)>,
}

impl Options {
    pub fn new(lang: Lang, flags: Flags) -> Result<Self, Stop> {
        let files = flags.files.iter().map(|path| path.as_os_str());
        let files = files.chain(flags.examples.iter().map(|path| path.as_os_str()));
        let inputs: Vec<&OsStr> = files.chain(flags.case.iter().map(|case| &**case)).collect();
        let from_stdin = inputs.iter().filter(|input| **input == "-").count();
        if from_stdin > 1 || flags.watch && flags.files.iter().any(|path| path == "-") {
            return Err(Stop::Usage(tr!(
                lang,
                "standard input (-) can be read only once",
                "표준 입력(-)은 한 번만 읽을 수 있습니다"
            )));
        }
        if flags.cases == Some(0) && flags.case.is_empty() {
            return Err(Stop::Usage(tr!(
                lang,
                "--cases 0 would check nothing without a --case",
                "--cases 0은 --case와 함께 써야 합니다"
            )));
        }
        let page = OutputFile::new(lang, flags.output.as_deref(), &["html", "htm"], &inputs)?;
        let mut given = Vec::new();
        for case in &flags.case {
            given.extend(read_cases(lang, case)?);
        }
        let asked = clues::asked(lang, flags.problem.as_deref(), flags.examples.as_deref())?;
        let limits = Limits { time: flags.time_limit, megabytes: flags.memory_limit };
        let (cases, seed, shrink) = (flags.cases, flags.seed, !flags.no_shrink);
        Ok(Self {
            lang,
            asked,
            files: flags.files,
            language: flags.language,
            function: flags.function,
            plan: Plan { cases, seed, shrink, ..Plan::new(limits) },
            watch: flags.watch,
            json: flags.json,
            page,
            given,
        })
    }

    /// The cases given for a solution to this problem. If any are given, some must be for it.
    pub fn own_cases(&self, problem: &Problem) -> Result<Vec<case::Case>, Stop> {
        let name = &problem.name;
        let fitting = self.given.iter().filter(|(problem, _)| *problem == name);
        let cases: Vec<_> = fitting
            .map(|(_, arguments)| case::Case::new(Origin::Given, arguments.clone()))
            .collect();
        let (lang, is_lone) = (self.lang, self.files.len() == 1 && !self.files[0].is_dir());
        if cases.len() < self.given.len() && (cases.is_empty() || is_lone) {
            return Err(Stop::Usage(tr!(
                lang,
                "--case needs a {name} case, and was given one of another problem",
                "--case에는 {name} 케이스가 필요한데, 다른 문제의 케이스입니다"
            )));
        }
        Ok(cases)
    }
}

/// The cases of one `--case`. One outside the contest limits is the input's fault, never the solution's.
fn read_cases(lang: Lang, given: &OsStr) -> Result<Vec<(&'static str, Vec<Value>)>, Stop> {
    let source = input::load(lang, given)?;
    let vet = |case: Case| {
        case.within_contest()?;
        stated::report(lang, &source, case.stated.as_ref(), &case.clone().solve(false)?);
        Ok((case.problem.name, case.arguments()))
    };
    let mut cases: Vec<Result<_, Fault>> = Vec::new();
    let skipped = reading::read(&source.text, PROBLEMS, |case| cases.push(case.and_then(vet)));
    input::note_skipped(lang, &source, &skipped);
    cases
        .into_iter()
        .collect::<Result<_, _>>()
        .map_err(|fault| input::refuse(lang, &source, &fault))
}
