//! What C and C++ share: a checked build to search with, and an optimised one to judge time on.

mod caveats;
mod compiler;
mod dialects;
mod functions;
mod last_words;

use std::process::Command;
use std::sync::OnceLock;

use self::compiler::{Checks, Compiler};
pub use self::functions::function;
use crate::protocol::{Choice, Function, Halt, Mode, Outcome, Request};
use crate::runner::alongside::alongside;
use crate::runner::error::Error;
use crate::runner::language::{Built, Launch, Launcher};
use crate::runner::tool::Tool;
use crate::runner::toolchain::Found;
use crate::runner::workspace::Workspace;

/// `#define int long long` may come after `solution`, and must then not reach the call.
const UNDEFINE: &str = "#ifndef DROPWALK_KEEP_MACROS\n#undef int\n#endif\n";

/// What sets C and C++ apart.
pub struct Front {
    pub compiler: &'static Tool,
    /// Sets of flags, tried in order.
    pub dialects: &'static [&'static [&'static str]],
    pub scan: fn(&str) -> Vec<Function>,
    /// The statements that read the arguments, call the function in this text, and give its answer.
    pub call: fn(&str, &Choice) -> String,
}

struct Native {
    compiler: Compiler,
    checks: Checks,
    /// Few runs need it, so it is built on demand.
    optimised: OnceLock<Result<(), Halt>>,
}

pub fn build(workspace: &Workspace, request: Request, front: &Front) -> Result<Built, Error> {
    let tool = front.compiler;
    tool.first_that_works(None, |path| build_with(tool.identify(path)?, workspace, request, front))
}

fn build_with(
    found: Found,
    workspace: &Workspace,
    request: Request,
    front: &Front,
) -> Result<Built, Error> {
    let compiler = Compiler::new(workspace, &found)?;
    let (choice, text) =
        functions::choose(workspace, &compiler, front.dialects, request, front.scan)?;
    let (stored, call) = (&workspace.stored, (front.call)(&text, &choice));
    workspace.write(
        &unit(workspace),
        &format!(
            "#include \"dropwalk/glue.h\"\n#include \"{stored}\"\n{UNDEFINE}\
             void dropwalk_call(void) {{\n{call}}}\n"
        ),
    )?;
    let native = build_with_most_checks(workspace, &compiler, front.dialects)?;
    let mut caveats = Vec::new();
    if native.checks != Checks::Sanitizers {
        caveats.push(caveats::NO_SANITIZER);
    }
    if cfg!(windows) && caveats::uses_long(&text) {
        caveats.push(caveats::NARROW_LONG);
    }
    let (launcher, runtime) = (Box::new(native), found.version);
    Ok(Built { launcher, choice, runtime, has_own_calls: false, caveats, idle: None })
}

/// The file that wraps the learner's.
fn unit(workspace: &Workspace) -> String {
    workspace.stored.replace("solution", "unit")
}

fn build_with_most_checks(
    workspace: &Workspace,
    compiler: &Compiler,
    dialects: &[&[&str]],
) -> Result<Native, Error> {
    let is_refused = std::env::var_os("DROPWALK_NO_SANITIZER").is_some_and(|value| value == "1");
    let mut checks = if cfg!(windows) || is_refused { Checks::Traps } else { Checks::Sanitizers };
    loop {
        let built = alongside(
            || compiler.build_harness(workspace, checks),
            || {
                dialects::first_that_builds(workspace, compiler, dialects, |attempt| {
                    let built = attempt.build_library(workspace, &unit(workspace), checks);
                    built.map_err(blame_the_checks)
                })
            },
        );
        checks = match (built, checks) {
            (Ok(((), compiler)), _) => {
                return Ok(Native { compiler, checks, optimised: OnceLock::new() });
            }
            (Err(Error::Halt(Halt::Environment(_))), Checks::Sanitizers) => Checks::Traps,
            (Err(Error::Halt(Halt::Environment(_))), Checks::Traps) => Checks::None,
            (Err(error), _) => return Err(error),
        };
    }
}

/// A compiler that lacks a check says so as it would reject the learner's code.
fn blame_the_checks(error: Error) -> Error {
    const SIGNS: [&str; 6] = ["-fsanitize", "__ubsan", "__asan", "libasan", "-lasan", "clang_rt"];
    match error {
        Error::Build(error) if SIGNS.iter().any(|sign| error.message.contains(sign)) => {
            Halt::Environment(error.message).into()
        }
        error => error,
    }
}

impl Native {
    fn build_optimised(&self, workspace: &Workspace) -> Result<(), Halt> {
        let library = || self.compiler.build_library(workspace, &unit(workspace), Checks::None);
        let harness = || self.compiler.build_harness(workspace, Checks::None);
        alongside(harness, library).map(drop).map_err(Error::of_a_rebuild)
    }
}

impl Launcher for Native {
    fn command(&self, workspace: &Workspace, launch: Launch) -> Result<Command, Halt> {
        let checks = if launch.mode == Mode::Timed { Checks::None } else { self.checks };
        if checks != self.checks {
            self.optimised.get_or_init(|| self.build_optimised(workspace)).clone()?;
        }
        let mut command = checks.start_harness(workspace, launch.mode != Mode::Serving);
        let fresh_state = if launch.may_fork { "fork" } else { "reload" };
        command.args([launch.marker, &checks.library(), fresh_state]);
        Ok(command)
    }

    fn overhead(&self) -> u64 {
        0
    }

    fn explain_death(
        &self,
        workspace: &Workspace,
        status: i32,
        prints: &mut String,
    ) -> Option<Outcome> {
        last_words::explain_death(status, prints, &workspace.stored)
    }
}
