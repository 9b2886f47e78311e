use super::Tool;

/// Why a solution could not be run at all.
#[derive(Debug)]
pub enum Error {
    /// The compiler's words, with the learner's file name in them.
    Build(String),
    /// The file builds, but has no `solution` to call.
    NoSolution,
    MissingTool(&'static Tool),
    /// The file imports something that this machine lacks, though the site may have it.
    NotInstalled(String),
    /// A tool is there but does not work.
    Environment(String),
    Interrupted,
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Environment(error.to_string())
    }
}
