//! `dropwalk gen`.

use std::io::{self, BufWriter, Write};

use clap::Args;

use super::console;
use super::help::{examples, say};
use super::status::{Status, Stop};
use crate::check::checker::Record;
use crate::problems::{self, PROBLEMS};
use crate::text::{Lang, printable, tr};

#[derive(Args)]
#[command(about = say("Print the cases that check runs, as JSON Lines", "check가 실행하는 케이스를 JSON Lines로 출력합니다"))]
#[command(after_help = examples(&["gen drop --essential", "gen drop --count 5", "gen pickup --family hole --seed 7"]))]
pub struct Options {
    #[arg(value_parser = problems::names())]
    problem: String,
    #[arg(long, value_name = "N", default_value_t = 10, help = say("How many cases", "케이스 개수"))]
    count: u64,
    #[arg(long, value_name = "S", default_value_t = 1)]
    #[arg(help = say("The same seed gives the same cases", "시드가 같으면 케이스도 같습니다"))]
    seed: u64,
    #[arg(long, value_name = "NAME", help = family_help())]
    family: Option<String>,
    #[arg(long, conflicts_with_all = ["count", "seed", "family"])]
    #[arg(help = say(
        "The few small cases that catch the most mistakes, each with its reason",
        "가장 많은 실수를 잡아내는 작은 케이스 몇 개와 그 이유",
    ))]
    essential: bool,
}

fn family_help() -> String {
    let mut help = say("Only this family of cases", "이 유형의 케이스만 만듭니다").to_owned();
    for problem in PROBLEMS {
        help += &format!("\n{}: {}", problem.name, problem.checker.families().join(", "));
    }
    help
}

pub fn run(lang: Lang, options: &Options) -> Result<Status, Stop> {
    let Some(problem) = PROBLEMS.iter().find(|problem| problem.name == options.problem) else {
        unreachable!("the parser takes only the names of problems")
    };
    if options.essential {
        let records = problem.checker.essential(lang);
        return print(records.len() as u64, records.into_iter());
    }
    let family = options.family.as_deref();
    let Some(records) = problem.checker.generate(options.seed, family) else {
        let (name, problem) = (printable(family.unwrap_or_default()), problem.name);
        return Err(Stop::Usage(tr!(
            lang,
            "{problem} has no family {name}: gen --help lists them",
            "{problem}에는 {name} 유형이 없습니다. gen --help에서 목록을 볼 수 있습니다"
        )));
    };
    print(options.count, records)
}

fn print(count: u64, records: impl Iterator<Item = Record>) -> Result<Status, Stop> {
    let mut out = BufWriter::new(io::stdout().lock());
    for (_, record) in console::output_progress(count, 10_000).wrap_iter(0..count).zip(records) {
        writeln!(out, "{}", serde_json::Value::Object(record))?;
    }
    out.flush()?;
    Ok(Status::Success)
}
