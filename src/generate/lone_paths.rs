//! Cases that have just one or two paths, among many walks that fail.
//!
//! A fault that loses a path only now and then, such as a memo with a loose key, needs many chances.
//! The mazes are rings of corridors round scattered walls, where many routes meet in one cell.

use std::ops::RangeInclusive;

use super::Draws;
use crate::maze::{Case, Maze, bits};
use crate::solve::frontier;

/// A shorter side leaves no room for rings.
pub const LEAST_SIDE: usize = 4;
const MOST_PATHS: u64 = 2;
const WALL_PERCENT: RangeInclusive<u32> = 12..=30;

/// `None` if the draws gave no maze with such a number of `loops`.
pub fn ringed_maze(
    sides: RangeInclusive<usize>,
    loops: RangeInclusive<u32>,
    draws: &mut Draws,
) -> Option<Maze> {
    let mut side = || draws.within(*sides.start() as u32..=*sides.end() as u32) as usize;
    let (rows, cols) = (side(), side());
    let grid = bits::rectangle(rows, cols);
    let walls = draws.scatter(grid, WALL_PERCENT);
    let maze =
        Maze::new(rows, cols, draws.cell(grid & !walls)?, draws.cell(grid & !walls)?, walls)?;
    loops.contains(&maze.loops()).then_some(maze)
}

/// In the order of T. The shortest is left out, as any search finds that.
pub fn cases(maze: Maze) -> impl Iterator<Item = Case> {
    let counts = frontier::counts(&maze);
    let paths = move |case: &Case| counts.get(case.steps as usize).copied().unwrap_or(0);
    let yeses = maze.every_case().filter(move |case| paths(case) > 0);
    yeses.skip(1).filter(move |case| paths(case) <= MOST_PATHS)
}
