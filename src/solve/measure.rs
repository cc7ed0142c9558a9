//! Lets the benchmarks reach the searches.

use super::{Budget, fast, pruned};
use crate::maze::Case;

/// The answer of `pruned`, or else of `fast`.
pub fn measure(case: &Case, is_pruned: bool) -> bool {
    let mut budget = Budget::UNLIMITED;
    let path = if is_pruned {
        pruned::search(case, pruned::USUAL_ORDER, &mut budget)
    } else {
        fast::search(case, &mut budget)
    };
    matches!(path, Ok(Some(_)))
}
