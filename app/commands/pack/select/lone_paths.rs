//! Thousands of cheap cases that have just one or two paths, among paths of other lengths.

use std::ops::{Range, RangeInclusive};

use rayon::prelude::{IntoParallelIterator, ParallelIterator};
use tempter::internal::generate::{Draws, lone_paths, price};
use tempter::internal::maze::Case;
use tempter::internal::solve::frontier;

use super::selector::Selector;

const MOST_CASES: usize = 3000;
const LOOPS: RangeInclusive<u32> = 3..=7;
const MAZE_PRICE: u64 = price::BULK_FILE / MOST_CASES as u64;

impl Selector {
    /// Draws thousands of cheap cases that have just one or two paths, among paths of other lengths.
    /// The sides must be 4 or more.
    pub(super) fn lone_paths(&mut self, files: Range<usize>) -> Vec<Vec<Case>> {
        let draw = |index: usize| cases(self.max_side, &mut self.draws("lone paths", index as u64));
        let drawn: Vec<Vec<Case>> = files.into_par_iter().map(draw).collect();
        drawn.into_iter().map(|cases| self.claim(cases)).collect()
    }
}

fn cases(max_side: usize, draws: &mut Draws) -> Vec<Case> {
    let mut cases = Vec::new();
    while cases.len() < MOST_CASES {
        let maze = lone_paths::ringed_maze(lone_paths::LEAST_SIDE..=max_side, LOOPS, draws);
        let Some(maze) = maze.filter(|maze| price::of_maze(maze, MAZE_PRICE).is_some()) else {
            continue;
        };
        // The longest have files of their own.
        let longest = frontier::lengths(&maze).longest();
        cases.extend(lone_paths::cases(maze).filter(|case| Some(case.steps) != longest));
    }
    cases.truncate(MOST_CASES);
    cases
}
