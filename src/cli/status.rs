//! How a command ends.

use std::io;

use crate::runner;
use crate::text::{Lang, printable, tr};

/// How a command that ran to its end went. The worst case decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    Wrong = 1,
    Refused = 2,
    Environment = 3,
}

/// Why a command stopped early.
#[derive(Debug)]
pub enum Stop {
    /// The cause has been shown already.
    Reported(Status),
    Usage(String),
    Environment(String),
    /// Standard output failed.
    Output(io::Error),
    Interrupted,
}

impl Stop {
    pub fn from_runner(lang: Lang, error: runner::Error) -> Self {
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
