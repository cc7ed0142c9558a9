//! Searches that break a rule of the problem, and so say YES too often.

use anyhow::Result;
use tempter::internal::compare::Batch;
use tempter::internal::corpus::{Diagnosis, Mistake};
use tempter::internal::maze::{Case, Maze};
use tempter::internal::solve::frontier;
use tempter::internal::support::message::{Message, message};

use super::slowness::is_lost_in_a_closed_room;
use crate::diagnose::failed_run::{FailedRun, within_walls};
use crate::diagnose::survey::{MAX_STEPS_ASKED, MIN_CASES, Sample, Survey};
use crate::diagnose::walks::WalkRules;

/// A rule for one cell is so narrow that a partial fit is evidence. Another mistake may hide the
/// rest.
const MIN_FIT_PERCENT: usize = 25;
/// Nearly any wrong YES fits the rule for every cell, so the fit must be close.
const MIN_FIT_PERCENT_FOR_EVERY_CELL: usize = 70;
/// Other mistakes fall within this broad rule too, so the fit must be close.
const MIN_FIT_PERCENT_FOR_ARRIVING_EARLY: usize = 60;

/// Measures how well a wrong rule explains the answers: the percentage of YES among the NO cases
/// that it `allows`. A program with no other mistake has 100. Returns `None` unless it allows every
/// wrong YES.
fn fit(survey: &Survey, allows: impl Fn(&Case) -> bool) -> Option<usize> {
    let wrong = survey.matching(Sample::is_wrong_yes);
    if wrong.len() < MIN_CASES || !wrong.iter().all(|sample| allows(&sample.case)) {
        return None;
    }
    let allowed = survey
        .matching(|sample| !sample.is_yes && sample.has_cells_to_spare() && allows(&sample.case));
    let said_yes = allowed.iter().filter(|sample| sample.said_yes).count();
    Some((100 * said_yes).checked_div(allowed.len()).unwrap_or(0))
}

/// The cells of a maze that may be entered again.
type Reusable = fn(&Maze) -> u64;

/// Finds a walk that may enter a cell twice.
pub fn revisits(run: &FailedRun<'_>, survey: &Survey) -> Result<Option<Diagnosis>> {
    let Some((reusable, text, advice)) = rule_that_fits(run, survey)? else { return Ok(None) };
    let wrong = survey.matching(Sample::is_wrong_yes);
    let evidence = message!("evidence-revisits", wrong = wrong.len(), cases = survey.samples.len());
    let walk_of = |case: Case| {
        let is_short = case.steps <= MAX_STEPS_ASKED;
        Some((case, is_short.then(|| rules(reusable, &case).walk(&case))??))
    };
    let has_a_walk = |sample: &Sample| sample.said_yes && walk_of(sample.case).is_some();
    let walk = survey.example(has_a_walk).and_then(|sample| walk_of(sample.case));
    let diagnosis = Diagnosis::new(Mistake::Revisits, text, evidence).advising(advice);
    Ok(Some(Diagnosis { walk, ..diagnosis.shown_by(survey.other_input(has_a_walk)) }))
}

