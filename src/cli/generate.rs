//! `dropwalk gen`.

use std::io::{self, BufWriter, Write};

use clap::Args;

use super::help::{examples, say};
use super::status::{Status, Stop};
use super::{console, problems};
use crate::check::{Problem, generated};
use crate::text::{Lang, printable, tr};

pub type Generate = fn(Lang, &Options) -> Result<Status, Stop>;

#[derive(Args)]
#[command(about = say("Print the cases that check runs, as JSON Lines", "check가 실행하는 케이스를 JSON Lines로 출력합니다"))]
#[command(after_help = examples(&["gen drop --count 5", "gen pickup --family hole --seed 7"]))]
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
}

fn family_help() -> String {
    let mut help = say("Only this family of cases", "이 유형의 케이스만 만듭니다").to_owned();
    for problem in &problems::PROBLEMS {
        help += &format!("\n{}: {}", problem.name, (problem.families)().join(", "));
    }
    help
}

pub fn run(lang: Lang, options: &Options) -> Result<Status, Stop> {
    problems::named(&options.problem)
        .map_or(Ok(Status::Refused), |problem| (problem.generate)(lang, options))
}

pub fn print_cases<P: Problem>(lang: Lang, options: &Options) -> Result<Status, Stop> {
    let families = match &options.family {
        None => P::FAMILIES,
        Some(name) => P::FAMILIES
            .iter()
            .find(|family| family.name == name)
            .map(std::slice::from_ref)
            .ok_or_else(|| {
                let (name, problem) = (printable(name), P::NAME);
                Stop::Usage(tr!(
                    lang,
                    "{problem} has no family {name}: gen --help lists them",
                    "{problem}에는 {name} 유형이 없습니다. gen --help에서 목록을 볼 수 있습니다"
                ))
            })?,
    };
    let (count, seed) = (options.count, options.seed);
    let (mut out, progress) =
        (BufWriter::new(io::stdout().lock()), console::output_progress(count, 10_000));
    for index in progress.wrap_iter(0..count) {
        let (_, case) = generated(families, seed, index);
        let mut row = P::SIGNATURE.named(&case.arguments());
        row.insert("result".to_owned(), P::SIGNATURE.answer(&case.answer().unwrap_or_default()));
        writeln!(out, "{}", serde_json::Value::Object(row))?;
    }
    out.flush()?;
    Ok(Status::Success)
}
