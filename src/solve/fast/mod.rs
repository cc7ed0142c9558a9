//! A bitboard search that prunes hard. It calls no oracle.
//!
//! The work comes in stages, each for the cases that the one before leaves open:
//!
//! 1. `subproblem` refutes most cases by flood fill and counting.
//! 2. `detour` finds most paths with no search, by widening a shortest one.
//! 3. `sweep` and the two searches of `backtrack` alternate, with growing budgets. Each is complete,
//!    but stalls on mazes that another finds easy. All three start from what `plan` leaves.

mod backtrack;
mod detour;
mod edges;
mod plan;
mod subproblem;
mod sweep;
#[cfg(test)]
mod tests;

use self::backtrack::{Brancher, PathGrower};
use self::edges::Edges;
use self::plan::Plan;
use self::subproblem::Subproblem;
use self::sweep::Sweeper;
use crate::maze::Case;
use crate::solve::{Budget, OverBudget, Search};

/// The sweep gets this many nodes in the first round, which is enough for a maze of small rooms.
const FIRST_ALLOWANCE: u64 = 16;
/// Each of the other searches gets this many times the sweep's nodes. The sweep goes first and
/// never starts again, so no case takes more than a few times what it would take the sweep alone.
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
        None => alternate_searches(problem, is_wide, budget)?,
        found => found,
    };
    Ok(path.map(|edges| edges.trace(problem.head)))
}

fn alternate_searches(
    problem: Subproblem,
    is_wide: bool,
    budget: &mut Budget,
) -> Result<Option<Edges>, OverBudget> {
    let Some(plan) = Plan::of(problem) else { return Ok(None) };
    let (mut grower, mut brancher) = (PathGrower::default(), Brancher::default());
    let mut sweeper = Sweeper::new(plan, is_wide);
    let mut allowance = FIRST_ALLOWANCE;
    loop {
        let longer = allowance.saturating_mul(TIMES_THE_SWEEP);
        let mut outcome = budget.lend(allowance, |loan| sweeper.solve(loan));
        if outcome.is_err() {
            outcome = budget.lend(longer, |loan| grower.solve(plan.problem, loan));
        }
        if outcome.is_err() {
            outcome = budget.lend(longer, |loan| brancher.complete(plan, loan));
        }
        allowance = allowance.saturating_mul(2);
        if outcome.is_ok() || budget.is_spent() {
            return outcome;
        }
    }
}

/// One stage of the search, run with no help from the others. The early stages answer nearly every
/// case, so this is how the later ones get tested. Each needs a narrowed subproblem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(prefix = "fast:", serialize_all = "kebab-case")]
pub enum Stage {
    /// It is not complete, so a case that it cannot decide is over budget.
    Detour,
    Walk,
    Sweep,
    Branch,
}

impl Stage {
    pub const ALL: [Self; 4] = [Self::Detour, Self::Walk, Self::Sweep, Self::Branch];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn search(self, case: &Case, budget: &mut Budget) -> Search {
        let Some(problem) = Subproblem::of(case).and_then(Subproblem::narrowed) else {
            return Ok(None);
        };
        let path = match self {
            Self::Detour => Some(detour::widen(&problem).ok_or(OverBudget)?),
            Self::Walk => PathGrower::default().solve(problem, budget)?,
            Self::Sweep => Plan::of(problem)
                .map_or(Ok(None), |plan| Sweeper::new(plan, is_wide(case)).solve(budget))?,
            Self::Branch => Plan::of(problem)
                .map_or(Ok(None), |plan| Brancher::default().complete(plan, budget))?,
        };
        Ok(path.map(|edges| edges.trace(problem.head)))
    }
}
