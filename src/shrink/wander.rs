//! Moves at random among failing files that have no more cells, and keeps any that is smaller.
//!
//! Each candidate is run alone. That is slow, but where one case disturbs the next nothing else tells.

use anyhow::Result;

use super::hunt::{answered_cases, child};
use super::minimizer::Minimizer;
use super::probe::Probe;
use super::size::size;
use crate::compare::Batch;
use crate::generate::{Draws, Seed};
use crate::maze::{Case, MIN_SIDE, Maze};
use crate::solve::Oracles;
use crate::support::parallel;

const CANDIDATES_PER_ROUND: usize = 16;
/// It ends after this many rounds with no gain, for each cell that might still go.
const IDLE_ROUNDS_PER_CELL: usize = 25;

pub fn wander(minimizer: &mut Minimizer<'_>, draws: &mut Draws) -> Result<()> {
    let (mut current, mut idle_rounds) = (minimizer.best.batch.cases.clone(), 0);
    let (max_side, verdict) = (minimizer.options.max_side, minimizer.best.failure.verdict);
    let subject = minimizer.subject.with_short_limit();
    let spare_cells = |cases: &[Case]| size(cases).cells() - cases.len() * MIN_SIDE * MIN_SIDE;
    while idle_rounds < IDLE_ROUNDS_PER_CELL * spare_cells(&current) && !minimizer.is_spent() {
        idle_rounds += 1;
        let cells = size(&current).cells();
        let mut candidates: Vec<Vec<Case>> =
            (0..CANDIDATES_PER_ROUND).map(|_| changed(&current, draws)).collect();
        candidates.retain(|cases| {
            *cases != current
                && size(cases).cells() <= cells
                && cases.iter().all(|case| case.is_within_limits(max_side))
        });
        let verdicts = parallel::try_map(minimizer.options.threads, &candidates, |cases| {
            Ok(Batch::new(cases, Oracles::QUICK)?.run(&subject)?.verdict())
        })?;
        let failing = candidates.into_iter().zip(verdicts).filter(|&(_, got)| got == Some(verdict));
        let Some(next) = failing.map(|(cases, _)| cases).min_by_key(|cases| size(cases)) else {
            continue;
        };
        if size(&next) < size(&minimizer.best.batch.cases)
            && minimizer.takes(&next)
            && size(&next).cells() < cells
        {
            idle_rounds = 0;
        }
        current = next;
    }
    Ok(())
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
