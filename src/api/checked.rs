//! What a pass is worth.

use std::fmt;

use crate::compare::Totals;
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
}

impl Checked {
    pub(super) fn of(totals: &Totals) -> Self {
        let &Totals { cases, yes, over_budget, .. } = totals;
        Self { mazes: totals.mazes(), cases, yes, over_budget }
    }
}

impl fmt::Display for Checked {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cases, mazes) = (counted(self.cases, "case"), counted(self.mazes, "maze"));
        write!(out, "passed {cases} ({} YES) on {mazes}", grouped(self.yes))?;
        if self.over_budget > 0 {
            write!(out, ", and gave up on {}", grouped(self.over_budget))?;
        }
        Ok(())
    }
}
