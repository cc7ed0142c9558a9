use std::path::PathBuf;

use anyhow::Result;

use crate::cli::exit::Exit;
use crate::cli::output::meter::Meter;
use crate::cli::output::terminal;
use crate::cli::output::{ReportOptions, Reporter};
use crate::cli::subject::{SubjectOptions, default_side};
use crate::cli::{input, options, signals};
use crate::findings::corpus::{self, Entry, Origin};
use crate::modes::{self, Report};
use crate::subject::BuiltIn;

use crate::support::interrupt;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter replay corpus
  tempter replay findings --program my.cpp --junit report.xml")]
pub struct Args {
    /// Input files, or folders of .in files [default: the built-in corpus]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// In folders, skip files with a longer side [default: 6 for a program, 7 for a solver]
    #[arg(long, value_name = "N", value_parser = options::side())]
    max_side: Option<usize>,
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
            input::refuse_source(path, "replay --program")?;
            entries.extend(corpus::find(path)?);
        }
        let _graceful = signals::graceful();
        let reporter = Reporter::new(&self.report)?;
        let subjects = self.subject.subjects(BuiltIn::PATIENT)?;
        let max_side = self.max_side.unwrap_or(default_side(&subjects));
        let meter = Meter::counting(entries.len() as u64, "files");
        let mut report = Report::default();
        let mut unreadable = 0;
        for entry in entries.iter().take_while(|_| !interrupt::is_requested()) {
            match entry.load() {
                Ok(contents)
                    if entry.origin != Origin::Named
                        && contents.cases.iter().any(|case| case.maze.longer_side() > max_side) =>
                {
                    report.skip(
                        "reader",
                        &entry.name(),
                        format!("it has a side above {max_side} (--max-side)"),
                    );
                }
                Ok(contents) => {
                    meter.pause(|| input::show_notes(&entry.name(), &contents.notes));
                    if self.subject.is_program() && entry.is_warning() {
                        meter.pause(|| terminal::note(format!("{} is tidied here; to see its warning, give the program the file itself", entry.name())));
                    }
                    modes::replay(&subjects, entry, &contents, &mut report)
                        .or_else(interrupt::ignore_if_interrupted)?;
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
        let exit = reporter.finish(&self.subject.view("replay", report))?;
        Ok(if unreadable > 0 { Exit::Failed } else { exit })
    }
}
