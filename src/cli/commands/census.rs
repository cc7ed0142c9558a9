use std::path::PathBuf;

use anyhow::Result;

use crate::cli::exit::Exit;
use crate::cli::options;
use crate::cli::output::meter::Meter;
use crate::cli::output::terminal;
use crate::cli::output::{ReportOptions, Reporter};
use crate::cli::signals;
use crate::cli::subject::SubjectOptions;
use crate::findings::Recorder;
use crate::modes::{Census, Shard};
use crate::shrink::ShrinkOptions;
use crate::solve::Budget;
use crate::subject::BuiltIn;
use crate::support::text::{counted, grouped};

const SECONDS_PER_HOUR: u64 = 3600;
const HOURS_PER_DAY: u64 = 24;

/// About the best that one thread does on today's machines.
const MAZES_PER_SECOND: u64 = 3_000_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter census --rows 4 --cols 4
  parallel tempter census --rows 5 --cols 5 --solver fast -j 1 --shard {}/64 ::: $(seq 64)")]
pub struct Args {
    /// Rows of every maze
    #[arg(long, value_name = "R", value_parser = options::side())]
    rows: usize,
    /// Columns of every maze
    #[arg(long, value_name = "C", value_parser = options::side())]
    cols: usize,
    /// The solver to test [default: pruned and fast]
    #[arg(long, value_name = "NAME", value_parser = options::solver())]
    solver: Option<BuiltIn>,
    /// Do part I of N; the parts together cover the whole run
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Where findings are saved
    #[arg(long, value_name = "DIR", default_value = "findings")]
    out: PathBuf,
    /// Print one JSON object instead of the report
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let _graceful = signals::graceful();
        let reporter = Reporter::new(&ReportOptions::without_junit(self.json))?;
        let subject = SubjectOptions::of_solver(self.solver);
        let subjects = subject.subjects(Budget::UNLIMITED)?;
        let census = Census::new(self.rows, self.cols, self.shard.unwrap_or(Shard::WHOLE));
        warn_if_long(census.mazes(), subjects.len() as u64);
        let shrink = ShrinkOptions::new(self.rows.max(self.cols), None);
        let recorder = Recorder { folder: Some(self.out), seed: None, shrink };
        let meter = Meter::counting(census.mazes(), "mazes").logged();
        let report = census.run(&subjects, &recorder, &|totals| meter.reach(totals.mazes()))?;
        drop(meter);
        reporter.finish(&subject.view("census", report))
    }
}

fn warn_if_long(mazes: u64, solvers: u64) {
    let threads = rayon::current_num_threads() as u64;
    let hours = mazes / MAZES_PER_SECOND * solvers / threads / SECONDS_PER_HOUR;
    let time = match (hours, hours / HOURS_PER_DAY) {
        (0, _) => return,
        (_, 0 | 1) => counted(hours, "hour"),
        (_, days) => counted(days, "day"),
    };
    let (mazes, threads) = (grouped(mazes), counted(threads, "thread"));
    terminal::note(format!(
        "{mazes} mazes will take at least {time} on {threads}; --shard splits the work"
    ));
}
