//! Cases that leave a pruning rule no slack.
//!
//! A rule that cuts too much loses some paths, and is seen only where it loses all of them. So these
//! are mostly a YES with very few paths, in as open a maze as the price allows.

use std::ops::Range;

use rayon::prelude::{IntoParallelIterator, ParallelIterator};
use tempter::internal::generate::{Draws, price, varied};
use tempter::internal::maze::{Case, JUDGE_SIDE, MAX_STEPS, Maze};
use tempter::internal::solve::frontier;

use super::selector::Selector;

/// What one file draws. The cheaper its mazes are, the more it holds.
#[derive(Clone, Copy)]
struct Tier {
    maze_price: u64,
    file_price: u64,
    /// Some rules are used only while many steps are left.
    least_steps: u32,
}

/// The files cycle through these.
const TIERS: [Tier; 6] = [
    Tier { maze_price: 3_000, file_price: price::BULK_FILE, least_steps: 1 },
    Tier { maze_price: 10_000, file_price: price::BULK_FILE, least_steps: 1 },
    Tier { maze_price: 30_000, file_price: price::BULK_FILE, least_steps: 1 },
    Tier { maze_price: 100_000, file_price: price::BULK_FILE, least_steps: 1 },
    Tier { maze_price: 50_000, file_price: price::BULK_FILE, least_steps: 24 },
    Tier { maze_price: 500_000, file_price: price::FAIR_FILE / 4, least_steps: 28 },
];
/// A maze may cost this many times its estimate.
const ESTIMATE_ERROR: u64 = 2;
/// A maze that costs less than one part in this many of its tier's price is left to a cheaper file.
const PRICE_RANGE: u64 = 10;
/// Mazes with long corridors cost next to nothing, and every file takes them.
const LONG_SHORTEST_PATH: u32 = 14;
const MOST_CASES: usize = 900;
const MOST_TRIES: usize = 20_000;

#[derive(Clone, Copy)]
enum Choice {
    Longest,
    Shortest,
    FewestPaths,
    AnyYes,
    /// A gap, or else just past the longest.
    TooLong,
    TooShort,
}

const CHOICES: [(Choice, u32); 6] = [
    (Choice::Longest, 35),
    (Choice::Shortest, 5),
    (Choice::FewestPaths, 25),
    (Choice::AnyYes, 10),
    (Choice::TooLong, 20),
    (Choice::TooShort, 5),
];

impl Selector {
    /// Draws the files with these numbers.
    pub(super) fn tight(&mut self, files: Range<usize>) -> Vec<Vec<Case>> {
        let drawn: Vec<Vec<Case>> =
            files.into_par_iter().map(|index| self.tight_cases(index)).collect();
        drawn.into_iter().map(|cases| self.claim(cases)).collect()
    }

    fn tight_cases(&self, index: usize) -> Vec<Case> {
        let mut draws = self.draws("tight", index as u64);
        let open = Maze::every_open(self.max_side, self.max_side).next();
        let dearest = price::estimate(&open.expect("a grid has placings"));
        let tier = Some(TIERS[index % TIERS.len()]).filter(|_| self.max_side >= JUDGE_SIDE);
        let Tier { maze_price, file_price, least_steps } = tier.unwrap_or(TIERS[0]);
        let most = maze_price.min(dearest);
        let (mut cases, mut price_left) = (Vec::new(), file_price);
        for _ in 0..MOST_TRIES {
            if cases.len() >= MOST_CASES || price_left < most {
                break;
            }
            let maze = varied::any_maze(self.max_side, &mut draws);
            if maze.open_count() > least_steps
                && is_in_range(&maze, most)
                && let Some(steps) = choose_steps(&maze, &mut draws)
                && steps >= least_steps
                && let Some(price) = price::of_maze(&maze, price_left.min(ESTIMATE_ERROR * most))
            {
                price_left -= price;
                cases.push(Case::new(maze, steps));
            }
        }
        cases
    }
}

fn is_in_range(maze: &Maze, most: u64) -> bool {
    let estimate = price::estimate(maze);
    let is_winding = || frontier::lengths(maze).shortest() >= Some(LONG_SHORTEST_PATH);
    estimate <= most && (estimate >= most / PRICE_RANGE || is_winding())
}

pub fn choose_steps(maze: &Maze, draws: &mut Draws) -> Option<u32> {
    let lengths = frontier::lengths(maze);
    let Some((shortest, longest)) = lengths.shortest().zip(lengths.longest()) else {
        return plausible_steps(maze, draws);
    };
    let steps = match draws.weighted(CHOICES.into_iter())? {
        Choice::Longest => longest,
        Choice::Shortest => shortest,
        Choice::FewestPaths => {
            let counts = frontier::counts(maze);
            let longer = lengths.iter().rev().filter(|&steps| steps > shortest);
            longer.min_by_key(|&steps| counts[steps as usize]).unwrap_or(shortest)
        }
        Choice::AnyYes => draws.pick(lengths.iter())?,
        Choice::TooLong => draws.pick(lengths.gaps()).unwrap_or(longest + 2),
        Choice::TooShort => shortest.checked_sub(2).filter(|&steps| steps > 0).unwrap_or(shortest),
    };
    (steps <= MAX_STEPS).then_some(steps)
}

/// Draws a T that neither parity nor the count of cells rules out, for a maze whose door is cut off.
fn plausible_steps(maze: &Maze, draws: &mut Draws) -> Option<u32> {
    let cases =
        maze.every_case().filter(|case| case.has_right_parity() && case.steps < maze.open_count());
    draws.pick(cases).map(|case| case.steps)
}
