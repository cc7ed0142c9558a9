//! A bitboard search that prunes hard. It calls no oracle.
//!
//! The work comes in stages, each for the cases that the one before leaves open:
//!
//! 1. `subproblem` refutes most cases by flood fill and counting.
//! 2. `detour` finds most paths with no search, by widening a shortest one.
//! 3. `walk` and `branch` take turns with growing allowances. Either is complete, but each stalls
//!    on mazes that the other finds easy. Both prune with `rules` and `bounds`.

mod bounds;
mod branch;
mod detour;
mod edges;
mod plan;
mod rules;
mod stage;
mod subproblem;
#[cfg(test)]
mod tests;
mod walk;

use self::branch::Brancher;
use self::edges::Edges;
pub use self::stage::Stage;
use self::subproblem::Subproblem;
use self::walk::PathGrower;
use super::{Budget, OverBudget, Search};
use crate::maze::Case;

/// Nodes for the first turn: enough to walk the longest path, with a few wrong turns.
const FIRST_ALLOWANCE: u64 = 80;

#[inline(always)]
pub fn search(case: &Case, budget: &mut Budget) -> Search {
    Subproblem::of(case).map_or(Ok(None), |problem| solve(problem, budget))
}

fn solve(problem: Subproblem, budget: &mut Budget) -> Search {
    let Some(problem) = problem.narrowed() else { return Ok(None) };
    let path = match detour::widen(&problem) {
        None => take_turns(problem, budget)?,
        found => found,
    };
    Ok(path.map(|edges| edges.trace(problem.head)))
}

fn take_turns(problem: Subproblem, budget: &mut Budget) -> Result<Option<Edges>, OverBudget> {
    let Some(plan) = plan::Plan::of(problem) else { return Ok(None) };
    let (mut grower, mut brancher) = (PathGrower::default(), Brancher::default());
    let mut allowance = FIRST_ALLOWANCE;
    loop {
        let mut outcome = budget.lend(allowance, |turn| grower.solve(plan.problem, turn));
        // A case that the walk has not settled is likelier to suit the other search.
        allowance = allowance.saturating_mul(2);
        if outcome.is_err() {
            outcome = budget.lend(allowance, |turn| brancher.complete(plan, turn));
        }
        if outcome.is_ok() || budget.is_spent() {
            return outcome;
        }
    }
}
