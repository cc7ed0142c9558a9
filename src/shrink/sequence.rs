//! Shrinks the cases of a short sequence together, and tries for a single case.
//!
//! Its failure comes from what one case leaves behind for the next. In a shared file nearly
//! everything would fail, so each candidate is run alone.

use super::breed::{answered_cases, child};
use super::candidates::{areas, size};
use super::shrinker::{Shrinker, Shrunk};
use crate::compare::Batch;
use crate::generate::{Draws, Seed, price, varied};
use crate::maze::{self, Case, MIN_SIDE, Maze};
use crate::solve::Oracles;
use crate::support::{log_error, parallel};

/// A longer file fails for its length, and not for its cases.
const MAX_CASES: usize = 8;
/// A case that fails alone is sought among this many mazes, and this many failures are tried.
const FRESH_MAZES: usize = 1000;
const TRIED_ALONE: usize = 40;
const FRESH_CASES_PER_FILE: usize = 900;
const CASES_PER_FILE: usize = 4000;
/// Every maze of up to this many cells fits in one file.
const LISTED_CELLS: usize = 6;
/// For each size of maze, this many files are cut down to the cases that matter.
const FILES_PER_SIZE: usize = 4;
const CANDIDATES_PER_ROUND: usize = 16;
/// Wandering ends after this many rounds with no gain, for each cell that might still go.
const IDLE_ROUNDS_PER_CELL: usize = 25;
/// The search ends when shrinking as a whole has taken this much effort.
const EFFORT_END: u64 = 10_000_000;

pub fn search(shrinker: &mut Shrinker<'_>) {
    if shrinker.cases().len() > MAX_CASES {
        return;
    }
    let (before, mut draws) = (shrinker.cases().to_vec(), Draws::new(&Seed::new("sequence"), 0));
    shrinker.until(EFFORT_END, |shrinker| {
        try_for_one_case(shrinker, &mut draws);
        try_smaller_mazes(shrinker, &mut draws);
        wander(shrinker, &mut draws);
    });
    if shrinker.cases() != before {
        shrinker.run_passes();
    }
}

/// One mistake can show both with and without earlier cases.
fn try_for_one_case(shrinker: &mut Shrinker<'_>, draws: &mut Draws) {
    let mut fresh: Vec<(Case, bool)> = Vec::new();
    for _ in 0..FRESH_MAZES {
        let maze = varied::any_maze(shrinker.options.max_side, draws);
        if maze.loops() <= price::MAX_CHEAP_LOOPS {
            fresh.extend(answered_cases(maze, None));
        }
    }
    // The cases of one maze must not follow each other, or they would share their leftovers.
    draws.shuffle(&mut fresh);
    let (subject, mut tries_left) = (shrinker.subject.with_short_limit(), TRIED_ALONE);
    for cases in fresh.chunks(FRESH_CASES_PER_FILE) {
        if tries_left == 0 || shrinker.is_spent() {
            return;
        }
        let file: Batch = cases.iter().copied().collect();
        let Some(result) = log_error("trying fresh cases", file.run(&subject)) else { return };
        shrinker.effort += result.effort;
        for &at in result.misanswered.iter().take(tries_left) {
            if shrinker.keep_if_fails(&[file.cases[at]]) {
                return;
            }
            tries_left -= 1;
        }
    }
}

/// A long file of small mazes holds a great many pairs. If it fails, the cases that matter may be
/// smaller than any that edits lead to.
fn try_smaller_mazes(shrinker: &mut Shrinker<'_>, draws: &mut Draws) {
    let max_side = shrinker.options.max_side;
    for area in areas(max_side) {
        let sizes = maze::sizes(max_side).filter(|(rows, cols)| rows * cols <= area);
        for _ in 0..FILES_PER_SIZE {
            let best = size(shrinker.cases());
            let can_be_smaller = area + MIN_SIDE * MIN_SIDE <= best.cells();
            if shrinker.cases().len() == 1 || !can_be_smaller || shrinker.is_spent() {
                return;
            }
            if let Some(needed) = cases_that_matter(shrinker, &file_of(sizes.clone(), draws))
                && size(&needed) < best
            {
                shrinker.keep_if_fails(&needed);
            }
        }
    }
}

