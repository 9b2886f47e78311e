//! Compares the answer that a case carries with the true one.

use std::io;

use super::printer::{Printer, Solved};
use crate::cli::{Status, console};
use crate::drop::Answer;
use crate::message::{Lang, Source, list, shorten, tr};
use crate::notation::{Data, Stated};

pub fn compare(
    lang: Lang,
    source: &Source,
    stated: &Stated,
    solved: &Solved,
    printer: &mut Printer,
) -> io::Result<()> {
    let claimed = match &stated.value.data {
        Data::Int(number) => std::slice::from_ref(number),
        Data::Row(row) => row.as_slice(),
        Data::Matrix(matrix) => &matrix.numbers,
    };
    let difference = match solved {
        Solved::Sequence(found) => {
            of_sequences(lang, claimed, found.as_ref().map(|(answer, _)| answer))
        }
        Solved::Length(answer) => of_sequences(lang, claimed, answer.as_ref()),
        Solved::Distance(distance) => of_numbers(lang, claimed, *distance),
        Solved::Route(route) => of_numbers(lang, claimed, route.as_ref().map(|route| route.length)),
    };
    let Some(difference) = difference else { return Ok(()) };
    let place = source.place(lang, stated.value.span.start);
    if stated.certain {
        printer.raise(Status::Wrong)?;
        console::mismatch(lang, &format!("{difference} ({place})"));
    } else {
        printer.raise(Status::Success)?;
        console::note(
            lang,
            &tr!(
                lang,
                "if the comment is an answer, {difference} ({place})",
                "주석의 값이 기댓값이라면, {difference} ({place})"
            ),
        );
    }
    Ok(())
}

fn of_numbers(lang: Lang, claimed: &[i64], distance: Option<u64>) -> Option<String> {
    let truth = distance.map_or(-1, |distance| distance as i64);
    let claimed = claimed.first().filter(|&&claimed| claimed != truth)?;
    Some(differs(lang, &claimed.to_string(), &truth.to_string()))
}

fn of_sequences(lang: Lang, claimed: &[i64], answer: Option<&Answer>) -> Option<String> {
    const SHOWN: usize = 20;
    let show = |values: Vec<i64>| shorten(&list(values), 2 * SHOWN + 1);
    let claim = show(claimed.iter().take(SHOWN + 1).copied().collect());
    let Some(answer) = answer else {
        return (claimed != [-1]).then(|| differs(lang, &claim, "[-1]"));
    };
    let values = |count: usize| answer.values(..count as u64).map(i64::from);
    let same =
        values(claimed.len()).zip(claimed).take_while(|(truth, claim)| truth == *claim).count();
    if same == claimed.len() && same as u64 == answer.len() {
        return None;
    }
    let difference = differs(lang, &claim, &show(values(SHOWN + 1).collect()));
    Some(tr!(
        lang,
        "{difference}; they first differ at index {same}",
        "{difference}. 인덱스 {same}부터 다릅니다"
    ))
}

fn differs(lang: Lang, claimed: &str, truth: &str) -> String {
    tr!(
        lang,
        "the stated answer is {claimed}, but the true one is {truth}",
        "적힌 기댓값은 {claimed}인데 정답은 {truth}입니다"
    )
}