/// Tries the rules from the narrowest to the broadest. S may be marked even if no other cell is.
fn rule_that_fits(
    run: &FailedRun<'_>,
    survey: &Survey,
) -> Result<Option<(Reusable, Message, Message)>> {
    let fits = |reusable: Reusable, min_percent: usize| {
        fit(survey, |case| rules(reusable, case).walk(case).is_some()) >= Some(min_percent)
    };
    let (start, door): (Reusable, Reusable) =
        (|maze| maze.start_cell().bit(), |maze| maze.door_cell().bit());
    if fits(start, MIN_FIT_PERCENT) {
        let advice = message!("advice-revisits-start");
        return Ok(Some((start, message!("mistake-revisits-start"), advice)));
    }
    if fits(door, MIN_FIT_PERCENT) {
        let advice = message!("advice-revisits-door");
        return Ok(Some((door, message!("mistake-revisits-door"), advice)));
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
    Ok(rule.map(|rule| (rule, message!("mistake-revisits"), message!("advice-revisits"))))
}

fn rules(reusable: Reusable, case: &Case) -> WalkRules {
    WalkRules::reusing(reusable(&case.maze))
}

/// Finds a search that says YES wherever D can be reached within T steps.
pub fn arrives_early(survey: &Survey) -> Option<Diagnosis> {
    let is_in_time = |case: &Case| {
        frontier::lengths(&case.maze).shortest().is_some_and(|shortest| shortest <= case.steps)
    };
    let with_parity = |case: &Case| case.has_right_parity() && is_in_time(case);
    let fit = fit(survey, with_parity).or_else(|| fit(survey, is_in_time))?;
    let (wrong, cases) = (survey.matching(Sample::is_wrong_yes).len(), survey.samples.len());
    let evidence = message!("evidence-arrives-early", wrong = wrong, cases = cases);
    let diagnosis =
        Diagnosis::new(Mistake::ArrivesEarly, message!("mistake-arrives-early"), evidence)
            .advising(message!("advice-arrives-early"))
            .shown_by(survey.other_input(|sample| sample.said_yes && is_in_time(&sample.case)));
    (fit >= MIN_FIT_PERCENT_FOR_ARRIVING_EARLY).then_some(diagnosis)
}

/// Finds a search that gives the answer for T + 1 or for T - 1.
pub fn off_by_one(survey: &Survey) -> Option<Diagnosis> {
    let samples = survey.matching(Sample::has_cells_to_spare);
    let is_answer_for = |change: i32, sample: &Sample| {
        let steps = sample.case.steps.saturating_add_signed(change);
        sample.said_yes == frontier::lengths(&sample.case.maze).contains(steps)
    };
    let fits_all =
        |&(change, _): &(i32, &str)| samples.iter().all(|sample| is_answer_for(change, sample));
    let (change, steps) = [(-1, "T - 1"), (1, "T + 1")].into_iter().find(fits_all)?;
    let evidence = message!("evidence-off-by-one", cases = samples.len(), steps = steps);
    (survey.matching(Sample::is_wrong_yes).len() >= MIN_CASES).then(|| {
        Diagnosis::new(Mistake::OffByOne, message!("mistake-off-by-one", steps = steps), evidence)
            .shown_by(survey.other_input(|sample| is_answer_for(change, sample)))
    })
}

/// Finds a walk that goes beyond the edge.
pub fn leaves_the_maze(run: &FailedRun<'_>, survey: &Survey) -> Result<Option<Diagnosis>> {
    // Any mistake that goes with the size would be cured too, but none would find a way to these.
    if survey.matching(|sample| sample.said_yes && sample.is_cut_off()).is_empty() {
        return Ok(None);
    }
    let walled_in = |sample: &Sample| Some((within_walls(sample.case)?, false));
    let wrong: Batch = survey.matching(Sample::is_wrong_yes).iter().filter_map(walled_in).collect();
    // A program that can no longer find any path would pass those too.
    let found = survey.matching(|sample| sample.is_yes && sample.said_yes);
    let found: Batch =
        found.iter().filter_map(walled_in).take(1).map(|(case, _)| (case, true)).collect();
    if wrong.len() == 0 || !run.is_correct_on(&wrong)? || !run.is_correct_on(&found)? {
        return Ok(None);
    }
    let evidence = message!("evidence-walled-in", wrong = wrong.len());
    let diagnosis =
        Diagnosis::new(Mistake::LeavesTheMaze, message!("mistake-leaves-the-maze"), evidence)
            .advising(message!("advice-leaves-the-maze"));
    Ok(Some(diagnosis.shown_by(survey.other_input(Sample::is_wrong_yes))))
}

/// Finds a walk that goes through a wall.
pub fn crosses_walls(survey: &Survey) -> Option<Diagnosis> {
    fit(survey, |case: &Case| frontier::lengths(&case.maze.with_walls(0)).contains(case.steps))?;
    let cut_off = survey.matching(|sample| sample.said_yes && sample.is_cut_off()).len();
    let evidence = message!("evidence-crosses-walls", cases = cut_off);
    let diagnosis =
        Diagnosis::new(Mistake::CrossesWalls, message!("mistake-crosses-walls"), evidence)
            .advising(message!("advice-crosses-walls"));
    (cut_off > 0).then(|| diagnosis.shown_by(survey.other_input(Sample::is_wrong_yes)))
}
