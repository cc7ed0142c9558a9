//! Shrinks the cases of a short sequence together, and tries for a single case.
//!
//! Its failure comes from what one case leaves behind for the next. In a shared file nearly
//! everything would fail, so each candidate is run alone.

use std::time::Duration;

use anyhow::Result;

use super::census::areas;
use super::hunt::answered_cases;
use super::minimizer::Minimizer;
use super::passes;
use super::probe::Trial;
use super::scan::Scanner;
use super::size::size;
use super::wander::wander;
use crate::compare::Batch;
use crate::generate::{Draws, Seed, price, varied};
use crate::maze::{self, Case, MIN_SIDE, Maze};
use crate::support::interrupt;

/// A longer file fails for its length, and not for its cases.
const MAX_CASES: usize = 8;
/// The mazes among which a case that fails alone is looked for, and how many failures are tried.
const FRESH_MAZES: usize = 1000;
const TRIED_ALONE: usize = 40;
const CASES_PER_FILE: usize = 4000;
/// Every maze of up to this many cells fits in one file.
const LISTED_CELLS: usize = 6;
/// The files of each size of maze that are cut down to the cases that matter.
const FILES_PER_SIZE: usize = 4;
const RUNNER_TIME: Duration = Duration::from_millis(2500);

pub fn search(minimizer: &mut Minimizer<'_>) {
    if minimizer.best.batch.len() > MAX_CASES {
        return;
    }
    let time = if minimizer.subject.is_runner() { RUNNER_TIME } else { Duration::MAX };
    let deadline = minimizer.started.later_by(time).earlier(minimizer.deadline);
    let (before, mut draws) =
        (minimizer.best.batch.cases.clone(), Draws::new(&Seed::new("sequence"), 0));
    // Whatever ends it early, the best so far stands.
    let _: Result<()> = interrupt::at_deadline(deadline, || {
        try_for_one_case(minimizer, &mut draws)?;
        try_smaller_mazes(minimizer, &mut draws)?;
        wander(minimizer, &mut draws)
    });
    if minimizer.best.batch.cases != before {
        minimizer.shrink();
    }
}

/// One mistake can show both with and without earlier cases.
fn try_for_one_case(minimizer: &mut Minimizer<'_>, draws: &mut Draws) -> Result<()> {
    let mut fresh: Vec<(Case, bool)> = Vec::new();
    for _ in 0..FRESH_MAZES {
        let maze = varied::any_maze(minimizer.options.max_side, draws);
        if maze.loops() <= price::BEARABLE_LOOPS {
            fresh.extend(answered_cases(maze, None));
        }
    }
    // The cases of one maze must not follow each other, or they would share their leftovers.
    draws.shuffle(&mut fresh);
    let scanner = Scanner::new(&minimizer.subject, minimizer.best.failure.verdict);
    let failing = scanner.scan(&Batch::from_iter(fresh))?.failing;
    for &case in failing.iter().take(TRIED_ALONE) {
        if minimizer.takes(&[case]) {
            break;
        }
    }
    Ok(())
}

/// A long file of small mazes holds a great many pairs. If it fails, the cases that matter may be
/// smaller than any that edits lead to.
fn try_smaller_mazes(minimizer: &mut Minimizer<'_>, draws: &mut Draws) -> Result<()> {
    let max_side = minimizer.options.max_side;
    for area in areas(max_side) {
        let sizes = maze::sizes(max_side).filter(|(rows, cols)| rows * cols <= area);
        for _ in 0..FILES_PER_SIZE {
            interrupt::check()?;
            let best = size(&minimizer.best.batch.cases);
            if minimizer.best.batch.len() == 1 || area + MIN_SIDE * MIN_SIDE > best.cells() {
                return Ok(());
            }
            let file = file_of(sizes.clone(), draws);
            if let Some(needed) = cases_that_matter(minimizer, file)
                && size(&needed) < best
            {
                minimizer.takes(&needed);
            }
        }
    }
    Ok(())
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

/// `None` if the file does not fail. The work is done apart, as its steps are no improvements.
fn cases_that_matter(minimizer: &mut Minimizer<'_>, file: Vec<Case>) -> Option<Vec<Case>> {
    let Trial::Fails(_) = minimizer.run_once(&file) else { return None };
    let (subject, best) = (minimizer.subject.clone(), minimizer.best.clone());
    let mut ignore = |_: &_| {};
    Some(passes::drop_only(
        file,
        &mut Minimizer::new(subject, best, minimizer.options, &mut ignore),
    ))
}
