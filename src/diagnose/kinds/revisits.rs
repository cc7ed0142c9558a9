//! A walk that may enter a cell twice.

use anyhow::Result;

use super::rule::fit;
use crate::diagnose::observe::FailedRun;
use crate::diagnose::survey::{Sample, Survey};
use crate::diagnose::walks::WalkRules;
use crate::diagnose::{Diagnosis, Mistake};
use crate::maze::{Case, Maze};
use crate::solve::frontier;
use crate::support::message::{Message, message};

/// A rule for one cell is so narrow that it may be believed though another mistake loses much of it.
const MIN_FIT_PERCENT: usize = 25;
/// S is shut into a small room. It has a few hundred paths, and billions of walks.
const CLOSED_ROOM: &str = "S..X.. ...X.. ...X.. XXXX.. ...... .....D";
const STEPS_IN_CLOSED_ROOM: u32 = 26;

/// The cells of a maze that may be entered again.
type Reusable = fn(&Maze) -> u64;

pub fn diagnose(run: &FailedRun<'_>, survey: &Survey) -> Result<Option<Diagnosis>> {
    let fit_of =
        |reusable: Reusable| fit(survey, |case| rules(reusable, case).walk(case).is_some());
    let (start, door): (Reusable, Reusable) =
        (|maze| maze.start_cell().bit(), |maze| maze.door_cell().bit());
    let (all_but_door, all): (Reusable, Reusable) = (|maze| !maze.door_cell().bit(), Maze::open);
    // Taking any T between the shortest and the longest path is another mistake.
    let is_past_longest =
        |sample: &Sample| frontier::lengths(&sample.case.maze).longest() < Some(sample.case.steps);

    let (reusable, text): (Reusable, Message) = if fit_of(start) >= Some(MIN_FIT_PERCENT) {
        (start, message!("mistake-revisits-start"))
    } else if fit_of(door) >= Some(MIN_FIT_PERCENT) {
        (door, message!("mistake-revisits-door"))
    } else if fit_of(all_but_door).is_some()
        && survey.those(Sample::is_wrong_yes).iter().any(is_past_longest)
    {
        (all_but_door, message!("mistake-revisits"))
    } else if fit_of(all).is_some() && is_lost_in_a_closed_room(run)? {
        (all, message!("mistake-revisits"))
    } else {
        return Ok(None);
    };
    let wrong = survey.those(Sample::is_wrong_yes);
    let evidence = message!("evidence-revisits", wrong = wrong.len(), cases = survey.samples.len());
    // The first is the failing case, if that is one of them.
    let shown = wrong[0].case;
    let walk = rules(reusable, &shown).walk(&shown).map(|walk| (shown, walk));
    Ok(Some(Diagnosis { walk, ..Diagnosis::new(Mistake::Revisits, text, evidence) }))
}

fn rules(reusable: Reusable, case: &Case) -> WalkRules {
    WalkRules::reusing(reusable(&case.maze))
}

/// A search that marks nothing gives the same answers as one that arrives early. Only its time differs.
pub fn is_lost_in_a_closed_room(run: &FailedRun<'_>) -> Result<bool> {
    let room = Case::new(CLOSED_ROOM.parse().expect("this is a maze"), STEPS_IN_CLOSED_ROOM);
    Ok(run.observe(&[room])?.has_timed_out())
}
