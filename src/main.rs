//! The `tempter` command.

fn main() -> std::process::ExitCode {
    tempter::cli::main()
}
