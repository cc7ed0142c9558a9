//! Files of generated mazes, each maze with the values of T that tell most about a program.

use std::ops::Range;

use anyhow::Result;
use tempter::internal::checks::Scope;
use tempter::internal::compare::Batch;
use tempter::internal::generate::{Draws, Seed, price, varied};
use tempter::internal::maze::{Case, Lengths, MAX_STEPS, Maze};
use tempter::internal::solve::Oracles;

/// The campaign numbers its random streams down from here, so they never overlap those of `gen`.
pub const LAST_STREAM: u64 = u64::MAX;

/// This many generated files come before the costly fixed ones.
pub const EARLY_FILES: u64 = 8;
const MAZES_PER_EARLY_FILE: u64 = 128;
/// Later files take these sizes in rotation. With fewer mazes in a file, each may cost more.
const MAZES_PER_LATER_FILE: [u64; 6] = [128, 128, 16, 128, 128, 2];

/// The mazes of one file share this price. The rest of a cheap file's price pays for reading it.
const FILE_PRICE: u64 = 2_000_000;
/// Each maze comes as it is drawn, and transposed with S and D exchanged. To a program those are
/// two searches, and the oracles answer both at once.
const FORMS: u64 = 2;
/// No form of a maze gets more than a file's price divided by this.
const MIN_SHARES: u64 = 4;
/// A maze must be cheap enough to be asked about this many times.
const MIN_CASES_PER_MAZE: u64 = 4;
/// This share of the later files is near-open. Plain mazes expose other bugs, so they keep the
/// rest.
const NEAR_OPEN_FILES_PERCENT: u32 = 40;
/// No program is expected to take a longer file.
pub const MAX_CASES: u64 = 3000;

/// What a file's mazes may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PriceClass {
    /// Walls are added until a search with only the parity check is quick.
    Cheap,
    /// The mazes stay as they are drawn, and some are near-open.
    Any,
}

/// One of the files that a seed fixes.
#[derive(Clone, Debug)]
pub struct MazeFile {
    /// The indices of its mazes.
    pub mazes: Range<u64>,
    pub price_class: PriceClass,
}

impl MazeFile {
    /// Returns `None` if its mazes would start past the count.
    pub fn numbered(number: u64, scope: &Scope) -> Option<Self> {
        let mazes = first_maze(number)..first_maze(number.saturating_add(1)).min(scope.end());
        if mazes.is_empty() {
            return None;
        }
        let (_, drew_near_open) = draws_for_file(&scope.seed, mazes.start);
        let is_near_open = drew_near_open && number >= EARLY_FILES;
        Some(Self {
            mazes,
            price_class: if is_near_open { PriceClass::Any } else { PriceClass::Cheap },
        })
    }

    pub fn maze_count(&self) -> u64 {
        self.mazes.end - self.mazes.start
    }

    pub fn batch(&self, scope: &Scope) -> Result<Batch> {
        let (mut draws, _) = draws_for_file(&scope.seed, self.mazes.start);
        let draw = |draws: &mut Draws| varied::any_maze(scope.max_side, draws);
        file(self.maze_count(), draw, self.price_class, scope.oracles, &mut draws)
    }
}

fn first_maze(file: u64) -> u64 {
    let early = file.min(EARLY_FILES);
    let files_per_round = MAZES_PER_LATER_FILE.len() as u64;
    let (rounds, rest) = ((file - early) / files_per_round, (file - early) % files_per_round);
    let in_rounds = rounds.saturating_mul(MAZES_PER_LATER_FILE.iter().sum());
    let in_rest: u64 = MAZES_PER_LATER_FILE[..rest as usize].iter().sum();
    in_rounds.saturating_add(early * MAZES_PER_EARLY_FILE + in_rest)
}

/// Returns the draws for the file that starts with maze `first`, and whether they make it
/// near-open.
fn draws_for_file(seed: &Seed, first: u64) -> (Draws, bool) {
    let mut draws = Draws::new(seed, LAST_STREAM - 1 - first);
    let is_near_open = draws.chance(NEAR_OPEN_FILES_PERCENT);
    (draws, is_near_open)
}

/// Returns a shuffled file of `count` mazes, each with as many cases as its share of the price
/// allows.
pub fn file(
    count: u64,
    draw_maze: impl Fn(&mut Draws) -> Maze,
    price_class: PriceClass,
    oracles: Oracles,
    draws: &mut Draws,
) -> Result<Batch> {
    let shares = (FORMS * count).max(MIN_SHARES);
    let share = if price_class == PriceClass::Any { u64::MAX } else { FILE_PRICE / shares };
    let (mut batch, mut step_counts) = (Batch::default(), Vec::new());
    for mazes_left in (1..=count).rev() {
        let (maze, price) = affordable(draw_maze(draws), share / MIN_CASES_PER_MAZE, draws);
        let oracle = oracles.sparing(price).answer(&maze)?;
        // Small mazes have few telling T, and leave their room to the others.
        let room = (MAX_CASES - batch.len() as u64) / FORMS;
        let limit = (share / price).min(room - MIN_CASES_PER_MAZE * (mazes_left - 1));
        telling_steps(&maze, oracle.lengths, limit as usize, draws, &mut step_counts);
        let forms: [Maze; FORMS as usize] = [maze, maze.reversed().transposed()];
        let cases = step_counts.iter().flat_map(|&steps| forms.map(|form| Case::new(form, steps)));
        batch.add_maze(cases, oracle);
    }
    batch.shuffle(draws);
    Ok(batch)
}

/// Sets `step_counts` to up to `limit` values of T: those that could be YES or just miss, and then one of
/// any kind.
fn telling_steps(
    maze: &Maze,
    lengths: Lengths,
    limit: usize,
    draws: &mut Draws,
    step_counts: &mut Vec<u32>,
) {
    let min_steps = if maze.distance() % 2 == 1 { 1 } else { 2 };
    step_counts.clear();
    step_counts.extend((min_steps..=maze.open_count() + 1).step_by(2));
    if step_counts.len() >= limit {
        draws.shuffle(step_counts);
        // Pruning rules err most at the longest path and just past it, so those two come first.
        let is_at_the_limit = |steps: u32| {
            lengths.longest().is_some_and(|longest| steps == longest || steps == longest + 2)
        };
        step_counts.sort_by_key(|&steps| !is_at_the_limit(steps));
        step_counts.truncate(limit - 1);
    }
    step_counts.retain(|&steps| steps <= MAX_STEPS);
    step_counts.push(draws.within(1..=MAX_STEPS));
}

/// Adds walls until the maze seems to cost at most `cap`, and returns it with that price.
fn affordable(mut maze: Maze, cap: u64, draws: &mut Draws) -> (Maze, u64) {
    loop {
        // Where walls cut D off, the two forms have different rooms to search.
        let price = price::estimate(&maze).max(price::estimate(&maze.reversed()));
        if price <= cap {
            return (maze, price);
        }
        maze = maze.with_walls(maze.walls() | draws.cells(maze.floor(), 1).unwrap_or(0));
    }
}
