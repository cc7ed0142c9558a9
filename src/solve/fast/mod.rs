//! A bitboard search that prunes hard. It calls no oracle.
//!
//! The work comes in stages, each for the cases that the one before leaves open:
//!
//! 1. `subproblem` refutes most cases by flood fill and counting.
//! 2. `detour` finds most paths with no search, by widening a shortest one.
//! 3. `sweep`, `walk` and `branch` take turns with growing allowances. Each is complete, but stalls
//!    on mazes that another finds easy. All three start from what `rules` and `bounds` leave.

mod bounds;
mod branch;
mod detour;
mod edges;
mod plan;
mod rules;
mod stage;
mod subproblem;
mod sweep;
#[cfg(test)]
mod tests;
mod walk;

use self::branch::Brancher;
use self::edges::Edges;
pub use self::stage::Stage;
use self::subproblem::Subproblem;
use self::sweep::Sweeper;
use self::walk::PathGrower;
use super::{Budget, OverBudget, Search};
use crate::maze::Case;

/// Nodes for the sweep's first turn, which is enough for a maze of small rooms.
const FIRST_ALLOWANCE: u64 = 16;
/// Each of the other searches gets this many times the sweep's nodes. The sweep goes first and never
/// starts again, so no case takes more than a few times what it would take the sweep alone.
const TIMES_THE_SWEEP: u64 = 2;

#[inline(always)]
pub fn search(case: &Case, budget: &mut Budget) -> Search {
    Subproblem::of(case).map_or(Ok(None), |problem| solve(problem, is_wide(case), budget))
}

fn is_wide(case: &Case) -> bool {
    case.maze.cols() > case.maze.rows()
}

fn solve(problem: Subproblem, is_wide: bool, budget: &mut Budget) -> Search {
    let Some(problem) = problem.narrowed() else { return Ok(None) };
    let path = match detour::widen(&problem) {
        None => take_turns(problem, is_wide, budget)?,
        found => found,
    };
    Ok(path.map(|edges| edges.trace(problem.head)))
}

fn take_turns(
    problem: Subproblem,
    is_wide: bool,
    budget: &mut Budget,
) -> Result<Option<Edges>, OverBudget> {
    let Some(plan) = plan::Plan::of(problem) else { return Ok(None) };
    let (mut grower, mut brancher) = (PathGrower::default(), Brancher::default());
    let mut sweeper = Sweeper::new(plan, is_wide);
    let mut allowance = FIRST_ALLOWANCE;
    loop {
        let longer = allowance.saturating_mul(TIMES_THE_SWEEP);
        let mut outcome = budget.lend(allowance, |turn| sweeper.solve(turn));
        if outcome.is_err() {
            outcome = budget.lend(longer, |turn| grower.solve(plan.problem, turn));
        }
        if outcome.is_err() {
            outcome = budget.lend(longer, |turn| brancher.complete(plan, turn));
        }
        allowance = allowance.saturating_mul(2);
        if outcome.is_ok() || budget.is_spent() {
            return outcome;
        }
    }
}
