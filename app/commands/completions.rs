//! The `completions` command, which prints a completion script for a shell.

use anyhow::Result;
use clap_complete::Shell;

use crate::report::exit::Exit;
use crate::report::terminal;

#[derive(clap::Args)]
#[command(after_help = "Example:
  tempter completions bash > ~/.local/share/bash-completion/completions/tempter")]
pub struct Args {
    /// The shell to write for
    shell: Shell,
}

impl Args {
    pub fn run(self, mut definition: clap::Command) -> Result<Exit> {
        // Into a buffer, because `generate` panics if it cannot write.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut definition, "tempter", &mut script);
        terminal::print(&String::from_utf8(script)?).map(|()| Exit::Clean)
    }
}
