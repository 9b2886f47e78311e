//! The top of the argument parser, in the user's language. Each command adds its own options.

use std::ffi::OsString;
use std::io::Write;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use super::{Status, Stop, check, doctor, explain, generate, solve};
use crate::text::{Lang, printable, tr};

/// `--lang` is needed before parsing, since the help is written in it.
pub fn language(arguments: &[OsString]) -> Lang {
    let spaced =
        arguments.windows(2).filter(|pair| pair[0] == "--lang").filter_map(|pair| pair[1].to_str());
    let joined = arguments.iter().filter_map(|argument| argument.to_str()?.strip_prefix("--lang="));
    match spaced.chain(joined).next_back() {
        Some("ko") => Lang::Ko,
        Some("en") => Lang::En,
        _ => locale_language(),
    }
}

fn locale_language() -> Lang {
    let korean =
        sys_locale::get_locale().is_some_and(|locale| locale.split('-').next() == Some("ko"));
    if korean { Lang::Ko } else { Lang::En }
}

pub fn command(lang: Lang) -> Command {
    let commands = [
        solve::command,
        explain::command,
        check::command,
        generate::command,
        doctor::command,
        completions_command,
    ]
    .map(|command| command(lang));
    let about = tr!(
        lang,
        "Solves, explains and checks two Programmers problems: drop (1,2,3 떨어트리기) and pickup (아이템 줍기)",
        "프로그래머스 문제 drop(1,2,3 떨어트리기)과 pickup(아이템 줍기)을 풀고, 설명하고, 내 풀이의 반례를 찾습니다"
    );
    let examples = [
        "solve '[[1,2],[1,3]], [0,7,3]'",
        "explain '[[1,1,5,7]], 1, 1, 4, 7'",
        "check solution.py",
    ];
    let language = tr!(
        lang,
        "The language of messages [default: the locale's]",
        "메시지 언어 [기본값: 로케일]"
    );
    let version = tr!(lang, "Print the version", "버전을 출력합니다");
    described(lang, "dropwalk", about, &examples)
        .version(env!("CARGO_PKG_VERSION"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(
            option("lang", "ko|en", language)
                .value_parser(["ko", "en"])
                .hide_possible_values(true)
                .global(true)
                .display_order(90),
        )
        .arg(
            flag("help", tr!(lang, "Print help", "도움말을 출력합니다"))
                .short('h')
                .action(ArgAction::Help)
                .global(true)
                .display_order(91),
        )
        .arg(flag("version", version).short('V').action(ArgAction::Version).display_order(92))
        .subcommands(commands)
}

pub fn described(lang: Lang, name: &'static str, about: String, examples: &[&str]) -> Command {
    let examples: String =
        examples.iter().map(|example| format!("\n  dropwalk {example}")).collect();
    Command::new(name).about(about).after_help(tr!(lang, "Examples:{examples}", "예시:{examples}"))
}

pub fn flag(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

pub fn option(name: &'static str, value_name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).value_name(value_name).help(help)
}

/// The value of an argument that is required or has a default.
pub fn value<T: Clone + Send + Sync + 'static>(options: &ArgMatches, name: &str) -> T {
    options.get_one::<T>(name).cloned().unwrap_or_else(|| unreachable!("{name} always has a value"))
}

/// Prints the help or the version that was asked for, or says what is wrong with the arguments.
pub fn explain_error(lang: Lang, error: &clap::Error) -> Result<Status, Stop> {
    if !error.use_stderr() {
        error.print()?;
        return Ok(Status::Success);
    }
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let korean = match error.kind() {
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            error.print()?;
            return Ok(Status::Refused);
        }
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: {argument}"),
        ErrorKind::InvalidSubcommand => {
            format!("알 수 없는 명령입니다: {}", context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => "명령이 필요합니다".to_owned(),
        ErrorKind::MissingRequiredArgument => format!("필수 인자가 빠졌습니다: {argument}"),
        ErrorKind::ArgumentConflict => {
            format!("함께 쓸 수 없는 옵션입니다: {argument}, {}", context(ContextKind::PriorArg))
        }
        _ => {
            let reason = std::error::Error::source(error)
                .map_or(context(ContextKind::ValidValue), ToString::to_string);
            format!("{argument}에 쓸 수 없는 값입니다: '{value}' ({reason})")
        }
    };
    let english = error.to_string();
    let english = english.trim_start_matches("error: ").trim_end();
    Err(Stop::Usage(printable(&tr!(
        lang,
        "{english}",
        "{korean}\n사용법은 --help로 볼 수 있습니다."
    ))))
}

fn completions_command(lang: Lang) -> Command {
    let about =
        tr!(lang, "Print a completion script for a shell", "셸 자동 완성 스크립트를 출력합니다");
    described(
        lang,
        "completions",
        about,
        &["completions bash > ~/.local/share/bash-completion/completions/dropwalk"],
    )
    .arg(Arg::new("shell").value_name("SHELL").required(true).value_parser(value_parser!(Shell)))
}

pub fn completions(lang: Lang, options: &ArgMatches) -> Result<Status, Stop> {
    // The generator panics on a failed write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(
        value::<Shell>(options, "shell"),
        &mut command(lang),
        "dropwalk",
        &mut script,
    );
    std::io::stdout().write_all(&script)?;
    Ok(Status::Success)
}
