//! `dropwalk solve`.

mod printer;
mod queries;
mod sequence;

use std::ffi::OsString;

use clap::{ArgMatches, Command, ValueHint, value_parser};

use super::args::{described, flag, option};
use super::{Status, Stop, console, input, stated};
use crate::drop::Answer;
use crate::notation::fault::{Cause, Fault};
use crate::notation::{self, Cases};
use crate::problems::case::{Case, Input};
use crate::text::{Lang, tr};
use printer::{Printer, Solved};

const MOST_PRINTED: u64 = 10_000_000_000;

/// `--range`, whose end may be left open.
type Window = (u64, Option<u64>);

pub fn command(lang: Lang) -> Command {
    let about = tr!(lang, "Print the exact answer to each case", "각 케이스의 정답을 출력합니다");
    let examples = [
        "solve '[[1,1,7,4],[3,2,5,5],[4,3,6,9],[2,6,8,8]], 1, 3, 7, 8'",
        "solve --range 0..10 '[[1,2]], [0,1000000000000000]'",
        "solve terrain.csv --queries points.csv",
    ];
    let range = tr!(
        lang,
        "drop: values A (from 0) up to but not including B",
        "drop: A번째(0부터)부터 B번째 직전까지의 값"
    );
    let queries = tr!(
        lang,
        "pickup: one distance for each row of four numbers in FILE; INPUT is the rectangles alone",
        "pickup: FILE의 각 행(숫자 4개)에 대한 거리. INPUT에는 직사각형만 적습니다"
    );
    described(lang, "solve", about, &examples).args([
        input::argument(lang),
        flag(
            "json",
            tr!(lang, "Print one JSON object a case", "케이스마다 JSON 객체를 출력합니다"),
        ),
        flag(
            "strict",
            tr!(
                lang,
                "Refuse cases outside the contest limits",
                "문제의 제한사항을 벗어난 케이스를 거부합니다"
            ),
        ),
        flag(
            "length",
            tr!(lang, "drop: the answer's length, or -1", "drop: 정답의 길이(없으면 -1)"),
        )
        .conflicts_with_all(["range", "route", "queries"]),
        option("range", "A..B", range)
            .value_parser(move |text: &str| window(lang, text))
            .conflicts_with_all(["route", "queries"]),
        flag(
            "route",
            tr!(
                lang,
                "pickup: the route's corner points as well",
                "pickup: 경로가 꺾이는 점도 함께 출력합니다"
            ),
        ),
        option("queries", "FILE", queries)
            .allow_hyphen_values(true)
            .value_parser(value_parser!(OsString))
            .value_hint(ValueHint::FilePath),
    ])
}

fn window(lang: Lang, text: &str) -> Result<Window, String> {
    let bound =
        |text: &str| if text.is_empty() { Some(None) } else { text.parse::<u64>().ok().map(Some) };
    let window = text
        .split_once("..")
        .and_then(|(start, end)| Some((bound(start)?.unwrap_or(0), bound(end)?)));
    window.filter(|(start, end)| end.is_none_or(|end| *start <= end)).ok_or_else(|| {
        tr!(
            lang,
            "expected A..B with 0 <= A <= B, such as 0..100",
            "0..100처럼 0 <= A <= B인 A..B 형식이어야 합니다"
        )
    })
}

struct Options {
    strict: bool,
    length: bool,
    route: bool,
    window: Option<Window>,
}

pub fn run(lang: Lang, matches: &ArgMatches) -> Result<Status, Stop> {
    let options = Options {
        strict: matches.get_flag("strict"),
        length: matches.get_flag("length"),
        route: matches.get_flag("route"),
        window: matches.get_one("range").copied(),
    };
    let mut printer = Printer::new(lang, matches.get_flag("json"));
    if let Some(file) = matches.get_one::<OsString>("queries") {
        queries::run(lang, input::given(matches), file, &options, &mut printer)?;
        return printer.finish();
    }
    let source = printer.load(input::given(matches))?;
    let text = notation::live_text(&source.text);
    let mut cases = Cases::new(&text);
    let mut queue = cases.by_ref().peekable();
    if queue.peek().is_none() {
        printer.refuse(&source, &Cause::NoCase.nowhere(), true)?;
    }
    let mut first = true;
    while let Some(written) = queue.next() {
        let alone = std::mem::take(&mut first) && queue.peek().is_none();
        let solved = written.and_then(|written| Case::new(written, &text)).and_then(|mut case| {
            let stated = case.stated.take();
            Ok((solve(lang, case, &options)?, stated))
        });
        match solved {
            Ok((solved, stated)) => {
                printer.answer(&solved)?;
                if let Some(stated) = stated
                    && let Some(difference) = stated::difference(lang, &stated, solved.truth())
                {
                    printer.interject(|| stated::report(lang, &source, &stated, &difference))?;
                }
            }
            Err(fault) => printer.refuse(&source, &fault, alone)?,
        }
    }
    let status = printer.finish()?;
    input::note_skipped(lang, &source, &cases.skipped());
    Ok(status)
}

fn solve(lang: Lang, case: Case, options: &Options) -> Result<Solved, Fault> {
    let wrong_problem =
        |option, needs| Err(Cause::WrongProblem { option, needs }.at(case.span.clone()));
    match (case.input, case.past_contest) {
        (_, Some(fault)) if options.strict => Err(fault),
        (Input::Drop(_), _) if options.route => wrong_problem("--route", "pickup"),
        (Input::Pickup(..), _) if options.length => wrong_problem("--length", "drop"),
        (Input::Pickup(..), _) if options.window.is_some() => wrong_problem("--range", "drop"),
        (Input::Drop(tree), _) => match tree.solve() {
            answer if options.length => Ok(Solved::Length(answer)),
            None => Ok(Solved::Sequence(None)),
            Some(answer) => {
                let range = printed_range(lang, &answer, options.window)
                    .map_err(|cause| cause.at(case.span))?;
                Ok(Solved::Sequence(Some((answer, range))))
            }
        },
        (Input::Pickup(terrain, ends), _) => {
            let mut track = terrain.track();
            drop(terrain);
            let solved = match options.route {
                true => track.route(ends.start, ends.item).map(Solved::Route),
                false => track.distance(ends.start, ends.item).map(Solved::Distance),
            };
            solved.map_err(|error| ends.fault(error))
        }
    }
}

fn printed_range(
    lang: Lang,
    answer: &Answer,
    window: Option<Window>,
) -> Result<std::ops::Range<u64>, Cause> {
    let (len, (start, end)) = (answer.len(), window.unwrap_or_default());
    let range = start..end.unwrap_or(len).min(len);
    match range.end.checked_sub(start) {
        None => return Err(Cause::RangePastEnd { len }),
        Some(values) if values > MOST_PRINTED => return Err(Cause::TooLongToPrint { values }),
        Some(_) => {}
    }
    if end.is_some_and(|end| end > len) {
        console::note(
            lang,
            &tr!(
                lang,
                "--range is cut at the answer's length, {len}",
                "정답의 길이가 {len}이므로 --range를 거기까지만 출력합니다"
            ),
        );
    }
    Ok(range)
}
