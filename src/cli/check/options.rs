//! The options of `dropwalk check`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};

use crate::cli::help::{examples, say};
use crate::cli::input;
use crate::cli::output_file::OutputFile;
use crate::cli::problems::{self, Registered};
use crate::cli::status::Stop;
use crate::notation::Source;
use crate::protocol::Limits;
use crate::runner::Language;
use crate::text::{Lang, path_name, tr};

#[derive(Args)]
#[command(about = say("Find the smallest input on which your solution fails", "내 풀이가 틀리는 가장 작은 입력(반례)을 찾습니다"))]
#[command(after_help = examples(&[
    "check solution.py",
    "check Solution.java --watch -o report.html",
    "check a.cpp --case '[[1,2],[1,3]], [0,7,3]'",
]))]
pub struct Flags {
    #[arg(help = say("Your solution, as you would submit it", "제출할 코드 그대로의 풀이 파일"))]
    file: PathBuf,

    #[arg(long, value_name = "P", value_parser = problems::names())]
    #[arg(help = say("The problem, if the signature does not show it", "함수 시그니처로 알 수 없을 때 지정할 문제"))]
    problem: Option<String>,

    #[arg(long, value_name = "N", default_value_t = 600)]
    #[arg(help = say("How many cases to generate", "생성할 케이스 개수"))]
    cases: u64,

    #[arg(long, value_name = "S", default_value_t = 1)]
    #[arg(help = say("The same seed gives the same cases", "시드가 같으면 케이스도 같습니다"))]
    seed: u64,

    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    #[arg(help = say("For each case", "케이스당 시간 제한"))]
    time_limit: Duration,

    #[arg(long, value_name = "MB", default_value_t = 1024, value_parser = value_parser!(u64).range(16..=1 << 20))]
    #[arg(help = say("For each case", "케이스당 메모리 제한"))]
    memory_limit: u64,

    #[arg(long, value_name = "INPUT")]
    #[arg(help = say("Your own case, which runs first (may be repeated)", "가장 먼저 실행할 내 케이스(여러 번 지정 가능)"))]
    case: Vec<OsString>,

    #[arg(long, help = say("Check again whenever the file is saved", "파일을 저장할 때마다 다시 검사합니다"))]
    watch: bool,

    #[arg(long, help = say("Print one JSON object a file", "파일마다 JSON 객체를 출력합니다"))]
    json: bool,

    #[arg(short, long, value_name = "PAGE.html")]
    #[arg(help = say("Also write the report as a page", "결과를 HTML 페이지로도 저장합니다"))]
    output: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(say("expected 0.001 to 86400 seconds", "0.001~86400초여야 합니다")),
    }
}

pub struct Options {
    pub lang: Lang,
    pub path: PathBuf,
    pub language: &'static Language,
    pub problem: Option<&'static Registered>,
    pub cases: u64,
    pub seed: u64,
    pub limits: Limits,
    pub own_cases: Vec<Source>,
    pub watch: bool,
    pub json: bool,
    pub page: Option<OutputFile>,
}

impl Options {
    pub fn new(lang: Lang, flags: Flags) -> Result<Self, Stop> {
        let path = flags.file;
        let language = Language::of(&path).ok_or_else(|| {
            let (name, known) = (
                path_name(&path),
                Language::ALL
                    .iter()
                    .map(|language| language.extensions[0])
                    .collect::<Vec<_>>()
                    .join(", ."),
            );
            Stop::Usage(tr!(
                lang,
                "cannot tell the language of {name}: the extension must be one of .{known}",
                "{name} 파일의 언어를 알 수 없습니다. 확장자는 .{known} 중 하나여야 합니다"
            ))
        })?;
        let own: Vec<_> = flags.case.iter().map(OsString::as_os_str).collect();
        let cases = flags.cases;
        if cases == 0 && own.is_empty() {
            return Err(Stop::Usage(tr!(
                lang,
                "--cases 0 would check nothing without a --case",
                "--cases 0은 --case와 함께 써야 합니다"
            )));
        }
        Ok(Self {
            lang,
            language,
            problem: flags.problem.and_then(|name| problems::named(&name)),
            cases,
            seed: flags.seed,
            limits: Limits { time: flags.time_limit, megabytes: flags.memory_limit },
            page: OutputFile::new(
                lang,
                flags.output.as_deref(),
                &["html", "htm"],
                &[&own[..], &[path.as_os_str()]].concat(),
            )?,
            own_cases: own
                .into_iter()
                .map(|given| input::load(lang, given))
                .collect::<Result<_, _>>()?,
            watch: flags.watch,
            json: flags.json,
            path,
        })
    }
}
