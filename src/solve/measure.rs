//! Lets the benchmarks reach the searches.

use super::{Budget, fast, pruned};
use crate::maze::Case;

/// The answer of `pruned`, or else of `fast`, and the nodes that it took.
pub fn measure(case: &Case, is_pruned: bool) -> (bool, u64) {
    let mut budget = Budget::UNLIMITED;
    let path = if is_pruned {
        pruned::search(case, pruned::USUAL_ORDER, &mut budget)
    } else {
        fast::search(case, &mut budget)
    };
    (matches!(path, Ok(Some(_))), Budget::UNLIMITED.0 - budget.0)
}
