//! The options of `dropwalk check`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use crate::cli::args::{described, flag, option, value};
use crate::cli::output_file::{self, OutputFile};
use crate::cli::problems::{self, Registered};
use crate::cli::{Stop, generate, input};
use crate::notation::Source;
use crate::runner::{Language, Limits};
use crate::text::{Lang, path_name, tr};

pub fn command(lang: Lang) -> Command {
    let about = tr!(
        lang,
        "Find the smallest input on which your solution fails",
        "내 풀이가 틀리는 가장 작은 입력(반례)을 찾습니다"
    );
    let examples = [
        "check solution.py",
        "check Solution.java --watch -o report.html",
        "check a.cpp --case '[[1,2],[1,3]], [0,7,3]'",
    ];
    let file = tr!(
        lang,
        "Python, Java, C++, JavaScript, C or Kotlin, as you would submit it",
        "제출할 코드 그대로의 Python, Java, C++, JavaScript, C, Kotlin 파일"
    );
    let seconds = move |text: &str| {
        let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
        seconds
            .map(Duration::from_secs_f64)
            .ok_or_else(|| tr!(lang, "expected 0.001 to 86400 seconds", "0.001~86400초여야 합니다"))
    };
    described(lang, "check", about, &examples).args([
        Arg::new("file")
            .value_name("FILE")
            .required(true)
            .help(file)
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::FilePath),
        option(
            "problem",
            "P",
            tr!(
                lang,
                "The problem, if the signature does not show it",
                "함수 시그니처로 알 수 없을 때 지정할 문제"
            ),
        )
        .value_parser(problems::names()),
        option("cases", "N", tr!(lang, "How many cases to generate", "생성할 케이스 개수"))
            .value_parser(value_parser!(u64))
            .default_value("600"),
        generate::seed(lang),
        option("time-limit", "SECONDS", tr!(lang, "For each case", "케이스당 시간 제한"))
            .value_parser(seconds)
            .default_value("10"),
        option("memory-limit", "MB", tr!(lang, "For each case", "케이스당 메모리 제한"))
            .value_parser(value_parser!(u64).range(16..=1 << 20))
            .default_value("1024"),
        option(
            "case",
            "INPUT",
            tr!(
                lang,
                "Your own case, which runs first (may be repeated)",
                "가장 먼저 실행할 내 케이스(여러 번 지정 가능)"
            ),
        )
        .value_parser(value_parser!(OsString))
        .action(ArgAction::Append),
        flag(
            "watch",
            tr!(
                lang,
                "Check again whenever the file is saved",
                "파일을 저장할 때마다 다시 검사합니다"
            ),
        ),
        flag(
            "json",
            tr!(lang, "Print the verdict as one JSON object", "결과를 JSON 객체 하나로 출력합니다"),
        ),
        output_file::argument(
            "PAGE.html",
            tr!(lang, "Also write the report as a page", "결과를 HTML 페이지로도 저장합니다"),
        ),
    ])
}

pub struct Options {
    pub lang: Lang,
    pub path: PathBuf,
    pub language: Language,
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
    pub fn new(lang: Lang, matches: &ArgMatches) -> Result<Self, Stop> {
        let path: PathBuf = value(matches, "file");
        let language = Language::of(&path).ok_or_else(|| {
            let (name, known) = (
                path_name(&path),
                Language::ALL.map(|language| language.extensions()[0]).join(", ."),
            );
            Stop::Usage(tr!(
                lang,
                "cannot tell the language of {name}: the extension must be one of .{known}",
                "{name} 파일의 언어를 알 수 없습니다. 확장자는 .{known} 중 하나여야 합니다"
            ))
        })?;
        let own: Vec<_> = matches
            .get_many::<OsString>("case")
            .into_iter()
            .flatten()
            .map(OsString::as_os_str)
            .collect();
        let cases = value(matches, "cases");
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
            problem: matches.get_one::<String>("problem").and_then(|name| problems::named(name)),
            cases,
            seed: value(matches, "seed"),
            limits: Limits {
                time: value(matches, "time-limit"),
                megabytes: value(matches, "memory-limit"),
            },
            page: OutputFile::from_options(
                lang,
                matches,
                &["html", "htm"],
                &[&own[..], &[path.as_os_str()]].concat(),
            )?,
            own_cases: own
                .into_iter()
                .map(|given| input::load(lang, given))
                .collect::<Result<_, _>>()?,
            watch: matches.get_flag("watch"),
            json: matches.get_flag("json"),
            path,
        })
    }
}
