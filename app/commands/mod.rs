//! The commands. Each is one file or one folder, which holds its flags, its work and its report.

mod bench;
mod census;
mod diff;
mod fuzz;
mod generate;
mod grade;
mod mutate;
mod pack;
mod promote;
mod replay;
mod shrink;
mod solve;
mod validate;

use anyhow::Result;
use clap_complete::Shell;

use crate::report::{Exit, terminal};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find the smallest input that breaks a program or a solver
    Diff(diff::Args),
    /// Shrink an input that a program or a solver fails on
    Shrink(shrink::Args),
    /// Run stored cases, and check their stored answers
    Replay(replay::Args),
    /// Move a finding into a corpus
    Promote(promote::Args),
    /// Test a program or a solver on every maze of one size
    Census(census::Args),
    /// Run libFuzzer on a C, C++ or Rust function
    Fuzz(fuzz::Args),
    /// Measure a corpus or judge data against small bugs in your own solver
    Mutate(mutate::Args),
    /// Measure a solver's work, find its slowest maze, and compare it with an older one
    Bench(bench::Args),
    /// Make strong, fair data for an online judge
    Pack(pack::Args),
    /// Say how valid, strong and fair anyone's data is
    Grade(grade::Args),
    /// Generate cases from a seed
    Gen(generate::Args),
    /// Answer cases, or explain the answers
    Solve(solve::Args),
    /// Check that files are exactly what a judge should hold
    Validate(validate::Args),
    /// Print a shell completion script
    #[command(after_help = "Example:
  tempter completions bash > ~/.local/share/bash-completion/completions/tempter")]
    Completions {
        /// The shell to write for
        shell: Shell,
    },
}

impl Command {
    /// `definition` describes the whole command line, for completions.
    pub fn run(self, definition: fn() -> clap::Command) -> Result<Exit> {
        match self {
            Self::Diff(args) => args.run(),
            Self::Shrink(args) => args.run(),
            Self::Replay(args) => args.run(),
            Self::Census(args) => args.run(),
            Self::Promote(args) => args.run(),
            Self::Fuzz(args) => args.run(),
            Self::Mutate(args) => args.run(),
            Self::Bench(args) => args.run(),
            Self::Pack(args) => args.run(),
            Self::Grade(args) => args.run(),
            Self::Completions { shell } => completions(shell, definition()),
            Self::Gen(args) => args.run(),
            Self::Solve(args) => args.run(),
            Self::Validate(args) => args.run(),
        }
    }
}

fn completions(shell: Shell, mut definition: clap::Command) -> Result<Exit> {
    // The script goes into a buffer, because `generate` panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut definition, "tempter", &mut script);
    terminal::print(&String::from_utf8(script)?).map(|()| Exit::Clean)
}