fn file_of(sizes: impl Iterator<Item = (usize, usize)> + Clone, draws: &mut Draws) -> Vec<Case> {
    let telling = |maze: Maze| answered_cases(maze, None).map(|(case, _)| case);
    let mut file: Vec<Case> = Vec::new();
    if sizes.clone().all(|(rows, cols)| rows * cols <= LISTED_CELLS) {
        file.extend(sizes.flat_map(|(rows, cols)| Maze::every(rows, cols)).flat_map(telling));
    } else {
        while file.len() < CASES_PER_FILE {
            let (rows, cols) = draws.pick(sizes.clone()).expect("there is a size");
            file.extend(telling(varied::maze(rows, cols, draws)));
        }
    }
    draws.shuffle(&mut file);
    file
}

/// Returns `None` if the file passes. It uses a second shrinker, as its steps are no improvements.
fn cases_that_matter(shrinker: &mut Shrinker<'_>, file: &[Case]) -> Option<Vec<Case>> {
    let (subject, mut ignore) = (shrinker.subject.clone(), |_: &Shrunk| {});
    let mut apart = Shrinker::new(subject, shrinker.best.clone(), shrinker.options, &mut ignore);
    (apart.effort, apart.effort_limit) = (shrinker.effort, shrinker.effort_limit);
    let fails = apart.keep_if_fails(file);
    if fails {
        apart.drop_only();
    }
    shrinker.effort = apart.effort;
    fails.then(|| apart.cases().to_vec())
}

/// Moves at random among failing files that have no more cells, and keeps any that is smaller. Each
/// candidate is run alone, which is slow.
pub fn wander(shrinker: &mut Shrinker<'_>, draws: &mut Draws) {
    let (mut current, mut idle_rounds) = (shrinker.cases().to_vec(), 0);
    let (max_side, verdict) = (shrinker.options.max_side, shrinker.verdict());
    let subject = shrinker.subject.with_short_limit();
    // A maze with a side of 1 can have fewer cells than any that is tried.
    let spare_cells =
        |cases: &[Case]| size(cases).cells().saturating_sub(cases.len() * MIN_SIDE * MIN_SIDE);
    while idle_rounds < IDLE_ROUNDS_PER_CELL * spare_cells(&current) && !shrinker.is_spent() {
        idle_rounds += 1;
        let cells = size(&current).cells();
        let mut candidates: Vec<Vec<Case>> =
            (0..CANDIDATES_PER_ROUND).map(|_| changed(&current, draws)).collect();
        candidates.retain(|cases| {
            *cases != current
                && size(cases).cells() <= cells
                && cases.iter().all(|case| case.is_within_limits(max_side))
        });
        let results = parallel::try_map(shrinker.options.threads, &candidates, |cases| {
            Batch::new(cases, Oracles::QUICK)?.run(&subject)
        });
        let Some(results) = log_error("wandering", results) else { return };
        shrinker.effort += results.iter().map(|result| result.effort).sum::<u64>();
        let tried = candidates.into_iter().zip(results);
        let failing = tried.filter(|(_, result)| result.verdict() == Some(verdict));
        let Some((next, _)) = failing.min_by_key(|(cases, _)| size(cases)) else { continue };
        let is_kept = size(&next) < size(shrinker.cases()) && shrinker.keep_if_fails(&next);
        if is_kept && size(&next).cells() < cells {
            idle_rounds = 0;
        }
        current = next;
    }
}

/// Changes one case, or all of them in the same way, as what they leave behind must still match.
fn changed(cases: &[Case], draws: &mut Draws) -> Vec<Case> {
    let only = draws.chance(50).then(|| draws.below(cases.len() as u32) as usize);
    let change = draws.below(u32::MAX);
    let mut changed = cases.to_vec();
    for (at, case) in changed.iter_mut().enumerate() {
        if only.is_none_or(|only| only == at) {
            let mut same_draws = Draws::new(&Seed::new("change"), change.into());
            *case = with_steps_like(child(case.maze, &mut same_draws), case, &mut same_draws);
        }
    }
    changed
}

/// Returns `maze` with a T near that of `parent`, and with the same answer if possible.
fn with_steps_like(maze: Maze, parent: &Case, draws: &mut Draws) -> Case {
    let wanted =
        answered_cases(parent.maze, Some(parent.steps)).any(|(case, yes)| case == *parent && yes);
    let near: Vec<(Case, bool)> = answered_cases(maze, Some(parent.steps)).collect();
    let alike = near.iter().filter(|&&(case, yes)| {
        yes == wanted && case.has_matching_parity() == parent.has_matching_parity()
    });
    draws.pick(alike).map_or(Case::new(maze, parent.steps), |&(case, _)| case)
}
