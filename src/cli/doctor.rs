//! `dropwalk doctor`.

use std::io::Write;

use super::status::{Status, Stop};
use crate::runner::{Error, Language, interrupt};
use crate::text::{Lang, printable, tr};

/// A missing toolchain is no failure here: few people need all six.
pub fn run(lang: Lang) -> Result<Status, Stop> {
    interrupt::catch().map_err(|error| Stop::from_runner(lang, error))?;
    for language in Language::ALL {
        // The first tool names the language's version, unless a later one is the trouble.
        let states = language.tools().iter().map(|&tool| match tool.version() {
            Ok(Some(version)) => Ok(version),
            Ok(None) | Err(Error::Environment(_)) => Err(Error::MissingTool(tool)),
            Err(other) => Err(other),
        });
        let state = match states.collect::<Result<Vec<_>, _>>() {
            Ok(versions) => tr!(lang, "ok       {}", "정상  {}", printable(&versions[0])),
            Err(Error::MissingTool(tool)) => {
                tr!(lang, "missing  {}", "없음  {}", crate::cli::tools::missing_tool(lang, tool))
            }
            Err(other) => return Err(Stop::from_runner(lang, other)),
        };
        writeln!(std::io::stdout(), "{:<11} {state}", language.title())?;
    }
    Ok(Status::Success)
}
