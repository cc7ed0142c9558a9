//! The `fuzz` command, which runs libFuzzer on a C, C++ or Rust function, with a process for each core.
//!
//! A failure under the fuzzer is only a suspicion. It is run again as an ordinary subject, against
//! tempter's own oracles, and then shrunk like any other failure.

mod inputs;
mod run;
mod worker;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use tempter::internal::checks::Report;
use tempter::internal::generate::Seed;
use tempter::internal::maze::MAX_SIDE;
use tempter::internal::support::interrupt;

use self::inputs::Seeds;
use self::run::Fuzzing;
use crate::flags::input;
use crate::flags::options::{self, SeedOption};
use crate::flags::subject::{ProgramOptions, SubjectOptions};
use crate::platform::signals;
use crate::program::FuzzBuild;
use crate::report::meter::Meter;
use crate::report::{Exit, ReportView};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter fuzz solver.c
  tempter fuzz solver.cpp --time 600 --seeds corpus --junit report.xml")]
pub struct Args {
    /// C, C++ or Rust source that defines tempter_solve
    source: PathBuf,
    /// How long to fuzz
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = options::seconds)]
    time: Duration,
    #[command(flatten)]
    seed: SeedOption,
    /// Where the fuzzer keeps its inputs between runs; .in files there are seeds
    #[arg(long, value_name = "DIR", default_value = "fuzz-corpus", hide_short_help = true)]
    corpus: PathBuf,
    /// An input file, or a folder of .in files, to start from; may be repeated
    #[arg(long, value_name = "PATH")]
    seeds: Vec<PathBuf>,
    /// The longest side
    #[arg(long, value_name = "N", default_value_t = MAX_SIDE, value_parser = options::side(), hide_short_help = true)]
    max_side: usize,
    #[command(flatten)]
    findings: options::FindingOptions,
    #[command(flatten)]
    report: options::ReportOptions,
    #[command(flatten)]
    programs: ProgramOptions,
}

impl Args {
    pub fn run(mut self) -> Result<Exit> {
        for folder in [&self.corpus, &self.findings.out.out] {
            input::keep_all_apart(self.report.junit.iter().chain([folder]))?;
        }
        let seed = self.seed.announce()?;
        let _graceful = signals::graceful();
        let reporter = self.report.reporter()?;
        let report = interrupt::ignore_if_interrupted(self.fuzz(&seed))?.unwrap_or_default();
        self.programs.sanitize = report.needs_sanitizers;
        let view = SubjectOptions::of_program(self.source, self.programs).view("fuzz", report);
        reporter.finish(&ReportView { seed: Some(seed), ..view })
    }

    fn fuzz(&self, seed: &Seed) -> Result<Report> {
        let (named, corpus, max_side) = (self.seeds.clone(), self.corpus.clone(), self.max_side);
        let seeds =
            interrupt::abandon_if_interrupted(move || Seeds::load(&named, &corpus, max_side))?;
        let compiling = Meter::busy("compiling");
        let build = &FuzzBuild::of(&self.source, &self.programs.settings()?)?;
        drop(compiling);

        let follow_up = self.findings.follow_up(true, max_side, Some(seed));
        let Self { source, corpus, time, .. } = self;
        let meter = Meter::open_ended("mazes").logged();
        let fuzzing = Fuzzing { source, build, corpus, seed, max_side, time: *time };
        fuzzing.run(&seeds, &follow_up, &|mazes| meter.reach(mazes))
    }
}
