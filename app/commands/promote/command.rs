use std::path::PathBuf;

use anyhow::Result;
use tempter::internal::support::text::printable;

use crate::platform::signals;
use crate::report::exit::Exit;
use crate::report::terminal::{self, GOOD};

#[derive(clap::Args)]
#[command(after_help = "Example:
  tempter promote findings/wa-3x3-a203d8eb.in ring --note \"the memo key lacked T\"")]
pub struct Args {
    /// The finding's .in file
    finding: PathBuf,
    /// What to call it in the corpus
    name: String,
    /// The corpus
    #[arg(long, value_name = "DIR", default_value = "corpus")]
    to: PathBuf,
    /// What it shows; replay prints this when it fails
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    note: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let _graceful = signals::graceful();
        let path =
            super::moving::promote(&self.finding, &self.name, &self.to, self.note.as_deref())?;
        let path = printable(&path.display().to_string());
        terminal::print(&format!("{GOOD}Moved{GOOD:#} to {path}\n"))?;
        Ok(Exit::Clean)
    }
}
