//! Searches with other rules than the problem's, which give the answers that mistakes give.

use tempter::internal::maze::bits::{self, neighbours};
use tempter::internal::maze::{Case, Cell};

#[derive(Clone, Copy)]
pub struct WalkRules {
    /// The cells that may be entered again. A walk goes on from D only if it is among them.
    pub reusable: u64,
    /// Whether a step from one cell to the next is allowed.
    pub may_step: fn(Cell, Cell) -> bool,
}

impl WalkRules {
    pub fn reusing(reusable: u64) -> Self {
        Self { reusable, may_step: |_, _| true }
    }

    /// Returns a walk of T steps from S to D. T must be small.
    pub fn walk(self, case: &Case) -> Option<Vec<Cell>> {
        let mut walk = vec![case.maze.start_cell()];
        (case.has_right_parity() && self.extend(case, &mut walk, case.maze.open())).then_some(walk)
    }

    fn extend(self, case: &Case, walk: &mut Vec<Cell>, free: u64) -> bool {
        let (cell, door) = (walk[walk.len() - 1], case.maze.door_cell());
        let steps_left = case.steps + 1 - walk.len() as u32;
        let must_stop = steps_left == 0 || cell == door && self.reusable & door.bit() == 0;
        if must_stop || steps_left < cell.distance(door) {
            return cell == door && steps_left == 0;
        }
        let free = free & (!cell.bit() | self.reusable);
        for next in
            bits::cells(neighbours(cell.bit()) & free).filter(|&next| (self.may_step)(cell, next))
        {
            walk.push(next);
            if self.extend(case, walk, free) {
                return true;
            }
            walk.pop();
        }
        false
    }
}
