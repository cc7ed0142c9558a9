//! A walk that goes through a wall.

use super::rule::fit;
use crate::diagnose::survey::Survey;
use crate::diagnose::{Diagnosis, Mistake};
use crate::maze::Case;
use crate::solve::frontier;
use crate::support::message::message;

pub fn diagnose(survey: &Survey) -> Option<Diagnosis> {
    fit(survey, |case: &Case| frontier::lengths(&case.maze.with_walls(0)).contains(case.steps))?;
    let cut_off = survey.those(|sample| sample.said_yes && sample.is_cut_off()).len();
    let evidence = message!("evidence-crosses-walls", cases = cut_off);
    (cut_off > 0)
        .then(|| Diagnosis::new(Mistake::CrossesWalls, message!("mistake-crosses-walls"), evidence))
}
