//! The reader's fuzz target. It lives here because the reader is not public.

use crate::notation::Source;
use crate::notation::fault::Fault;
use crate::notation::table::{Rows, Subject};
use crate::notation::{self, Cases, source};
use crate::problems::case::{self, Case, Input};
use crate::text::Lang;

/// Reads `bytes` in every way that the command can, and words every fault.
pub fn read(bytes: &[u8]) {
    let Ok(text) = source::decode(bytes.to_vec()) else { return };
    let source = Source::new(text, None);
    let show = |fault: Fault| {
        let report = source.summary(Lang::Ko, &fault);
        assert!(!report.contains(char::is_control), "{report:?}");
        assert!(source.report(Lang::En, &fault).len() < 4000);
    };
    let text = notation::live_text(&source.text);
    for written in Cases::new(&text) {
        match written.and_then(|written| Case::new(written, &text)) {
            Err(fault) => show(fault),
            Ok(Case { input, past_contest, .. }) => {
                past_contest.into_iter().for_each(show);
                if let Input::Pickup(terrain, ends) = input {
                    terrain
                        .track()
                        .route(ends.start, ends.item)
                        .err()
                        .into_iter()
                        .for_each(|error| show(ends.fault(error)));
                }
            }
        }
    }
    let terrain = Rows::new(&source.text, Subject::Terrain).and_then(|mut rows| rows.all());
    terrain
        .and_then(|list| case::terrain(&list, None, &source.text))
        .err()
        .into_iter()
        .for_each(show);
    Rows::new(&source.text, Subject::Queries)
        .into_iter()
        .flatten()
        .filter_map(Result::err)
        .for_each(show);
}
