//! Decides one edge at a time, anywhere in the maze, starting where earlier choices have failed.
//! This reaches a tight spot far from both ends without first trying every way to get there.

use super::edges::Edges;
use super::plan::Plan;
use crate::solve::{Budget, OverBudget};

pub struct Brancher {
    /// For each edge, how much it has had to do with failures. It steers and never prunes.
    blame: [u64; 2 * u64::BITS as usize],
}

impl Default for Brancher {
    fn default() -> Self {
        Self { blame: [1; _] }
    }
}

impl Brancher {
    /// The edges of a path that obeys a settled `plan`.
    ///
    /// With every edge decided, the plan's rules leave one chain from head to tail with the right
    /// number of each colour, which is such a path.
    pub fn complete(
        &mut self,
        plan: Plan,
        budget: &mut Budget,
    ) -> Result<Option<Edges>, OverBudget> {
        let Some(edge) = self.most_pressing(&plan) else { return Ok(Some(plan.forced)) };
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

    fn most_pressing(&self, plan: &Plan) -> Option<Edges> {
        let left = plan.allowed.degrees();
        let tips = plan.forced.degrees().one | plan.problem.ends();
        let cramped = [(!left.three, 2), (!left.four, 1), (tips, 2), (plan.needed, 1)];
        (plan.allowed - plan.forced).each().max_by_key(|&edge| {
            let cells = edge.degrees().one;
            let pressure: u32 =
                cramped.iter().map(|(set, weight)| weight * (cells & set).count_ones()).sum();
            self.blame[slot(edge)] * u64::from(1 + pressure)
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
