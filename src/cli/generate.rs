//! `dropwalk gen`.

use std::io::{self, BufWriter, Write};

use clap::{Arg, ArgMatches, Command, value_parser};

use super::args::{described, option, value};
use super::{Status, Stop, console, problems};
use crate::check::{Problem, generated};
use crate::text::{Lang, printable, tr};

pub type Generate = fn(Lang, &ArgMatches) -> Result<Status, Stop>;

pub fn command(lang: Lang) -> Command {
    let about = tr!(
        lang,
        "Print the cases that check runs, as JSON Lines",
        "check가 실행하는 케이스를 JSON Lines로 출력합니다"
    );
    let families = problems::PROBLEMS
        .iter()
        .map(|problem| format!("\n{}: {}", problem.name, (problem.families)().join(", ")));
    let family = tr!(lang, "Only this family of cases", "이 유형의 케이스만 만듭니다")
        + &families.collect::<String>();
    described(lang, "gen", about, &["gen drop --count 5", "gen pickup --family hole --seed 7"])
        .args([
            Arg::new("problem")
                .value_name("PROBLEM")
                .required(true)
                .value_parser(problems::names()),
            option("count", "N", tr!(lang, "How many cases", "케이스 개수"))
                .value_parser(value_parser!(u64))
                .default_value("10"),
            seed(lang),
            option("family", "NAME", family),
        ])
}

pub fn seed(lang: Lang) -> Arg {
    let help = tr!(lang, "The same seed gives the same cases", "시드가 같으면 케이스도 같습니다");
    option("seed", "S", help).value_parser(value_parser!(u64)).default_value("1")
}

pub fn run(lang: Lang, options: &ArgMatches) -> Result<Status, Stop> {
    problems::named(&value::<String>(options, "problem"))
        .map_or(Ok(Status::Refused), |problem| (problem.generate)(lang, options))
}

pub fn print_cases<P: Problem>(lang: Lang, options: &ArgMatches) -> Result<Status, Stop> {
    let families = match options.get_one::<String>("family") {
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
    let (count, seed) = (value::<u64>(options, "count"), value(options, "seed"));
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
