//! `dropwalk solve`.

mod options;
mod printer;
mod queries;
mod sequence;

pub use options::Options;
use options::Window;

use super::status::{Status, Stop};
use super::{console, input, stated};
use crate::drop::Answer;
use crate::notation::fault::{Cause, Fault};
use crate::notation::{self, Cases};
use crate::problems::case::{Case, Input};
use crate::text::{Lang, tr};
use printer::{Printer, Solved};

const MOST_PRINTED: u64 = 10_000_000_000;

pub fn run(lang: Lang, options: &Options) -> Result<Status, Stop> {
    let mut printer = Printer::new(lang, options.json);
    if let Some(file) = &options.queries {
        queries::run(lang, &options.input.given, file, options, &mut printer)?;
        return printer.finish();
    }
    let source = printer.load(&options.input.given)?;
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
            Ok((solve(lang, case, options)?, stated))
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
        (Input::Pickup(..), _) if options.range.is_some() => wrong_problem("--range", "drop"),
        (Input::Drop(tree), _) => match tree.solve() {
            answer if options.length => Ok(Solved::Length(answer)),
            None => Ok(Solved::Sequence(None)),
            Some(answer) => {
                let range = printed_range(lang, &answer, options.range)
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
