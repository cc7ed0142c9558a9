use std::path::PathBuf;

use anyhow::Result;

use crate::check::corpus::{self, Entry};
use crate::check::{self, Report};
use crate::cli::options::SubjectOptions;
use crate::cli::show::terminal::{self, Meter};
use crate::cli::show::{Publisher, ReportOptions};
use crate::cli::{Exit, input, signals};
use crate::solve::Solver;
use crate::support::interrupt;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter replay corpus
  tempter replay findings --solver fast --junit report.xml")]
pub struct Args {
    /// Input files, or folders of .in files [default: the built-in corpus]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    report: ReportOptions,
    #[command(flatten)]
    subject: SubjectOptions,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let mut entries: Vec<Entry> =
            if self.paths.is_empty() { corpus::built_in() } else { Vec::new() };
        for path in &self.paths {
            entries.extend(corpus::find(path)?);
        }
        input::keep_apart(
            self.report.junit.as_deref(),
            entries.iter().map(|entry| entry.path.as_path()),
        )?;
        let _graceful = signals::graceful();
        let publisher = Publisher::new("replay", &self.report)?;
        let subjects = self.subject.subjects(Solver::PATIENT)?;
        let meter = Meter::counting(entries.len() as u64, "files");
        let mut report = Report::default();
        let mut unreadable = 0;
        for entry in entries.iter().take_while(|_| !interrupt::is_requested()) {
            match entry.load() {
                Ok(contents) => {
                    meter.pause(|| input::show_notes(&entry.name(), &contents.notes));
                    check::replay(&subjects, entry, contents, &mut report)?;
                }
                // One bad file must not hide what the others show.
                Err(error) => {
                    meter.pause(|| terminal::error(&error));
                    report.skip("reader", &entry.name(), "it cannot be read".to_owned());
                    unreadable += 1;
                }
            }
            meter.advance(1);
        }
        drop(meter);
        if unreadable == entries.len() {
            return Ok(Exit::Failed);
        }
        let exit = publisher.publish(&report, &subjects, self.subject.replay_flags())?;
        Ok(if unreadable > 0 { Exit::Failed } else { exit })
    }
}
