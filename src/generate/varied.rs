//! A quick and varied mix of mazes, for hunting faults. Unlike the mix of `gen`, it may change.

use super::skeleton::Skeleton;
use super::{Draws, Family};
use crate::maze::bits::{self, neighbours};
use crate::maze::{Cell, MIN_SIDE, Maze};

#[derive(Clone, Copy)]
enum Style {
    /// Many routes lead to one state, which tests a memo's key.
    NearOpen,
    /// Long shortest paths, which test whatever counts rounds.
    Winding,
    /// A path that must use nearly every open cell, which tests every bound.
    Filled,
    Sealed,
    Walls(Family),
}

const STYLES: [(Style, u32); 7] = [
    (Style::NearOpen, 26),
    (Style::Winding, 8),
    (Style::Filled, 16),
    (Style::Sealed, 3),
    (Style::Walls(Family::Uniform), 23),
    (Style::Walls(Family::Rooms), 16),
    (Style::Walls(Family::Corridors), 8),
];

/// At most one cell in this many of a near-open maze is a wall.
const CELLS_PER_WALL: u32 = 5;
/// Up to this many walls round a path are opened again, so that it is not the only one.
const MOST_OPENED: u32 = 3;

/// Longer sides are likelier, as they have far more mazes.
pub fn any_maze(max_side: usize, draws: &mut Draws) -> Maze {
    let mut side = || {
        let mut draw = || draws.within(MIN_SIDE as u32..=max_side as u32) as usize;
        draw().max(draw())
    };
    let (rows, cols) = (side(), side());
    maze(rows, cols, draws)
}

pub fn maze(rows: usize, cols: usize, draws: &mut Draws) -> Maze {
    loop {
        // A style fails only where its walls leave no room for S and D.
        if let Some(maze) = try_a_style(rows, cols, draws) {
            return maze;
        }
    }
}

fn try_a_style(rows: usize, cols: usize, draws: &mut Draws) -> Option<Maze> {
    let grid = bits::rectangle(rows, cols);
    let (skeleton, walls) = match draws.weighted(STYLES.into_iter())? {
        Style::NearOpen => {
            let count = draws.within(0..=grid.count_ones() / CELLS_PER_WALL);
            (Skeleton::ends(grid, draws)?, draws.cells(grid, count)?)
        }
        Style::Winding => walled_in(Skeleton::winding(grid, draws)?, grid, draws),
        Style::Filled => walled_in(wander(grid, draws)?, grid, draws),
        Style::Sealed => (Skeleton::pocket(grid, draws)?, Family::Sealed.walls(rows, cols, draws)),
        Style::Walls(family) => {
            let walls = family.walls(rows, cols, draws);
            (Skeleton::ends(grid & !walls, draws)?, walls)
        }
    };
    Maze::new(rows, cols, skeleton.start, skeleton.door, walls | skeleton.walls)
}

fn walled_in(path: Skeleton, grid: u64, draws: &mut Draws) -> (Skeleton, u64) {
    let (walls, count) = (grid & !path.open, draws.within(0..=MOST_OPENED));
    (path, walls & !draws.cells(walls, count).unwrap_or(0))
}

/// A path that grows at random from one end until that is stuck, and then from the other.
fn wander(grid: u64, draws: &mut Draws) -> Option<Skeleton> {
    let first = draws.cell(grid)?;
    let (mut ends, mut open): ([Cell; 2], u64) = ([first; 2], first.bit());
    for end in &mut ends {
        while let Some(next) = draws.cell(neighbours(end.bit()) & grid & !open) {
            (*end, open) = (next, open | next.bit());
        }
    }
    Some(Skeleton { start: ends[0], door: ends[1], open, walls: 0 })
}
