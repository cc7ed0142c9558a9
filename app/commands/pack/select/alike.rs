//! Runs of cases with the same walls. A memo that is not cleared, or whose key leaves something out,
//! goes wrong only when a later search meets the states of an earlier one.

use tempter::internal::generate::{Draws, price, varied};
use tempter::internal::maze::{Case, Maze};

use super::selector::Selector;
use super::tight::choose_steps;

const RUNS: usize = 100;
const CASES_PER_RUN: usize = 16;
/// Smaller mazes have fewer states, so two searches meet more often.
const MAX_SIDE: usize = 5;
const MAZE_PRICE: u64 = price::BULK_FILE / (RUNS * CASES_PER_RUN) as u64;
/// With fewer, a search ends before it has anything to remember.
const LEAST_LOOPS: u32 = 2;
const SAME_STEPS_PERCENT: u32 = 30;
const MOST_TRIES: usize = 100 * RUNS;

impl Selector {
    pub(super) fn alike(&mut self, index: usize) -> Vec<Case> {
        let (mut draws, mut cases) = (self.draws("alike", index as u64), Vec::new());
        for _ in 0..MOST_TRIES {
            let maze = varied::any_maze(self.max_side.min(MAX_SIDE), &mut draws);
            if cases.len() + CASES_PER_RUN > RUNS * CASES_PER_RUN {
                break;
            }
            if maze.loops() >= LEAST_LOOPS && price::of_maze(&maze, MAZE_PRICE).is_some() {
                let run = run_from(maze, &mut draws);
                cases.extend(self.claim(run));
            }
        }
        cases
    }
}

/// Each case moves S or D, or keeps the maze for another T.
fn run_from(mut maze: Maze, draws: &mut Draws) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for _ in 0..CASES_PER_RUN {
        let cell = draws.cell(maze.reachable() & maze.floor());
        let moved = cell.and_then(|cell| match draws.below(3) {
            0 => maze.with_ends(cell, maze.door_cell()),
            1 => maze.with_ends(maze.start_cell(), cell),
            _ => None,
        });
        maze = moved.unwrap_or(maze);
        let same = cases.last().map(|last| Case::new(maze, last.steps));
        let same = same.filter(|case| case.has_right_parity() && draws.chance(SAME_STEPS_PERCENT));
        cases.extend(same.or_else(|| Some(Case::new(maze, choose_steps(&maze, draws)?))));
    }
    cases
}
