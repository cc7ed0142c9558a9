//! How a check ends: with what its pass is worth, or with why it is no pass.

use std::fmt;

use super::Counterexample;
use crate::compare::{Sizes, Totals};
use crate::maze::{self, MIN_SIDE};
use crate::support::text::{counted, grouped};

/// How much a solver was checked on. It displays as a line for a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// The mazes that it was asked about.
    pub mazes: u64,
    /// The pairs of a maze and a T that it answered, all rightly.
    pub cases: u64,
    /// Those of `cases` whose answer is YES.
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

    /// The rows and columns of each size of maze that it was asked about.
    pub fn sizes(&self) -> impl Iterator<Item = (usize, usize)> + Clone + use<> {
        self.sizes.iter()
    }

    /// "every size from 2x2 to 5x5", or a list.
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
    /// The input on which the solver fails, if that is what went wrong.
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

/// Written for a person, as it is what `unwrap` and `?` show in a test.
impl fmt::Debug for CheckError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Counterexample(counterexample) => fmt::Debug::fmt(counterexample, out),
            Self::Unchecked(why) => out.write_str(why),
        }
    }
}
