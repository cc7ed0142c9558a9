//! The well-known answer: depth-first search with three rules.

use super::{Budget, Search};
use crate::maze::{Case, Cell, Maze, Tile};

/// The order in which a search tries the four directions, as changes of row and column.
pub type Order = [(isize, isize); 4];

/// Up, down, left, right.
pub const USUAL_ORDER: Order = [(-1, 0), (1, 0), (0, -1), (0, 1)];

#[inline(always)]
pub fn search(case: &Case, order: Order, budget: &mut Budget) -> Search {
    // Sound: T steps enter T + 1 different cells, and all of them are open.
    if case.steps >= case.maze.open_count() {
        return Ok(None);
    }
    // Sound: each step changes the distance to D by exactly one, and it must end at zero.
    if !case.has_matching_parity() {
        return Ok(None);
    }
    let mut searcher = Searcher { maze: &case.maze, order, budget };
    let mut path = searcher.enter(case.maze.start_cell(), case.steps, 0)?;
    if let Some(cells) = &mut path {
        cells.reverse();
    }
    Ok(path)
}

struct Searcher<'a> {
    maze: &'a Maze,
    order: Order,
    budget: &'a mut Budget,
}

impl Searcher<'_> {
    /// Finds the rest of the path, from D back to `cell`.
    fn enter(&mut self, cell: Cell, steps_left: u32, visited: u64) -> Search {
        self.budget.spend()?;
        let door = self.maze.door_cell();
        if cell == door {
            return Ok((steps_left == 0).then(|| vec![door]));
        }
        // Sound: a step brings D at most one closer.
        if steps_left < cell.distance(door) {
            return Ok(None);
        }
        for (down, right) in self.order {
            let (row, col) =
                (cell.row().wrapping_add_signed(down), cell.col().wrapping_add_signed(right));
            if self.maze.tile(row, col) == Tile::Wall || visited & Cell::at(row, col).bit() != 0 {
                continue;
            }
            let next = Cell::at(row, col);
            if let Some(mut path) = self.enter(next, steps_left - 1, visited | cell.bit())? {
                path.push(cell);
                return Ok(Some(path));
            }
        }
        Ok(None)
    }
}

/// Returns the nodes that the search visits, up to `budget`.
pub fn nodes(case: &Case, order: Order, budget: Budget) -> u64 {
    let mut left = budget;
    let _ = search(case, order, &mut left);
    budget.0 - left.0
}

/// Sums the nodes over the 24 direction orders, each with its own `budget`.
pub fn nodes_in_all_orders(case: &Case, budget: Budget) -> u64 {
    every_order().into_iter().map(|order| nodes(case, order, budget)).sum()
}

pub fn every_order() -> Vec<Order> {
    orders_starting_with(&[])
}

fn orders_starting_with(start: &[(isize, isize)]) -> Vec<Order> {
    if let Ok(order) = Order::try_from(start) {
        return vec![order];
    }
    let unused = USUAL_ORDER.into_iter().filter(|direction| !start.contains(direction));
    unused.flat_map(|direction| orders_starting_with(&[start, &[direction]].concat())).collect()
}
