//! Flags that several commands share.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use tempter::internal::checks::Shard;
use tempter::internal::corpus::{FollowUp, Store};
use tempter::internal::generate::Seed;
use tempter::internal::maze::{MAX_SIDE, MIN_SIDE};
use tempter::internal::shrink::ShrinkOptions;
use tempter::internal::subject::BuiltIn;
use tempter::internal::support::message::message;
use tempter::internal::support::parallel::Threads;

use crate::diagnose;
use crate::report::{Reporter, terminal};

pub fn side() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(MIN_SIDE as u64..=MAX_SIDE as u64)
}

pub fn solver() -> impl TypedValueParser<Value = BuiltIn> {
    PossibleValuesParser::new(BuiltIn::all().map(BuiltIn::name))
        .try_map(|name| name.parse::<BuiltIn>())
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| (0.001..=1e9).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected a positive number of seconds, such as 30 or 0.5")
}

#[derive(clap::Args)]
pub struct SeedOption {
    /// A number or any text [default: a fresh one, which is printed]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<Seed>,
}

impl SeedOption {
    /// Returns the seed, and prints it only if the user did not choose it.
    pub fn resolve(&self) -> Result<Seed> {
        self.seed.clone().map_or_else(|| self.announce(), Ok)
    }

    /// Returns the seed, and prints it at once so that no crash or interrupt can lose it.
    pub fn announce(&self) -> Result<Seed> {
        let seed = self
            .seed
            .clone()
            .map_or_else(Seed::random, Ok)
            .context("cannot pick a seed; give one with --seed")?;
        terminal::status(message!("seed", seed = seed.to_string()));
        Ok(seed)
    }
}

#[derive(clap::Args)]
pub struct ShardOption {
    /// Do part I of N; the parts together cover the whole run
    #[arg(long, value_name = "I/N", hide_short_help = true)]
    shard: Option<Shard>,
}

impl ShardOption {
    pub fn get(&self) -> Shard {
        self.shard.unwrap_or(Shard::WHOLE)
    }
}

#[derive(clap::Args)]
pub struct JsonOption {
    /// Print one JSON object instead of the report
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct ReportOptions {
    #[command(flatten)]
    format: JsonOption,
    /// Also write a JUnit XML report to FILE
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    pub junit: Option<PathBuf>,
}

impl ReportOptions {
    pub fn reporter(&self) -> Result<Reporter> {
        Reporter::new(self.format.json, self.junit.as_deref())
    }
}

pub const FINDINGS: &str = "findings";

#[derive(clap::Args, Clone)]
pub struct OutOption {
    /// Where the inputs that are found are saved
    #[arg(long, value_name = "DIR", default_value = FINDINGS, hide_short_help = true)]
    pub out: PathBuf,
}

impl OutOption {
    pub fn store(&self, seed: Option<&Seed>) -> Store {
        Store { folder: self.out.clone(), seed: seed.cloned() }
    }
}

#[derive(clap::Args)]
pub struct FindingOptions {
    /// Try every maze of up to CELLS cells for a smaller failure, however long that takes; 16 takes
    /// a program a few minutes
    #[arg(long, value_name = "CELLS", value_parser = cells(), hide_short_help = true)]
    pub prove: Option<usize>,
    #[command(flatten)]
    pub out: OutOption,
}

fn cells() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range((MIN_SIDE * MIN_SIDE) as u64..=(MAX_SIDE * MAX_SIDE) as u64)
}

impl FindingOptions {
    /// Failures are shrunk and saved in `out`, and those of a program are diagnosed.
    pub fn follow_up(&self, is_program: bool, max_side: usize, seed: Option<&Seed>) -> FollowUp {
        let shrink = if is_program {
            ShrinkOptions::for_programs(max_side)
        } else {
            ShrinkOptions::new(max_side)
        };
        FollowUp {
            shrink: Some(ShrinkOptions { proof_cells: self.prove, ..shrink }),
            diagnose: is_program.then(|| diagnose::on_threads(Threads::All)),
            store: Some(self.out.store(seed)),
        }
    }
}
