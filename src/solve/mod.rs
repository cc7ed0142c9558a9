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
pub(crate) use oracle::OracleAnswer;
pub(crate) use solver::{Answer, Run, Solver};

/// How a search ends: with a path from S to D, with none, or over budget.
pub(crate) type Search = Result<Option<Vec<crate::maze::Cell>>, OverBudget>;

/// For benchmarks: the answer of `pruned`, or else of `fast`, and the nodes that it took.
#[cfg(feature = "bench")]
pub fn measure(case: &crate::maze::Case, is_pruned: bool) -> (bool, u64) {
    let mut budget = Budget::UNLIMITED;
    let path = if is_pruned {
        pruned::search(case, pruned::USUAL_ORDER, &mut budget)
    } else {
        fast::search(case, &mut budget)
    };
    (matches!(path, Ok(Some(_))), Budget::UNLIMITED.0 - budget.0)
}
