//! A terrain alone, and the points to ask about it.

use super::{case, words};
use crate::notation::fault::Fault;
use crate::notation::table::{Rows, Subject};
use crate::notation::{Data, Skipped, Value};
use crate::pickup::{Error, Terrain, limits};

/// `strict` refuses a terrain outside the contest limits.
pub fn terrain(text: &str, strict: bool) -> Result<(Terrain, Skipped), Fault> {
    let mut rows = Rows::new(text, Subject::Terrain)?;
    let list = Value { data: Data::Matrix(rows.all()?), span: 0..0, fault: None };
    Ok((checked(&list, text, strict)?, rows.skipped))
}

/// The terrain of a text that holds one whole case and no more.
pub fn terrain_of_case(text: &str, strict: bool) -> Option<Result<(Terrain, Skipped), Fault>> {
    let mut cases = crate::notation::Cases::new(text);
    let case = cases.next()?.ok().filter(|case| case.list.width == 4 && cases.next().is_none())?;
    let list = Value { data: Data::Matrix(case.list), span: case.list_span, fault: None };
    Some(checked(&list, text, strict).map(|terrain| (terrain, cases.skipped())))
}

fn checked(list: &Value, text: &str, strict: bool) -> Result<Terrain, Fault> {
    let terrain = case::terrain(list, text)?;
    if strict && let Err(limit) = limits::check_terrain(&terrain) {
        return Err(words::cause(&Error::OutsideContest(limit)).nowhere());
    }
    Ok(terrain)
}

pub fn queries(text: &str) -> Result<Rows<'_>, Fault> {
    Rows::new(text, Subject::Queries)
}
