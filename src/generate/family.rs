//! The ways of laying out walls.

use super::Draws;
use crate::maze::Cell;
use crate::maze::bits::{self, neighbours};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Walls scattered at random
    Uniform,
    /// No walls
    Open,
    /// Passages one cell wide, with a few loops
    Corridors,
    /// Rooms joined by bottlenecks
    Rooms,
    /// Built around a path from S to D
    Planted,
    /// No way from S to D
    Sealed,
    /// One long corridor from S to D, with a few side cells
    Winding,
}

impl Family {
    /// The default mix, with weights.
    pub const MIX: [(Self, u32); 6] = [
        (Self::Uniform, 28),
        (Self::Open, 5),
        (Self::Corridors, 18),
        (Self::Rooms, 20),
        (Self::Planted, 20),
        (Self::Sealed, 9),
    ];

    /// The walls, before any skeleton is laid over them.
    pub(super) fn walls(self, rows: usize, cols: usize, draws: &mut Draws) -> u64 {
        let grid = bits::rectangle(rows, cols);
        match self {
            // The ranges are percentages of walls. Families that add walls of their own get fewer.
            Self::Uniform => draws.scatter(grid, 5..=40),
            Self::Open => 0,
            Self::Corridors => corridors(grid, draws),
            Self::Rooms => partitions(rows, cols, draws) | draws.scatter(grid, 0..=10),
            Self::Planted => draws.scatter(grid, 20..=80),
            Self::Winding => draws.scatter(grid, 85..=100),
            Self::Sealed => draws.scatter(grid, 0..=20),
        }
    }
}

/// Digs a tree of passages, then breaks through a few walls to make loops.
fn corridors(grid: u64, draws: &mut Draws) -> u64 {
    let mut next = draws.cell(grid);
    let (mut open, mut beside_one, mut beside_two) = (0, 0, 0);
    while let Some(cell) = next {
        open |= cell.bit();
        beside_two |= beside_one & neighbours(cell.bit());
        beside_one |= neighbours(cell.bit());
        next = draws.cell(grid & beside_one & !beside_two & !open);
    }
    for _ in 0..draws.within(1..=3) {
        open |= draws.cell(grid & beside_two & !open).map_or(0, Cell::bit);
    }
    grid & !open
}

/// A wall across the grid in one direction or both, with doorways.
fn partitions(rows: usize, cols: usize, draws: &mut Draws) -> u64 {
    let row = draws.pick(1..rows - 1).map(|row| bits::rectangle(1, cols) * Cell::at(row, 0).bit());
    let col = draws.pick(1..cols - 1).map(|col| bits::rectangle(rows, 1) * Cell::at(0, col).bit());
    match row.zip(col) {
        Some((row, col)) if draws.chance(50) => {
            // One doorway in each of the four arms, so that the rooms form a loop.
            let crossing = row & col;
            let arms =
                [row, col].map(|line| [line & (crossing - 1), line & !(crossing - 1) & !crossing]);
            let mut walls = crossing;
            for &arm in arms.as_flattened() {
                walls |= with_doorways(arm, 1, draws);
            }
            walls
        }
        _ => {
            let line = draws.pick(row.into_iter().chain(col)).unwrap_or(0);
            let doorways = draws.within(1..=2);
            with_doorways(line, doorways, draws)
        }
    }
}

/// Doorways may fall on one cell, so there can be fewer than `count`.
fn with_doorways(line: u64, count: u32, draws: &mut Draws) -> u64 {
    let mut walls = line;
    for _ in 0..count {
        walls &= !draws.cell(line).map_or(0, Cell::bit);
    }
    walls
}
