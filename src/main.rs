//! The `dropwalk` command.

fn main() -> std::process::ExitCode {
    dropwalk::__main()
}
