//! Hunts for a smaller failing case where no single edit leads to one.
//!
//! It keeps a pool of failing cases of every size, and breeds from them: most changes keep the
//! size, and some take away a row or a column. So it wanders among the failures of one size until
//! it meets one that can be cropped. Fresh mazes of each smaller size find failures of other kinds.

use std::collections::BTreeMap;

use anyhow::Result;

use super::candidates::DETOUR;
use super::minimizer::Minimizer;
use super::scan::{Scanned, Scanner};
use super::size::is_smaller;
use crate::compare::Batch;
use crate::generate::{Draws, Seed, mutate, varied};
use crate::maze::{self, Case, Maze};
use crate::solve::frontier;
use crate::subject::Verdict;
use crate::support::parallel;

const CASES_PER_SIZE: usize = 200;
/// Each size in turn, from the smallest, is bred from with this chance.
const SIZE_CHANCE_PERCENT: u32 = 35;
const FRESH_PERCENT: u32 = 25;
const CROP_PERCENT: u32 = 45;
/// Of the crops, the share that doubles another line.
const STRETCH_PERCENT: u32 = 20;
const MOST_TWEAKS: u32 = 3;
/// A child is asked about T from this far below its parent's up to one detour above.
const STEPS_BELOW_PARENT: u32 = 6;
/// A longer file would make the pool learn too slowly.
const MAX_FILE_CASES: usize = 6000;

pub struct Hunt {
    /// Failing cases, by their cells and their shorter side.
    pool: BTreeMap<(usize, usize), Vec<Case>>,
    files: u64,
}

impl Hunt {
    pub fn new() -> Self {
        Self { pool: BTreeMap::new(), files: 0 }
    }

    /// Runs one file for each job, and takes the smallest failure. Returns the cases tried.
    pub fn round(&mut self, minimizer: &mut Minimizer<'_>, scanner: &Scanner<'_>) -> Result<u64> {
        let (best, seed) = (minimizer.best.batch.cases[0], Seed::new("hunt"));
        let mut draws = Draws::new(&seed, u64::MAX - self.files);
        self.add(best, &mut draws);
        let target = Target {
            best,
            sizes: smaller_sizes(best, minimizer.options.max_side),
            max_side: minimizer.options.max_side,
            // A crash loses its file, so only cases that would be an improvement are worth that.
            only_smaller: minimizer.best.failure.verdict != Verdict::WrongAnswer,
        };
        let numbers: Vec<u64> = (self.files..).take(minimizer.jobs_per_round()).collect();
        self.files += numbers.len() as u64;
        let cases = scanner.file_cases().min(MAX_FILE_CASES);
        let results: Vec<Scanned> =
            parallel::try_map(minimizer.options.threads, &numbers, |&number| {
                scanner.scan(&self.file(&target, cases, &mut Draws::new(&seed, number)))
            })?;
        let failing: Vec<Case> = results.into_iter().flat_map(|scanned| scanned.failing).collect();
        minimizer.take_smallest(&failing);
        // One that is still smaller failed only after other cases, and would mislead.
        let best = minimizer.best.batch.cases[0];
        for case in failing.into_iter().filter(|case| !is_smaller(case, &best)) {
            self.add(case, &mut draws);
        }
        Ok((cases * numbers.len()) as u64)
    }

    /// In a full pool, fewer open cells win, as they are nearer to fitting a smaller grid.
    fn add(&mut self, case: Case, draws: &mut Draws) {
        let maze = &case.maze;
        let kept = self.pool.entry((maze.area(), maze.rows().min(maze.cols()))).or_default();
        if kept.iter().any(|other| other.maze == *maze) {
            return;
        }
        if kept.len() < CASES_PER_SIZE {
            kept.push(case);
            return;
        }
        let rival = &mut kept[draws.below(CASES_PER_SIZE as u32) as usize];
        if maze.open_count() <= rival.maze.open_count() {
            *rival = case;
        }
    }

    fn file(&self, target: &Target, cases: usize, draws: &mut Draws) -> Batch {
        let mut answered: Vec<(Case, bool)> = Vec::new();
        // Each maze gives several cases, unless hardly any is smaller.
        for _ in 0..cases {
            if answered.len() >= cases {
                break;
            }
            let (maze, parent_steps) = match draws.weighted(target.sizes.iter().copied()) {
                Some((rows, cols)) if draws.chance(FRESH_PERCENT) => {
                    (varied::maze(rows, cols, draws), None)
                }
                _ => {
                    let parent = self.parent(draws).unwrap_or(target.best);
                    (child(parent.maze, draws), Some(parent.steps))
                }
            };
            if maze.longer_side() <= target.max_side {
                let is_wanted = |(case, _): &(Case, bool)| {
                    !target.only_smaller || is_smaller(case, &target.best)
                };
                answered.extend(answered_cases(maze, parent_steps).filter(is_wanted));
            }
        }
        answered.into_iter().collect()
    }

    fn parent(&self, draws: &mut Draws) -> Option<Case> {
        let mut chosen = self.pool.values().next()?;
        for cases in self.pool.values() {
            if draws.chance(SIZE_CHANCE_PERCENT) {
                chosen = cases;
                break;
            }
        }
        Some(chosen[draws.below(chosen.len() as u32) as usize])
    }
}

/// What a round is trying to beat.
struct Target {
    best: Case,
    /// The sizes for fresh mazes, with weights.
    sizes: Vec<((usize, usize), u32)>,
    max_side: usize,
    only_smaller: bool,
}

/// Small sizes and thin ones have few mazes worth trying, so they weigh less.
fn smaller_sizes(best: Case, max_side: usize) -> Vec<((usize, usize), u32)> {
    let smaller = maze::sizes(max_side).filter(|(rows, cols)| rows * cols < best.maze.area());
    smaller.map(|(rows, cols)| ((rows, cols), ((rows - 1) * (cols - 1)).pow(2) as u32)).collect()
}

pub fn child(parent: Maze, draws: &mut Draws) -> Maze {
    let (mut maze, mut least_tweaks) = (parent, 1);
    if draws.chance(CROP_PERCENT)
        && let Some(cropped) = mutate::crop(parent, draws)
    {
        let stretched = draws.chance(STRETCH_PERCENT).then(|| mutate::stretch(cropped, draws));
        (maze, least_tweaks) = (stretched.flatten().unwrap_or(cropped), 0);
    }
    for _ in 0..draws.within(least_tweaks..=MOST_TWEAKS) {
        maze = mutate::tweak(maze, draws);
    }
    maze
}

/// The maze with each T that is worth asking about, and its answer.
pub fn answered_cases(maze: Maze, parent_steps: Option<u32>) -> impl Iterator<Item = (Case, bool)> {
    let lengths = frontier::lengths(&maze);
    let is_wanted = move |case: &Case| {
        let is_telling = case.has_right_parity() && case.steps <= maze.open_count() + 1;
        let Some(parent) = parent_steps else { return is_telling };
        let is_near =
            (parent.saturating_sub(STEPS_BELOW_PARENT)..=parent + DETOUR).contains(&case.steps);
        let is_at_the_limit = lengths
            .longest()
            .is_some_and(|longest| (longest..=longest + DETOUR).contains(&case.steps));
        case.steps == parent || is_telling && (is_near || is_at_the_limit)
    };
    maze.every_case().filter(is_wanted).map(move |case| (case, lengths.contains(case.steps)))
}
