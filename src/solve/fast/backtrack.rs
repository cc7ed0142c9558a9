//! The two backtracking searches. [`PathGrower`] (`fast:walk`) branches on the next step of the
//! path, and [`Brancher`] (`fast:branch`) on any edge.

use rustc_hash::FxHashSet;

use super::edges::Edges;
use super::plan::Plan;
use super::subproblem::{Subproblem, first};
use crate::solve::{Budget, OverBudget};

/// Grows the path a step at a time, from whichever end has fewer moves.
#[derive(Default)]
pub struct PathGrower {
    /// Subproblems that have no path. Sound: a subproblem holds all that the rest of the search
    /// depends on.
    dead: FxHashSet<Subproblem>,
}

impl PathGrower {
    /// Returns the edges of a path that solves a narrowed `problem`.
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
        // A cell with few exits is the first to be cut off, so it is entered first.
        let degrees = Edges::within(live.free).degrees();
        let ranks = [!degrees.one, !degrees.two, !degrees.three, live.free];
        while let Some(rank) = ranks.iter().find(|&rank| rank & exits != 0) {
            let next = first(rank & exits);
            exits &= !next;
            let (free, steps) = (live.free & !next, live.steps - 1);
            let rest = Subproblem { free, head: next, steps, ..live };
            if let Some(rest) = rest.narrowed()
                && let Some(path) = self.solve(rest, budget)?
            {
                return Ok(Some(path | Edges::within(live.head | next)));
            }
        }
        self.dead.insert(problem);
        Ok(None)
    }

    /// Returns the subproblem with the end to grow as its head, and the cells that this end may
    /// step to.
    ///
    /// Sound: a path read backwards is a path.
    fn choose_end(&self, problem: Subproblem) -> Option<(Subproblem, u64)> {
        // A plan costs as much as ten steps, so none is made until the walk has had to backtrack.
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

// These weights say how urgent an edge is. They were tuned on mazes that hill climbing found hard.
/// Once the edges through a narrow gap are decided, the bounds see the rooms on its sides apart.
const THROUGH_A_GAP: u32 = 20;
const AT_A_TIP: u32 = 6;
const AT_A_CELL_WITH_TWO_EDGES: u32 = 2;
const AT_A_NEEDED_CELL: u32 = 1;
/// Every edge starts with this much blame, so that the first few failures count for little.
const FIRST_BLAME: u64 = 4;

/// Decides one edge at a time, anywhere in the maze, starting where earlier choices have failed.
/// This reaches a tight spot far from both ends without first trying every way to get there.
pub struct Brancher {
    /// How often each edge was involved in a failure. This orders the search and never prunes it.
    blame: [u64; 2 * u64::BITS as usize],
}

impl Default for Brancher {
    fn default() -> Self {
        Self { blame: [FIRST_BLAME; _] }
    }
}

impl Brancher {
    /// Returns the edges of a path that obeys a settled `plan`.
    ///
    /// With every edge decided, the plan's rules leave one chain from head to tail with the needed
    /// number of each colour, which is such a path.
    pub fn complete(
        &mut self,
        plan: Plan,
        budget: &mut Budget,
    ) -> Result<Option<Edges>, OverBudget> {
        let Some(edge) = self.most_urgent(&plan) else { return Ok(Some(plan.forced)) };
        for choice in [
            Plan { forced: plan.forced | edge, ..plan },
            Plan { allowed: plan.allowed - edge, ..plan },
        ] {
            budget.spend()?;
            let Some(choice) = choice.settled() else {
                self.blame_around(edge);
                continue;
            };
            if let Some(path) = self.complete(choice, budget)? {
                return Ok(Some(path));
            }
        }
        Ok(None)
    }

    fn most_urgent(&self, plan: &Plan) -> Option<Edges> {
        let tips = plan.forced.degrees().one | plan.problem.ends();
        let weights = [
            (tips, AT_A_TIP),
            (!plan.allowed.degrees().three, AT_A_CELL_WITH_TWO_EDGES),
            (plan.needed, AT_A_NEEDED_CELL),
        ];
        let through_gaps = plan.allowed.through_gaps();
        (plan.allowed - plan.forced).each().max_by_key(|&edge| {
            let cells = edge.degrees().one;
            let at_cells: u32 =
                weights.iter().map(|(set, weight)| weight * (cells & set).count_ones()).sum();
            let at_gap = if through_gaps & edge == edge { THROUGH_A_GAP } else { 0 };
            self.blame[slot(edge)] * u64::from(1 + at_cells + at_gap)
        })
    }

    fn blame_around(&mut self, edge: Edges) {
        self.blame[slot(edge)] += 2;
        for near in Edges::touching(edge.degrees().one).each() {
            self.blame[slot(near)] += 1;
        }
    }
}

fn slot(edge: Edges) -> usize {
    (u128::from(edge.down) << u64::BITS | u128::from(edge.across)).trailing_zeros() as usize
}
