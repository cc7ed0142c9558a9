//! A walk that goes beyond the edge.

use anyhow::Result;

use crate::compare::Batch;
use crate::diagnose::observe::FailedRun;
use crate::diagnose::survey::{Sample, Survey};
use crate::diagnose::{Diagnosis, Mistake};
use crate::maze::{Case, JUDGE_SIDE};
use crate::support::message::message;

/// A wall on each side.
const BORDER: usize = 2;

pub fn diagnose(run: &FailedRun<'_>, survey: &Survey) -> Result<Option<Diagnosis>> {
    // Any mistake that goes with the size would be cured too, but none would find a way to these.
    if survey.those(|sample| sample.said_yes && sample.is_cut_off()).is_empty() {
        return Ok(None);
    }
    let walled_in = |sample: &Sample| {
        let Case { maze, steps } = sample.case;
        let larger = maze.inside(maze.rows() + BORDER, maze.cols() + BORDER, (1, 1))?;
        (larger.longer_side() <= JUDGE_SIDE).then(|| (Case::new(larger, steps), false))
    };
    let wrong: Batch = survey.those(Sample::is_wrong_yes).iter().filter_map(walled_in).collect();
    // A program that can no longer find any path would pass those too.
    let found = survey.those(|sample| sample.is_yes && sample.said_yes);
    let found: Batch =
        found.iter().filter_map(walled_in).take(1).map(|(case, _)| (case, true)).collect();
    if wrong.len() == 0 || !run.is_right_on(&wrong)? || !run.is_right_on(&found)? {
        return Ok(None);
    }
    let evidence = message!("evidence-walled-in", wrong = wrong.len());
    Ok(Some(Diagnosis::new(Mistake::LeavesTheMaze, message!("mistake-leaves-the-maze"), evidence)))
}
