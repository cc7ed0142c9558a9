//! Shrinks the cases of a short sequence together, and tries for a single case.
//!
//! Its failure comes from what one case leaves behind for the next. In a shared file nearly
//! everything would fail, so each candidate is run alone.

use std::time::Duration;

use anyhow::Result;

use super::hunt::{answered_cases, child};
use super::minimizer::Minimizer;
use super::probe::{Probe, Trial};
use super::scan::Scanner;
use super::size::{Size, size};
use crate::compare::Batch;
use crate::generate::{Draws, Seed, varied};
use crate::maze::{Case, MIN_SIDE, Maze};
use crate::support::interrupt;

/// A longer file fails for its length, and not for its cases.
const MAX_CASES: usize = 8;
/// The mazes among which a case that fails alone is looked for, and how many failures are tried.
const FRESH_MAZES: usize = 1000;
const TRIED_ALONE: usize = 40;
/// Even a plain search is quick on such mazes.
const MOST_LOOPS: u32 = 9;
/// The search ends after this many candidates with no gain, or for a runner after this long.
const IDLE_CANDIDATES: u32 = 600;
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
        wander(minimizer, &mut draws);
        Ok(())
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
        if maze.loops() <= MOST_LOOPS {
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

/// Moves among failing sequences that have no more cells, keeping any that is smaller.
fn wander(minimizer: &mut Minimizer<'_>, draws: &mut Draws) {
    let mut current = minimizer.best.batch.cases.clone();
    let (mut idle, max_side) = (0, minimizer.options.max_side);
    let is_tiny = |case: &Case| case.maze.area() == MIN_SIDE * MIN_SIDE;
    while idle < IDLE_CANDIDATES
        && current.len() > 1
        && !current.iter().all(is_tiny)
        && !minimizer.is_spent()
    {
        idle += 1;
        let candidate = changed(&current, draws);
        let is_no_larger = size(&candidate).cells() <= size(&current).cells();
        if !is_no_larger || !candidate.iter().all(|case| case.is_within_limits(max_side)) {
            continue;
        }
        if let Trial::Fails(_) = minimizer.test(&candidate) {
            let (new, best): (Size, Size) = (size(&candidate), size(&minimizer.best.batch.cases));
            if new.cells() < best.cells() {
                idle = 0;
            }
            if new < best {
                minimizer.keep(&candidate);
            }
            current = candidate;
        }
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

/// `maze` with a T near that of `parent`, and with the same answer if there is one.
fn with_steps_like(maze: Maze, parent: &Case, draws: &mut Draws) -> Case {
    let wanted =
        answered_cases(parent.maze, Some(parent.steps)).any(|(case, yes)| case == *parent && yes);
    let near: Vec<(Case, bool)> = answered_cases(maze, Some(parent.steps)).collect();
    let alike = near.iter().filter(|&&(case, yes)| {
        yes == wanted && case.has_right_parity() == parent.has_right_parity()
    });
    draws.pick(alike).map_or(Case::new(maze, parent.steps), |&(case, _)| case)
}
