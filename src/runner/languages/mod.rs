//! The languages, one file each.

mod c;
mod cpp;
mod java;
mod javascript;
mod kotlin;
mod native;
mod python;
mod script;

use std::path::Path;

use super::program::{Built, Workspace};
use super::{Error, Signature, Solution, Tool};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    Java,
    Cpp,
    JavaScript,
    C,
    Kotlin,
}

struct Definition {
    /// In JSON. It never changes.
    name: &'static str,
    title: &'static str,
    extensions: &'static [&'static str],
    tools: &'static [&'static Tool],
    build: Build,
}

type Build = fn(&Workspace, &'static Signature) -> Result<Box<dyn Built>, Error>;

impl Language {
    pub const ALL: [Self; 6] =
        [Self::Python, Self::Java, Self::Cpp, Self::JavaScript, Self::C, Self::Kotlin];

    fn definition(self) -> &'static Definition {
        match self {
            Self::Python => &python::DEFINITION,
            Self::Java => &java::DEFINITION,
            Self::Cpp => &cpp::DEFINITION,
            Self::JavaScript => &javascript::DEFINITION,
            Self::C => &c::DEFINITION,
            Self::Kotlin => &kotlin::DEFINITION,
        }
    }

    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL.into_iter().find(|language| language.extensions().contains(&&*extension))
    }

    pub fn name(self) -> &'static str {
        self.definition().name
    }

    pub fn title(self) -> &'static str {
        self.definition().title
    }

    pub fn extensions(self) -> &'static [&'static str] {
        self.definition().extensions
    }

    pub fn tools(self) -> &'static [&'static Tool] {
        self.definition().tools
    }

    /// Global constructors run before `main`, so a death at start-up can be the learner's.
    pub(super) fn runs_code_before_harness(self) -> bool {
        self == Self::Cpp
    }

    pub(super) fn stored_name(self, solution: &Solution) -> String {
        let stem = match self {
            Self::Java => solution.public_class().unwrap_or("Solution"),
            Self::Kotlin => "Solution",
            _ => "dropwalk_solution",
        };
        format!("{stem}.{}", self.extensions()[0])
    }

    pub(super) fn build(
        self,
        workspace: &Workspace,
        signature: &'static Signature,
    ) -> Result<Box<dyn Built>, Error> {
        for tool in self.tools() {
            tool.find()?;
        }
        (self.definition().build)(workspace, signature)
    }
}
