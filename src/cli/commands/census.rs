use std::path::PathBuf;

use anyhow::Result;

use crate::check::{Census, Inquiry, Shard};
use crate::cli::options;
use crate::cli::output::terminal::{self, Meter};
use crate::cli::output::{ReportOptions, Reporter};
use crate::cli::{Exit, signals};
use crate::solve::{Budget, Solver};
use crate::subject::Subject;
use crate::support::text::{counted, grouped};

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
    solver: Option<Solver>,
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
        let reporter = Reporter::new("census", &ReportOptions::without_junit(self.json))?;
        let solvers = Solver::or_defaults(self.solver);
        let census = Census::new(self.rows, self.cols, self.shard.unwrap_or(Shard::WHOLE));
        warn_if_long(census.mazes(), solvers.len() as u64);
        let inquiry = Inquiry {
            max_side: self.rows.max(self.cols),
            folder: Some(self.out),
            seed: None,
            time: None,
        };
        let meter = Meter::counting(census.mazes(), "mazes").logged();
        let report = census.run(&solvers, &inquiry, &|totals| meter.reach(totals.mazes()))?;
        drop(meter);
        reporter.finish(&report, &Subject::solvers(&solvers, Budget::UNLIMITED), Vec::new())
    }
}

fn warn_if_long(mazes: u64, solvers: u64) {
    let threads = rayon::current_num_threads() as u64;
    let time = match mazes / MAZES_PER_SECOND * solvers / threads / 3600 {
        0 => return,
        hours @ ..48 => counted(hours, "hour"),
        hours => counted(hours / 24, "day"),
    };
    let (mazes, threads) = (grouped(mazes), counted(threads, "thread"));
    terminal::note(format!(
        "{mazes} mazes will take at least {time} on {threads}; --shard splits the work"
    ));
}
