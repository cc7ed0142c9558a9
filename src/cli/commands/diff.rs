use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use crate::check::{self, Inquiry, Scope, Shard};
use crate::cli::options::{self, SeedOption, SubjectOptions};
use crate::cli::show::terminal::Meter;
use crate::cli::show::{Publisher, ReportOptions};
use crate::cli::{Exit, signals};
use crate::maze::MAX_SIDE;
use crate::solve::Solver;

const DEFAULT_TIME: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter diff --solver fault:interval
  tempter diff --seed \"$COMMIT\" --count 1000000 --shard 2/8 --junit report.xml")]
pub struct Args {
    #[command(flatten)]
    seed: SeedOption,
    /// Mazes to generate
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// Stop after this long [default: about 5, unless --count is given]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    time: Option<Duration>,
    /// The longest side
    #[arg(long, value_name = "N", value_parser = options::side())]
    max_side: Option<usize>,
    /// Do part I of N; the parts together cover the whole run
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Where findings are saved
    #[arg(long, value_name = "DIR", default_value = "findings")]
    out: PathBuf,
    #[command(flatten)]
    report: ReportOptions,
    #[command(flatten)]
    subject: SubjectOptions,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let seed = self.seed.announce()?;
        let _graceful = signals::graceful();
        let publisher = Publisher::new("diff", &self.report)?.with_seed(&seed);
        let subjects = self.subject.subjects(Solver::QUICK)?;
        let scope = Scope {
            seed: seed.clone(),
            max_side: self.max_side.unwrap_or(MAX_SIDE),
            count: self.count,
            time: self.time.or(self.count.is_none().then_some(DEFAULT_TIME)),
            shard: self.shard.unwrap_or(Shard::WHOLE),
        };
        let inquiry = Inquiry {
            max_side: scope.max_side,
            folder: Some(self.out),
            seed: Some(seed),
            time: None,
        };
        let meter = scope.count.map_or_else(
            || Meter::open_ended("mazes"),
            |count| Meter::counting(scope.shard.share(count), "mazes"),
        );
        let report = check::diff(&subjects, &scope, &inquiry, &|tally| meter.reach(tally.mazes()))?;
        drop(meter);
        publisher.publish(&report, &subjects, self.subject.replay_flags())
    }
}
