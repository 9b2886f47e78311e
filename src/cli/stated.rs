//! Compares the answer that a case carries with the true one.

use super::console;
use super::status::Status;
use crate::drop::Answer;
use crate::notation::Source;
use crate::notation::{Data, Stated};
use crate::problems::case::{Case, Input};
use crate::text::{Lang, list, shorten, tr};

pub enum Truth<'a> {
    Sequence(Option<&'a Answer>),
    Distance(Option<u64>),
}

/// How the stated answer is wrong, in words.
pub fn difference(lang: Lang, stated: &Stated, truth: Truth) -> Option<String> {
    let claimed = match &stated.value.data {
        Data::Int(number) => std::slice::from_ref(number),
        Data::Row(row) => row.as_slice(),
        Data::Matrix(matrix) => &matrix.numbers,
    };
    match truth {
        Truth::Sequence(answer) => of_sequences(lang, claimed, answer),
        Truth::Distance(distance) => of_numbers(lang, claimed, distance),
    }
}

pub fn report(lang: Lang, source: &Source, stated: &Stated, difference: &str) -> Status {
    let place = source.place(lang, stated.value.span.start);
    if stated.certain {
        console::mismatch(lang, &format!("{difference} ({place})"));
        return Status::Wrong;
    }
    console::note(
        lang,
        &tr!(
            lang,
            "if the comment is an answer, {difference} ({place})",
            "주석의 값이 기댓값이라면, {difference} ({place})"
        ),
    );
    Status::Success
}

/// Solves the case only to check the answer that it carries.
pub fn report_for(lang: Lang, source: &Source, case: &Case) -> Status {
    let Some(stated) = &case.stated else { return Status::Success };
    let difference = match &case.input {
        Input::Drop(tree) => difference(lang, stated, Truth::Sequence(tree.solve().as_ref())),
        Input::Pickup(terrain, ends) => {
            let distance = terrain.track().distance(ends.start, ends.item);
            distance.ok().and_then(|distance| difference(lang, stated, Truth::Distance(distance)))
        }
    };
    difference.map_or(Status::Success, |difference| report(lang, source, stated, &difference))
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
        "입력한 기댓값은 {claimed}인데 정답은 {truth}입니다"
    )
}
