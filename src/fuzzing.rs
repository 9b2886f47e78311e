//! The reader's fuzz target. It lives here because the reader is not public.

use crate::notation::fault::Fault;
use crate::notation::{Source, source};
use crate::problems::pickup::tables;
use crate::problems::{PROBLEMS, reading};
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
    let skipped = reading::read(&source.text, PROBLEMS, |case| match case {
        Err(fault) => show(fault),
        Ok(case) => [case.within_contest().err(), case.solve(true).err()]
            .into_iter()
            .flatten()
            .for_each(show),
    });
    source.notes(Lang::En, &skipped);
    tables::terrain(&source.text, true).err().into_iter().for_each(show);
    tables::queries(&source.text).into_iter().flatten().filter_map(Result::err).for_each(show);
}
