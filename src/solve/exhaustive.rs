//! The first oracle: try every self-avoiding walk.
//!
//! This file is meant to be checked by eye. It prunes nothing and must never be tuned.

use super::{Budget, OverBudget};
use crate::maze::{Cell, Lengths, MAX_SIDE, Maze, Tile};

/// Calls `visit` with every path from S to D.
pub fn each_path(
    maze: &Maze,
    budget: &mut Budget,
    visit: impl FnMut(&[Cell]),
) -> Result<(), OverBudget> {
    let mut walker = Walker {
        free: [[false; MAX_SIDE + 2]; MAX_SIDE + 2],
        door: maze.door_cell(),
        path: Vec::with_capacity(maze.area()),
        budget,
        visit,
    };
    for row in 0..maze.rows() {
        for col in 0..maze.cols() {
            walker.free[row + 1][col + 1] = maze.tile(row, col) != Tile::Wall;
        }
    }
    let (row, col) = maze.start();
    walker.enter(row + 1, col + 1)
}

/// Returns every feasible T.
pub fn lengths(maze: &Maze, budget: &mut Budget) -> Result<Lengths, OverBudget> {
    let mut lengths = Lengths::default();
    each_path(maze, budget, |path| lengths.insert(path.len() as u32 - 1))?;
    Ok(lengths)
}

struct Walker<'a, Visit> {
    /// The cells that may be entered, inside a border of cells that may not.
    free: [[bool; MAX_SIDE + 2]; MAX_SIDE + 2],
    door: Cell,
    path: Vec<Cell>,
    budget: &'a mut Budget,
    visit: Visit,
}

impl<Visit: FnMut(&[Cell])> Walker<'_, Visit> {
    fn enter(&mut self, row: usize, col: usize) -> Result<(), OverBudget> {
        self.budget.spend()?;
        let cell = Cell::at(row - 1, col - 1);
        self.free[row][col] = false;
        self.path.push(cell);
        if cell == self.door {
            (self.visit)(&self.path);
        } else {
            for (row, col) in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
                if self.free[row][col] {
                    self.enter(row, col)?;
                }
            }
        }
        self.path.pop();
        self.free[row][col] = true;
        Ok(())
    }
}
