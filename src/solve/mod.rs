//! The two oracles, the two pruned searches and the planted faults.

mod budget;
pub(crate) mod exhaustive;
pub(crate) mod fast;
mod faults;
pub(crate) mod frontier;
mod oracle;
pub(crate) mod pruned;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use budget::{Budget, OverBudget};
pub(crate) use faults::Fault;
pub(crate) use oracle::Truth;
pub(crate) use solver::{Answer, Run, Solver};

/// How a search ends: with a path from S to D, with none, or over budget.
pub(crate) type Search = Result<Option<Vec<crate::maze::Cell>>, OverBudget>;
