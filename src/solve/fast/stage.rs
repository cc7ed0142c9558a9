//! One stage of the search with no help from the others. Together, the early ones answer nearly
//! every case, so this is how the later ones get tested.

use super::branch::Brancher;
use super::detour;
use super::plan::Plan;
use super::subproblem::Subproblem;
use super::sweep::Sweeper;
use super::walk::PathGrower;
use crate::maze::Case;
use crate::solve::{Budget, OverBudget, Search};

/// Each starts from the narrowed subproblem, which it takes for granted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        match self {
            Self::Detour => "fast:detour",
            Self::Walk => "fast:walk",
            Self::Sweep => "fast:sweep",
            Self::Branch => "fast:branch",
        }
    }

    pub fn search(self, case: &Case, budget: &mut Budget) -> Search {
        let Some(problem) = Subproblem::of(case).and_then(Subproblem::narrowed) else {
            return Ok(None);
        };
        let path = match self {
            Self::Detour => Some(detour::widen(&problem).ok_or(OverBudget)?),
            Self::Walk => PathGrower::default().solve(problem, budget)?,
            Self::Sweep => Plan::of(problem)
                .map_or(Ok(None), |plan| Sweeper::new(plan, super::is_wide(case)).solve(budget))?,
            Self::Branch => Plan::of(problem)
                .map_or(Ok(None), |plan| Brancher::default().complete(plan, budget))?,
        };
        Ok(path.map(|edges| edges.trace(problem.head)))
    }
}
