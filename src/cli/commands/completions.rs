use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::output::terminal;
use crate::cli::{Cli, Exit};

#[derive(clap::Args)]
#[command(after_help = "Example:
  tempter completions bash > ~/.local/share/bash-completion/completions/tempter")]
pub struct Args {
    /// The shell to write for
    shell: Shell,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        // Into a buffer, because `generate` panics if it cannot write.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "tempter", &mut script);
        terminal::print(&String::from_utf8(script)?).map(|()| Exit::Clean)
    }
}
