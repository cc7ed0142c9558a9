use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::cli::exit::Exit;
use crate::cli::input::{self, Input};
use crate::cli::options;
use crate::cli::output::meter::Meter;
use crate::cli::output::terminal;
use crate::cli::output::{ReportOptions, Reporter};
use crate::cli::signals;
use crate::cli::subject::{SubjectOptions, default_side};
use crate::compare::Batch;
use crate::findings::Recorder;
use crate::maze::MAX_SIDE;
use crate::modes;
use crate::shrink::ShrinkOptions;
use crate::solve::Oracles;
use crate::subject::BuiltIn;
use crate::support::text::counted;

const MAX_CASES: usize = 1_000_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter shrink big.in my.cpp
  tempter shrink big.in --solver fault:interval")]
pub struct Args {
    /// An input that the subject fails on; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// A solution to test: C, C++, Java, Python or Rust source, or an executable
    #[arg(id = "solution", value_name = "PROGRAM", group = "subject")]
    program: Option<PathBuf>,
    /// Keep the best so far after this long
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = options::seconds)]
    time: Duration,
    /// Where the result is saved
    #[arg(long, value_name = "DIR", default_value = "findings")]
    out: PathBuf,
    /// Print one JSON object instead of the report
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    subject: SubjectOptions,
}

impl Args {
    pub fn run(mut self) -> Result<Exit> {
        self.subject.program = self.subject.program.or(self.program);
        input::refuse_source(&self.file, "shrink FILE")?;
        let input = Input::new(&self.file);
        let (cases, outside): (Vec<_>, Vec<_>) = input
            .cases(MAX_CASES, "shrink")?
            .into_iter()
            .partition(|case| case.is_within_limits(MAX_SIDE));
        let limits = "the limits (sides of 2 to 7, T of 1 to 49)";
        ensure!(
            !cases.is_empty(),
            "{} has no case within {limits}, and a finding must be",
            input.name
        );
        if !outside.is_empty() {
            terminal::note(format!(
                "{}: left out {} beyond {limits}",
                input.name,
                counted(outside.len(), "case")
            ));
        }
        let _graceful = signals::graceful();
        let reporter = Reporter::new(&ReportOptions::without_junit(self.json))?;
        let subjects = self.subject.subjects(BuiltIn::PATIENT)?;
        let max_side = cases
            .iter()
            .map(|case| case.maze.longer_side())
            .fold(default_side(&subjects), usize::max);
        let shrink = ShrinkOptions::new(max_side, Some(self.time));
        let recorder = Recorder { folder: Some(self.out), seed: None, shrink };
        let meter = Meter::busy("shrinking");
        let report = modes::shrink(&subjects, &Batch::new(&cases, Oracles::QUICK)?, &recorder)?;
        drop(meter);
        if report.findings.is_empty() && report.shortfall().is_none() {
            terminal::note(format!(
                "nothing fails on {}, so there is nothing to shrink",
                input.name
            ));
        }
        reporter.finish(&self.subject.view("shrink", report))
    }
}
