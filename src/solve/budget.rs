//! Limits on a search. They count nodes, not time, so that runs repeat exactly.

use crate::maze::Cell;
use crate::support::interrupt;

/// A long search checks for an interrupt once in this many nodes.
const NODES_BETWEEN_CHECKS: u64 = 1 << 20;

/// The nodes that a search may still visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub u64);

/// The search stopped before it knew the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverBudget;

impl Budget {
    pub const UNLIMITED: Self = Self(u64::MAX);

    #[inline]
    pub fn spend(&mut self) -> Result<(), OverBudget> {
        if self.0.is_multiple_of(NODES_BETWEEN_CHECKS) && (self.is_spent() || interrupt::is_due()) {
            return Err(OverBudget);
        }
        self.0 -= 1;
        Ok(())
    }

    pub fn is_spent(self) -> bool {
        self.0 == 0
    }

    /// Lets `work` spend at most `nodes` of this budget.
    pub fn lend<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut loan = Self(nodes.min(self.0));
        self.0 -= loan.0;
        let result = work(&mut loan);
        self.0 += loan.0;
        result
    }
}

/// How a search ends: with a path from S to D, with none, or over budget.
pub type Search = Result<Option<Vec<Cell>>, OverBudget>;
