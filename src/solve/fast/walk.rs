//! Grows the path a step at a time, from whichever end has fewer ways on.

use rustc_hash::FxHashSet;

use super::edges::Edges;
use super::plan::Plan;
use super::subproblem::{Subproblem, first};
use crate::solve::{Budget, OverBudget};

#[derive(Default)]
pub struct PathGrower {
    /// Subproblems that have no path. Sound: a subproblem holds all that the rest of the search depends on.
    dead: FxHashSet<Subproblem>,
}

impl PathGrower {
    /// The edges of a path that solves a narrowed `problem`.
    pub fn solve(
        &mut self,
        problem: Subproblem,
        budget: &mut Budget,
    ) -> Result<Option<Edges>, OverBudget> {
        budget.spend()?;
        if problem.steps == 1 {
            return Ok(Some(Edges::within(problem.ends())));
        }
        if self.dead.contains(&problem) {
            return Ok(None);
        }
        let Some((live, mut exits)) = self.choose_end(problem) else { return Ok(None) };
        // A cell with few ways on is the first to be cut off, so it is entered first.
        let ways_on = Edges::within(live.free).degrees();
        let ranks = [!ways_on.one, !ways_on.two, !ways_on.three, live.free];
        while let Some(rank) = ranks.iter().find(|&rank| rank & exits != 0) {
            let next = first(rank & exits);
            exits &= !next;
            let rest = Subproblem {
                free: live.free & !next,
                head: next,
                tail: live.tail,
                steps: live.steps - 1,
            };
            if let Some(rest) = rest.narrowed()
                && let Some(path) = self.solve(rest, budget)?
            {
                return Ok(Some(path | Edges::within(live.head | next)));
            }
        }
        self.dead.insert(problem);
        Ok(None)
    }

    /// The subproblem with the end to grow as its head, and the cells that this end may step to.
    ///
    /// Sound: a path read backwards is a path.
    fn choose_end(&self, problem: Subproblem) -> Option<(Subproblem, u64)> {
        // A plan costs as much as ten steps, so it waits until the walk has had to back up.
        let (problem, allowed) = if self.dead.is_empty() {
            (problem, Edges::within(problem.free | problem.ends()))
        } else {
            Plan::of(problem).map(|plan| (plan.problem, plan.allowed))?
        };
        [problem, Subproblem { head: problem.tail, tail: problem.head, ..problem }]
            .map(|problem| (problem, allowed.from(problem.head) & problem.free))
            .into_iter()
            .min_by_key(|(_, exits)| exits.count_ones())
    }
}
