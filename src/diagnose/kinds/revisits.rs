//! A walk that may enter a cell twice.

use anyhow::Result;

use super::rule::fit;
use crate::diagnose::observe::FailedRun;
use crate::diagnose::survey::{Sample, Survey};
use crate::diagnose::walks::WalkRules;
use crate::diagnose::{Diagnosis, Mistake};
use crate::maze::{Case, Maze};
use crate::support::message::{Message, message};

/// A rule for one cell is so narrow that it may be believed though another mistake loses much of it.
const MIN_FIT_PERCENT: usize = 25;
/// Nearly any wrong YES fits the rule for every cell, so most of that rule must be there.
const MIN_FIT_PERCENT_FOR_EVERY_CELL: usize = 70;
/// S is shut into a small room. It has a few hundred paths, and billions of walks.
const CLOSED_ROOM: &str = "S..X.. ...X.. ...X.. XXXX.. ...... .....D";
const STEPS_IN_CLOSED_ROOM: u32 = 26;

/// The cells of a maze that may be entered again.
type Reusable = fn(&Maze) -> u64;

pub fn diagnose(run: &FailedRun<'_>, survey: &Survey) -> Result<Option<Diagnosis>> {
    let Some((reusable, text)) = rule_that_fits(run, survey)? else { return Ok(None) };
    let wrong = survey.those(Sample::is_wrong_yes);
    let evidence = message!("evidence-revisits", wrong = wrong.len(), cases = survey.samples.len());
    // The first is the failing case, if that is one of them.
    let shown = wrong[0].case;
    let walk = rules(reusable, &shown).walk(&shown).map(|walk| (shown, walk));
    Ok(Some(Diagnosis { walk, ..Diagnosis::new(Mistake::Revisits, text, evidence) }))
}

/// From the narrowest rule to the broadest. S may have been marked even where no other cell is.
fn rule_that_fits(run: &FailedRun<'_>, survey: &Survey) -> Result<Option<(Reusable, Message)>> {
    let fits = |reusable: Reusable, least_percent: usize| {
        fit(survey, |case| rules(reusable, case).walk(case).is_some()) >= Some(least_percent)
    };
    let (start, door): (Reusable, Reusable) =
        (|maze| maze.start_cell().bit(), |maze| maze.door_cell().bit());
    if fits(start, MIN_FIT_PERCENT) {
        return Ok(Some((start, message!("mistake-revisits-start"))));
    }
    if fits(door, MIN_FIT_PERCENT) {
        return Ok(Some((door, message!("mistake-revisits-door"))));
    }
    let first_fit = |rules: [Reusable; 2]| {
        rules.into_iter().find(|&rule| fits(rule, MIN_FIT_PERCENT_FOR_EVERY_CELL))
    };
    let mut rule = first_fit([Maze::floor, |maze| !maze.door_cell().bit()]);
    if rule.is_none() {
        rule = first_fit([|maze| !maze.start_cell().bit(), Maze::open]);
        if rule.is_some() && !is_lost_in_a_closed_room(run)? {
            return Ok(None);
        }
    }
    Ok(rule.map(|rule| (rule, message!("mistake-revisits"))))
}

fn rules(reusable: Reusable, case: &Case) -> WalkRules {
    WalkRules::reusing(reusable(&case.maze))
}

/// A search that marks nothing gives the same answers as one that arrives early. Only its time differs.
pub fn is_lost_in_a_closed_room(run: &FailedRun<'_>) -> Result<bool> {
    let room = Case::new(CLOSED_ROOM.parse().expect("this is a maze"), STEPS_IN_CLOSED_ROOM);
    Ok(run.observe(&[room])?.has_timed_out())
}
