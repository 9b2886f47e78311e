//! What C and C++ share: a sanitized build to search with, and an optimised one to judge time on.

mod sanitizer;

use std::path::PathBuf;
use std::process::Command;
use std::sync::Mutex;

use crate::protocol::{Choice, Halt, Mode, Outcome};
use crate::runner::error::Error;
use crate::runner::language::{Built, Launch, Launcher};
use crate::runner::toolchain::Found;
use crate::runner::workspace::Workspace;

/// Left out: what is undefined on paper but sound with every compiler, such as `qsort(NULL, 0, ...)`.
const SANITIZE: &[&str] = &[
    "-O1",
    "-g",
    "-fno-omit-frame-pointer",
    "-fsanitize=address,undefined",
    "-fno-sanitize=nonnull-attribute,vla-bound,shift-base",
    "-fno-sanitize-recover=all",
    "-DDROPWALK_SANITIZED",
];
/// `#define int long long` may come after `solution`, and must then not reach the call.
const UNDEFINE: &str = "#ifndef DROPWALK_KEEP_MACROS\n#undef int\n#endif\n";
const OPTIMISE: &[&str] = &["-O2"];
const LIBRARIES: &[&str] = if cfg!(target_os = "linux") { &["-lm", "-ldl"] } else { &["-lm"] };
const ADDRESS_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
    detect_odr_violation=0:quarantine_size_mb=16:handle_abort=1:malloc_context_size=0:color=never";

pub struct Native {
    compiler: PathBuf,
    dialect: &'static [&'static str],
    unit: String,
    sanitized: bool,
    has_optimised: Mutex<bool>,
}

/// `dialects` are tried in order. `call` is the body of the function that calls `solution`.
pub fn build(
    workspace: &Workspace,
    Found { path: compiler, version: runtime }: Found,
    dialects: &[&'static [&'static str]],
    call: &str,
    choice: Choice,
) -> Result<Built, Error> {
    let (glue, stored) = (include_str!("glue.h"), &workspace.stored);
    let unit = stored.replace("solution", "unit");
    workspace.write(
        &unit,
        &format!("{glue}#include \"{stored}\"\n{UNDEFINE}void dropwalk_call(void) {{\n{call}}}\n"),
    )?;
    workspace.write("dropwalk_harness.c", include_str!("harness.c"))?;
    workspace.write("dropwalk_input", "\n")?;
    let sanitized = sanitizers_work(workspace, &compiler)?;
    let mut first_error = None;
    for &dialect in dialects {
        let native = Native {
            compiler: compiler.clone(),
            dialect,
            unit: unit.clone(),
            sanitized,
            has_optimised: Mutex::new(!sanitized),
        };
        match native.link(workspace, sanitized) {
            Ok(()) => {
                return Ok(Built {
                    launcher: Box::new(native),
                    choice,
                    runtime,
                    has_own_calls: false,
                    caveats: Vec::new(),
                });
            }
            Err(Error::Build(message)) if first_error.is_none() => {
                // Alone, the file's errors are not mixed up with the code round it.
                let mut alone = native.compiler(workspace);
                let own = workspace.compile(alone.args(["-fsyntax-only", stored]), |_| true).err();
                first_error = Some(own.unwrap_or(Error::Build(message)));
            }
            Err(Error::Build(_)) => {}
            Err(other) => return Err(other),
        }
    }
    Err(first_error.unwrap_or(Error::build(String::new())))
}

/// They must both link and run, which some systems and containers prevent.
fn sanitizers_work(workspace: &Workspace, compiler: &PathBuf) -> Result<bool, Error> {
    workspace.write("dropwalk_probe.c", "int main(void) { return 0; }\n")?;
    let mut compile = workspace.command(compiler);
    compile.args(SANITIZE).args(["-x", "c", "dropwalk_probe.c", "-o", &executable("probe")]);
    let mut probe = workspace.command(workspace.path(&executable("probe")));
    Ok(workspace.run(&mut compile)?.code == 0
        && workspace.run(probe.env("ASAN_OPTIONS", ADDRESS_OPTIONS))?.code == 0)
}

fn executable(name: &str) -> String {
    format!("dropwalk_{name}{}", std::env::consts::EXE_SUFFIX)
}

fn build_name(sanitized: bool) -> String {
    executable(if sanitized { "sanitized" } else { "optimised" })
}

impl Native {
    fn compiler(&self, workspace: &Workspace) -> Command {
        let mut command = workspace.command(&self.compiler);
        command.args(self.dialect).args(["-w", "-iquote"]).arg(&workspace.source.folder);
        command
    }

    fn link(&self, workspace: &Workspace, sanitized: bool) -> Result<(), Error> {
        let flags = if sanitized { SANITIZE } else { OPTIMISE };
        let mut harness = workspace.command(&self.compiler);
        workspace.must_run(harness.args(flags).args([
            "-x",
            "c",
            "-c",
            "dropwalk_harness.c",
            "-o",
            "dropwalk_harness.o",
        ]))?;
        let mut link = self.compiler(workspace);
        link.args(flags)
            .args([&self.unit, "dropwalk_harness.o", "-o", &build_name(sanitized)])
            .args(LIBRARIES);
        workspace.compile(&mut link, |finished| {
            finished.code > 0 && !finished.output.contains("No space left")
        })
    }
}

impl Launcher for Native {
    fn command(
        &self,
        workspace: &Workspace,
        Launch { mode, marker, .. }: Launch,
    ) -> Result<Command, Halt> {
        let sanitized = self.sanitized && mode != Mode::Timed;
        if !sanitized {
            let mut built =
                self.has_optimised.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
            if !*built {
                self.link(workspace, false).map_err(|error| match error {
                    Error::Halt(halt) => halt,
                    Error::Build(error) => Halt::Environment(error.message),
                    other => Halt::Environment(format!("{other:?}")),
                })?;
                *built = true;
            }
        }
        // Naming the frames of a trace takes a tenth of a second, which only a report needs.
        let symbolize = u8::from(mode != Mode::Serving);
        let mut command = workspace.command(workspace.path(&build_name(sanitized)));
        command.env("ASAN_OPTIONS", format!("{ADDRESS_OPTIONS}:symbolize={symbolize}"));
        command.env(
            "UBSAN_OPTIONS",
            format!("print_stacktrace={symbolize}:symbolize={symbolize}:color=never"),
        );
        command.arg(marker);
        Ok(command)
    }

    fn overhead(&self) -> u64 {
        0
    }

    /// Global constructors run before `main`.
    fn runs_code_first(&self) -> bool {
        true
    }

    fn explain_death(
        &self,
        workspace: &Workspace,
        status: i32,
        prints: &mut String,
    ) -> Option<Outcome> {
        sanitizer::explain_death(status, prints, &workspace.stored)
    }
}
