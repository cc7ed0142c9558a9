//! Cases that leave a pruning rule or a memo no slack.
//!
//! A rule that cuts too much loses some paths, and is seen only where it loses all of them.

use std::ops::RangeInclusive;

use tempter::internal::generate::{Draws, price, special, varied};
use tempter::internal::maze::{Case, JUDGE_SIDE, MAX_STEPS, Maze};
use tempter::internal::solve::frontier;

use super::selector::Selector;

/// What one file draws. The cheaper its mazes are, the more it holds.
#[derive(Clone, Copy)]
struct Tier {
    maze_price: u64,
    file_price: u64,
    /// Some rules are used only while many steps are left.
    min_steps: u32,
}

/// The files cycle through these.
const TIERS: [Tier; 6] = [
    Tier { maze_price: 3_000, file_price: price::BULK_FILE, min_steps: 1 },
    Tier { maze_price: 10_000, file_price: price::BULK_FILE, min_steps: 1 },
    Tier { maze_price: 30_000, file_price: price::BULK_FILE, min_steps: 1 },
    Tier { maze_price: 100_000, file_price: price::BULK_FILE, min_steps: 1 },
    Tier { maze_price: 50_000, file_price: price::BULK_FILE, min_steps: 24 },
    Tier { maze_price: 500_000, file_price: price::FAIR_FILE / 4, min_steps: 28 },
];
/// A maze may cost this many times its estimate.
const ESTIMATE_ERROR: u64 = 2;
/// A maze that costs less than one part in this many of its tier's price is left to a cheaper file.
const PRICE_RANGE: u64 = 10;
/// Mazes with long corridors cost next to nothing, and every file takes them.
const LONG_SHORTEST_PATH: u32 = 14;
const MAX_CASES: usize = 900;
const MAX_TRIES: usize = 20_000;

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
    /// Draws cases that are mostly a YES with very few paths, in as open a maze as the price allows.
    pub(super) fn tight(&self, index: usize) -> Vec<Case> {
        let mut draws = self.draws("tight", index as u64);
        let open = Maze::every_open(self.max_side, self.max_side).next();
        let costliest = price::estimate(&open.expect("a grid has placings"));
        let tier = Some(TIERS[index % TIERS.len()]).filter(|_| self.max_side >= JUDGE_SIDE);
        let Tier { maze_price, file_price, min_steps } = tier.unwrap_or(TIERS[0]);
        let max_price = maze_price.min(costliest);
        let (mut cases, mut price_left) = (Vec::new(), file_price);
        for _ in 0..MAX_TRIES {
            if cases.len() >= MAX_CASES || price_left < max_price {
                break;
            }
            let maze = varied::any_maze(self.max_side, &mut draws);
            if maze.open_count() > min_steps
                && is_in_range(&maze, max_price)
                && let Some(steps) = choose_steps(&maze, &mut draws)
                && steps >= min_steps
                && let Some(price) =
                    price::of_maze(&maze, price_left.min(ESTIMATE_ERROR * max_price))
            {
                price_left -= price;
                cases.push(Case::new(maze, steps));
            }
        }
        cases
    }
}

fn is_in_range(maze: &Maze, max_price: u64) -> bool {
    let estimate = price::estimate(maze);
    let is_winding = || frontier::lengths(maze).shortest() >= Some(LONG_SHORTEST_PATH);
    estimate <= max_price && (estimate >= max_price / PRICE_RANGE || is_winding())
}

fn choose_steps(maze: &Maze, draws: &mut Draws) -> Option<u32> {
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
    let cases = maze
        .every_case()
        .filter(|case| case.has_matching_parity() && case.steps < maze.open_count());
    draws.pick(cases).map(|case| case.steps)
}

const LONE_PATH_CASES: usize = 3000;
const LONE_PATH_LOOPS: RangeInclusive<u32> = 3..=7;
const LONE_PATH_PRICE: u64 = price::BULK_FILE / LONE_PATH_CASES as u64;

impl Selector {
    /// Draws thousands of cheap cases that have just one or two paths, among paths of other lengths.
    /// The sides must be 4 or more.
    pub(super) fn lone_paths(&self, index: usize) -> Vec<Case> {
        let (max_side, draws) = (self.max_side, &mut self.draws("lone paths", index as u64));
        let mut cases = Vec::new();
        while cases.len() < LONE_PATH_CASES {
            let maze =
                special::ringed_maze(special::MIN_RINGED_SIDE..=max_side, LONE_PATH_LOOPS, draws);
            let Some(maze) = maze.filter(|maze| price::of_maze(maze, LONE_PATH_PRICE).is_some())
            else {
                continue;
            };
            // The longest have files of their own.
            let longest = frontier::lengths(&maze).longest();
            cases.extend(special::lone_path_cases(maze).filter(|case| Some(case.steps) != longest));
        }
        cases.truncate(LONE_PATH_CASES);
        cases
    }
}

const RUNS: usize = 100;
const CASES_PER_RUN: usize = 16;
/// Smaller mazes have fewer states, so two searches meet more often.
const MAX_RUN_SIDE: usize = 5;
const RUN_MAZE_PRICE: u64 = price::BULK_FILE / (RUNS * CASES_PER_RUN) as u64;
/// With fewer, a search ends before it has anything to remember.
const MIN_LOOPS: u32 = 2;
const SAME_STEPS_PERCENT: u32 = 30;
const MAX_RUN_TRIES: usize = 100 * RUNS;

impl Selector {
    /// Draws runs of cases with the same walls. A memo that is not cleared, or whose key leaves something out,
    /// goes wrong only when a later search meets the states of an earlier one.
    pub(super) fn alike(&mut self, index: usize) -> Vec<Case> {
        let (mut draws, mut cases) = (self.draws("alike", index as u64), Vec::new());
        for _ in 0..MAX_RUN_TRIES {
            let maze = varied::any_maze(self.max_side.min(MAX_RUN_SIDE), &mut draws);
            if cases.len() + CASES_PER_RUN > RUNS * CASES_PER_RUN {
                break;
            }
            if maze.loops() >= MIN_LOOPS && price::of_maze(&maze, RUN_MAZE_PRICE).is_some() {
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
        let same =
            same.filter(|case| case.has_matching_parity() && draws.chance(SAME_STEPS_PERCENT));
        cases.extend(same.or_else(|| Some(Case::new(maze, choose_steps(&maze, draws)?))));
    }
    cases
}
