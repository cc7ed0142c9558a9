//! Flags that several commands share.

use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};

use super::show::terminal;
use crate::generate::Seed;
use crate::maze::{MAX_SIDE, MIN_SIDE};
use crate::solve::{Budget, Solver};
use crate::subject::Subject;

pub fn side() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(MIN_SIDE as u64..=MAX_SIDE as u64)
}

pub fn solver() -> impl TypedValueParser<Value = Solver> {
    PossibleValuesParser::new(Solver::all().map(Solver::name))
        .try_map(|name| name.parse::<Solver>())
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
    /// The seed, printed only if the user did not choose it.
    pub fn resolve(&self) -> Result<Seed> {
        self.seed.clone().map_or_else(|| self.announce(), Ok)
    }

    /// The seed, printed at once so that no crash or interrupt can lose it.
    pub fn announce(&self) -> Result<Seed> {
        let seed = self
            .seed
            .clone()
            .map_or_else(Seed::random, Ok)
            .context("cannot pick a seed; give one with --seed")?;
        terminal::status(format!("seed {seed}"));
        Ok(seed)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Subject (default: the solvers `pruned` and `fast`)")]
pub struct SubjectOptions {
    /// A built-in solver
    #[arg(long, value_name = "NAME", value_parser = solver())]
    solver: Option<Solver>,
    /// Search nodes that a built-in solver may spend on one case
    #[arg(long, value_name = "NODES")]
    budget: Option<u64>,
}

impl SubjectOptions {
    pub fn subjects(&self, default_budget: Budget) -> Result<Vec<Subject<'static>>> {
        let budget = self.budget.map_or(default_budget, Budget);
        Ok(Subject::solvers(&Solver::or_defaults(self.solver), budget))
    }

    /// The flags that run a finding the same way again, apart from `--solver`.
    pub fn replay_flags(&self) -> Vec<String> {
        self.budget.map_or_else(Vec::new, |nodes| vec!["--budget".to_owned(), nodes.to_string()])
    }
}
