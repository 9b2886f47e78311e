//! The command line: one module a command, and what they share.

mod args;
mod check;
mod console;
mod doctor;
mod explain;
mod generate;
mod input;
mod output_file;
mod problems;
mod solve;
mod stated;
mod tools;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::ArgMatches;

use crate::runner;
use crate::text::{Lang, printable, tr};

/// How a command that ran to its end went. The worst case decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    Wrong = 1,
    Refused = 2,
    Environment = 3,
}

/// Why a command stopped early.
#[derive(Debug)]
enum Stop {
    /// The cause has been shown already.
    Reported(Status),
    Usage(String),
    Environment(String),
    /// Standard output failed.
    Output(io::Error),
    Interrupted,
}

impl Stop {
    fn from_runner(lang: Lang, error: runner::Error) -> Self {
        use runner::Error::*;
        Self::Environment(printable(&match error {
            Interrupted => return Self::Interrupted,
            MissingTool(tool) => crate::cli::tools::missing_tool(lang, tool),
            NotInstalled(what) => tr!(
                lang,
                "the solution needs something that is not installed here: {what}",
                "풀이에 필요한 모듈이 이 컴퓨터에 없습니다: {what}"
            ),
            Environment(what) | Build(what) => {
                tr!(lang, "the toolchain failed: {what}", "실행 환경에 문제가 있습니다: {what}")
            }
            NoSolution => tr!(
                lang,
                "no function named solution takes this problem's arguments",
                "이 문제의 인자를 받는 solution 함수가 없습니다"
            ),
        }))
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let lang = args::language(&arguments);
    let outcome = match args::command(lang).try_get_matches_from(arguments) {
        Ok(matches) => dispatch(lang, &matches),
        Err(error) => args::explain_error(lang, &error),
    };
    let status = match outcome {
        Ok(status) | Err(Stop::Reported(status)) => status,
        Err(Stop::Interrupted) => return ExitCode::from(130),
        Err(Stop::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Status::Success,
        Err(Stop::Output(error)) => {
            console::error(
                lang,
                &tr!(
                    lang,
                    "cannot write the output: {error}",
                    "결과를 출력하지 못했습니다: {error}"
                ),
            );
            Status::Environment
        }
        Err(Stop::Usage(message)) => {
            console::error(lang, &message);
            Status::Refused
        }
        Err(Stop::Environment(message)) => {
            console::error(lang, &message);
            Status::Environment
        }
    };
    ExitCode::from(status as u8)
}

fn dispatch(lang: Lang, matches: &ArgMatches) -> Result<Status, Stop> {
    let status = match matches.subcommand() {
        Some(("solve", options)) => solve::run(lang, options),
        Some(("explain", options)) => explain::run(lang, options),
        Some(("check", options)) => check::run(lang, options),
        Some(("gen", options)) => generate::run(lang, options),
        Some(("doctor", _)) => doctor::run(lang),
        Some(("completions", options)) => args::completions(lang, options),
        _ => unreachable!("the parser requires a known command"),
    }?;
    io::stdout().flush()?;
    Ok(status)
}
