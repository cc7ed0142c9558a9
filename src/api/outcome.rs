//! How a check ends: with a count of what passed, with a counterexample, or with an error.

use std::fmt;
use std::path::Path;

use crate::compare::{Sizes, Totals};
use crate::corpus::Finding;
use crate::hdu::{format_cases, word};
use crate::maze::{self, Case, MIN_SIDE};
use crate::support::text::{counted, grouped, printable};

/// How much a solver was checked on. It displays as a line for a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// The mazes that it was asked about.
    pub mazes: u64,
    /// The pairs of a maze and a T that it answered, all correctly.
    pub cases: u64,
    /// The number of those cases whose answer is YES.
    pub yes: u64,
    /// The pairs that it gave up on, which are neither passed nor wrong.
    pub over_budget: u64,
    sizes: Sizes,
}

impl Checked {
    pub(super) fn of(totals: &Totals) -> Self {
        let &Totals { cases, yes, over_budget, sizes, .. } = totals;
        Self { mazes: totals.mazes(), cases, yes, over_budget, sizes }
    }

    /// Returns the rows and columns of each size of maze that it was asked about.
    pub fn sizes(&self) -> impl Iterator<Item = (usize, usize)> + Clone + use<> {
        self.sizes.iter()
    }

    /// Returns "every size from 2x2 to 5x5", or a list.
    fn sizes_in_words(&self) -> String {
        let side = self.sizes().last().map_or(0, |(rows, _)| rows);
        if side > MIN_SIDE && self.sizes().eq(maze::sizes(side)) {
            return format!("every size from {MIN_SIDE}x{MIN_SIDE} to {side}x{side}");
        }
        let sizes: Vec<_> = self.sizes().map(|(rows, cols)| format!("{rows}x{cols}")).collect();
        sizes.join(", ")
    }
}

impl fmt::Display for Checked {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cases, mazes) = (counted(self.cases, "case"), counted(self.mazes, "maze"));
        write!(out, "passed {cases} ({} YES) on {mazes}", grouped(self.yes))?;
        if self.sizes().next().is_some() {
            write!(out, " of {}", self.sizes_in_words())?;
        }
        if self.over_budget > 0 {
            write!(out, ", and gave up on {}", grouped(self.over_budget))?;
        }
        Ok(())
    }
}

/// The solver is wrong, or it could not be checked.
#[derive(Clone, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The solver is wrong, or it panicked.
    #[error(transparent)]
    Counterexample(#[from] Counterexample),
    /// The check could not be done, or not to its end. The text says where and why.
    #[error("{0}")]
    Unchecked(String),
}

impl CheckError {
    /// Returns the input on which the solver fails, if that is what went wrong.
    pub fn counterexample(&self) -> Option<&Counterexample> {
        match self {
            Self::Counterexample(counterexample) => Some(counterexample),
            Self::Unchecked(_) => None,
        }
    }

    pub(super) fn unchecked(error: anyhow::Error) -> Self {
        Self::Unchecked(format!("{error:#}"))
    }
}

/// This is written for a person, as it is what `unwrap` and `?` show in a test.
impl fmt::Debug for CheckError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Counterexample(counterexample) => fmt::Debug::fmt(counterexample, out),
            Self::Unchecked(why) => out.write_str(why),
        }
    }
}

pub(super) const DEFAULT_SEED: &str = "0";
pub(super) const SEED_VARIABLE: &str = "TEMPTER_SEED";

/// A longer file that is on disk is shown by its failing case alone.
const MAX_CASES_SHOWN: usize = 20;

/// An input on which a solver fails. It displays with that input in the judge's format.
#[derive(Clone)]
pub struct Counterexample {
    finding: Box<Finding>,
    seed: Option<String>,
}

impl Counterexample {
    pub(super) fn new(finding: Finding, seed: Option<String>) -> Self {
        Self { finding: Box::new(finding), seed }
    }

    /// Returns the case that was answered wrongly.
    pub fn case(&self) -> &Case {
        &self.cases()[self.index()]
    }

    /// Returns the correct answer to that case: `true` for YES.
    pub fn expected(&self) -> bool {
        self.finding.batch.expected[self.index()]
    }

    /// Returns the whole input, in order. A solver with state may need the cases before the failing
    /// one.
    pub fn cases(&self) -> &[Case] {
        &self.finding.batch.cases
    }

    /// Returns the seed of the run that found it. Only generated mazes have one.
    pub fn seed(&self) -> Option<&str> {
        self.seed.as_deref()
    }

    /// Returns the file that holds the input: where it was saved, or the one that was replayed.
    pub fn path(&self) -> Option<&Path> {
        self.finding.path.as_deref()
    }

    fn index(&self) -> usize {
        self.finding.failing_index().unwrap_or(0)
    }
}

impl fmt::Display for Counterexample {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Finding { failure, rate, save_error, note, .. } = &*self.finding;
        let got = format!("got {}", word(!self.expected()));
        let what = failure.cause.as_ref().map_or(got, ToString::to_string);
        writeln!(out, "expected {} for case {}, {what}:", word(self.expected()), self.index() + 1)?;
        if self.cases().len() > MAX_CASES_SHOWN && self.path().is_some() {
            write!(out, "{}", self.case())?;
        } else {
            out.write_str(&format_cases(self.cases()))?;
        }
        if let Some(rate) = rate {
            writeln!(out, "intermittent: it failed {} of {} more runs", rate.failed, rate.runs)?;
        }
        if let Some(seed) = self.seed().filter(|&seed| seed != DEFAULT_SEED) {
            writeln!(out, "found with {SEED_VARIABLE}={seed}")?;
        }
        if let Some(path) = self.path() {
            // A replayed file is not shrunk, and was there before.
            let label = if self.finding.proof.is_some() { "saved as" } else { "the file is" };
            writeln!(out, "{label} {}", printable(&path.display().to_string()))?;
        }
        for line in [note, save_error].into_iter().flatten() {
            writeln!(out, "{}", printable(line))?;
        }
        Ok(())
    }
}

/// This adds to `Display` where a panic was raised. It is what `unwrap` and `?` show in a test.
impl fmt::Debug for Counterexample {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{self}{}", self.finding.failure.stderr)
    }
}

impl std::error::Error for Counterexample {}
