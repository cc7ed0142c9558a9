//! Thousands of cheap cases that have just one or two paths, among paths of other lengths.
//!
//! A fault that loses a path only now and then, such as a memo with a loose key, needs many chances.
//! The mazes are rings of corridors round scattered walls, where many routes meet in one cell.

use std::ops::{Range, RangeInclusive};

use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use super::selector::Selector;
use crate::generate::{Draws, price};
use crate::maze::{Case, Maze, bits};
use crate::solve::frontier;

const MOST_CASES: usize = 3000;
const MOST_PATHS: u64 = 2;
const LEAST_SIDE: u32 = 4;
const WALL_PERCENT: RangeInclusive<u32> = 12..=30;
const LOOPS: RangeInclusive<u32> = 3..=7;
const MAZE_PRICE: u64 = price::BULK_FILE / MOST_CASES as u64;

impl Selector {
    /// The cases of the files with these numbers. The sides must be 4 or more.
    pub(super) fn lone_paths(&mut self, files: Range<usize>) -> Vec<Vec<Case>> {
        let draw = |index: usize| cases(self.max_side, &mut self.draws("lone paths", index as u64));
        let drawn: Vec<Vec<Case>> = files.into_par_iter().map(draw).collect();
        drawn.into_iter().map(|cases| self.claim(cases)).collect()
    }
}

fn cases(max_side: usize, draws: &mut Draws) -> Vec<Case> {
    let mut cases = Vec::new();
    while cases.len() < MOST_CASES {
        let Some(maze) = ringed_maze(max_side, draws) else { continue };
        let (lengths, counts) = (frontier::lengths(&maze), frontier::counts(&maze));
        // The shortest and the longest have files of their own.
        let between = lengths.iter().skip(1).filter(|&steps| Some(steps) != lengths.longest());
        let lone = between.filter(|&steps| counts[steps as usize] <= MOST_PATHS);
        cases.extend(lone.map(|steps| Case::new(maze, steps)));
    }
    cases.truncate(MOST_CASES);
    cases
}

fn ringed_maze(max_side: usize, draws: &mut Draws) -> Option<Maze> {
    let [rows, cols] = [(); 2].map(|()| draws.within(LEAST_SIDE..=max_side as u32) as usize);
    let grid = bits::rectangle(rows, cols);
    let walls = draws.scatter(grid, WALL_PERCENT);
    let maze =
        Maze::new(rows, cols, draws.cell(grid & !walls)?, draws.cell(grid & !walls)?, walls)?;
    (LOOPS.contains(&maze.loops()) && price::of_maze(&maze, MAZE_PRICE).is_some()).then_some(maze)
}
