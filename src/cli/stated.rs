//! Compares the answer that a case carries with the true one.

use super::console;
use super::status::Status;
use crate::notation::{Source, Stated};
use crate::problems::answer::Answer;
use crate::text::Lang;

/// Says how the stated answer is wrong, if it is.
pub fn report(lang: Lang, source: &Source, stated: Option<&Stated>, answer: &Answer) -> Status {
    let Some(stated) = stated else { return Status::Success };
    let Some(message) = answer.disagreement(lang, source, stated) else { return Status::Success };
    if stated.certain {
        console::mismatch(lang, &message);
        return Status::Wrong;
    }
    console::note(lang, &message);
    Status::Success
}

/// Solves the case only to check the answer that it carries.
pub fn report_for(lang: Lang, source: &Source, case: &crate::problems::case::Case) -> Status {
    use crate::problems::case::Input;
    let answer = match &case.input {
        Input::Drop(tree) => tree.solve().map_or(Answer::List(vec![-1]), Answer::Sequence),
        Input::Pickup(terrain, ends) => {
            Answer::distance(terrain.track().distance(ends.start, ends.item).unwrap_or_default())
        }
    };
    report(lang, source, case.stated.as_ref(), &answer)
}
