//! Mistakes in the search. Those that break a rule of the problem and say YES too often come first,
//! and then those that miss paths.

use anyhow::Result;
use rustc_hash::FxHashMap;
use tempter::internal::compare::Batch;
use tempter::internal::corpus::{Diagnosis, Mistake};
use tempter::internal::hdu::word;
use tempter::internal::maze::{Case, Cell, Maze, bits};
use tempter::internal::solve::frontier;
use tempter::internal::support::message::{Message, message};

use super::running::is_lost_in_a_closed_room;
use crate::diagnose::failed_run::{FailedRun, within_walls};
use crate::diagnose::survey::{MAX_STEPS_ASKED, MIN_CASES, Sample, Survey, WalkRules};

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
    let walk_of =
        |case: Case| (case.steps <= MAX_STEPS_ASKED).then(|| rules(reusable, &case).walk(&case))?;
    let diagnosis = Diagnosis::new(Mistake::Revisits, text, evidence).advising(advice);
    Ok(Some(with_a_walk(diagnosis, survey, walk_of)))
}

/// Adds a wrong YES for which `walk_of` finds a walk that breaks the rules.
fn with_a_walk(
    diagnosis: Diagnosis,
    survey: &Survey,
    walk_of: impl Fn(Case) -> Option<Vec<Cell>>,
) -> Diagnosis {
    let has_a_walk = |sample: &Sample| sample.said_yes && walk_of(sample.case).is_some();
    let walk = survey.example(has_a_walk).and_then(|it| Some((it.case, walk_of(it.case)?)));
    Diagnosis { walk, ..diagnosis.shown_by(survey.other_input(has_a_walk)) }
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
        let all_but_start: Reusable = |maze| !maze.start_cell().bit();
        rule = first_fit([all_but_start, Maze::open]);
        // An early arrival has the answers of the last rule, so only an exact fit rules it out.
        let may_arrive_early = !fits(all_but_start, 100) || fits(Maze::open, 100);
        if rule.is_some() && may_arrive_early && !is_lost_in_a_closed_room(run)? {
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
    let with_parity = |case: &Case| case.has_matching_parity() && is_in_time(case);
    let fit = fit(survey, with_parity).or_else(|| fit(survey, is_in_time))?;
    let (wrong, cases) = (survey.matching(Sample::is_wrong_yes).len(), survey.samples.len());
    let evidence = message!("evidence-arrives-early", wrong = wrong, cases = cases);
    let diagnosis =
        Diagnosis::new(Mistake::ArrivesEarly, message!("mistake-arrives-early"), evidence)
            .advising(message!("advice-arrives-early"));
    let shortest_path = |Case { maze, steps, .. }: Case| {
        let shortest = frontier::lengths(&maze).shortest().filter(|&shortest| shortest <= steps)?;
        frontier::path(&Case::new(maze, shortest))
    };
    (fit >= MIN_FIT_PERCENT_FOR_ARRIVING_EARLY)
        .then(|| with_a_walk(diagnosis, survey, shortest_path))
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
    if wrong.is_empty() || !run.is_correct_on(&wrong)? || !run.is_correct_on(&found)? {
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
    let through_walls =
        |case: Case| frontier::path(&Case::new(case.maze.with_walls(0), case.steps));
    (cut_off > 0).then(|| with_a_walk(diagnosis, survey, through_walls))
}

/// Of the cases that have a feature, this many must be lost for it to be named.
const MIN_LOST_PERCENT: usize = 90;

/// Finds a program that gives the same answer to every case.
pub fn one_answer(survey: &Survey) -> Option<Diagnosis> {
    let said_yes = survey.ever_said_yes;
    let wrong = survey.matching(|sample| sample.is_yes != said_yes).len();
    if wrong < MIN_CASES || survey.samples.iter().any(|sample| sample.said_yes != said_yes) {
        return None;
    }
    let (answer, cases) = (word(said_yes), survey.samples.len());
    let evidence = message!("evidence-one-answer", answer = answer, cases = cases, wrong = wrong);
    let diagnosis = if said_yes {
        Diagnosis::new(Mistake::AlwaysYes, message!("mistake-always-yes"), evidence)
    } else {
        Diagnosis::new(Mistake::AlwaysNo, message!("mistake-always-no"), evidence)
    };
    Some(diagnosis.shown_by(survey.other_input(|sample| sample.said_yes == said_yes)))
}

/// Finds a search that gets to D only once: it is breadth first, or it never unmarks a cell.
pub fn one_route_only(survey: &Survey) -> Option<Diagnosis> {
    let mut by_maze: FxHashMap<Maze, Vec<Sample>> = FxHashMap::default();
    for sample in survey.matching(|sample| sample.is_yes) {
        let same_maze = by_maze.entry(sample.case.maze).or_default();
        if same_maze.iter().all(|earlier| earlier.case != sample.case) {
            same_maze.push(sample);
        }
    }
    let with_a_choice: Vec<&Vec<Sample>> =
        by_maze.values().filter(|samples| samples.len() > 1).collect();
    let yeses = |samples: &[Sample]| samples.iter().filter(|sample| sample.said_yes).count();
    // A rule that forbids every step away from D also leaves one T, but never a longer one.
    let detours = survey.matching(|it| it.said_yes && it.case.steps > it.case.maze.distance());
    let is_shown = with_a_choice.len() >= MIN_CASES
        && with_a_choice.iter().all(|samples| yeses(samples) <= 1)
        && !detours.is_empty()
        && survey.matching(Sample::is_wrong_yes).is_empty();
    let evidence = message!("evidence-one-route", mazes = with_a_choice.len());
    let diagnosis = Diagnosis::new(Mistake::OneRouteOnly, message!("mistake-one-route"), evidence)
        .advising(message!("advice-one-route"));
    is_shown.then(|| diagnosis.shown_by(survey.other_input(Sample::is_wrong_no)))
}

/// Something that every path of a case may have to do.
type PathFeature = Box<dyn Fn(&Case) -> bool>;
/// Whether a step from one cell to the next is allowed.
type StepTest = fn(Cell, Cell) -> bool;
type EdgeTest = fn(&Maze, Cell) -> bool;

/// Finds a search that misses paths, and names what those paths share.
pub fn loses_paths(run: &FailedRun<'_>, survey: &Survey) -> Result<Option<Diagnosis>> {
    if !survey.matching(Sample::is_wrong_yes).is_empty() {
        return Ok(None);
    }
    if survey.matching(Sample::is_wrong_no).is_empty() {
        // It takes a larger case than the survey has.
        let Some((case, true)) = run.misanswered() else { return Ok(None) };
        let is_lost_alone = run.observe(&[case])?.answers == [false];
        let evidence = message!("evidence-only-large", cases = survey.samples.len());
        let text = message!("mistake-loses-large-paths");
        return Ok(is_lost_alone.then(|| Diagnosis::new(Mistake::LosesPaths, text, evidence)));
    }
    let in_general = || lost_paths(survey, message!("mistake-loses-paths"), Sample::is_wrong_no);
    Ok(Some(with_a_feature(survey, features()).unwrap_or_else(in_general)))
}

/// Finds a search that says NO wherever every path needs a step in one direction.
pub fn loses_a_direction(survey: &Survey) -> Option<Diagnosis> {
    let other_ways: [(StepTest, Message); 4] = [
        (|from, to| to.row() >= from.row(), message!("way-up")),
        (|from, to| to.row() <= from.row(), message!("way-down")),
        (|from, to| to.col() >= from.col(), message!("way-left")),
        (|from, to| to.col() <= from.col(), message!("way-right")),
    ];
    let feature = |(may_step, way): (StepTest, Message)| {
        let needs_it: PathFeature = Box::new(move |case| {
            case.steps > MAX_STEPS_ASKED || WalkRules { reusable: 0, may_step }.walk(case).is_none()
        });
        (needs_it, message!("mistake-loses-a-direction", way = way))
    };
    with_a_feature(survey, other_ways.map(feature).into())
}

/// Names the first of `features` that the lost paths have, and hardly any others.
fn with_a_feature(survey: &Survey, features: Vec<(PathFeature, Message)>) -> Option<Diagnosis> {
    let lost = survey.matching(Sample::is_wrong_no);
    let is_shared = |feature: &PathFeature| {
        let having = survey.matching(|sample| sample.is_yes && feature(&sample.case)).len();
        lost.len() >= MIN_CASES
            && survey.matching(Sample::is_wrong_yes).is_empty()
            && lost.iter().all(|sample| feature(&sample.case))
            && 100 * lost.len() >= MIN_LOST_PERCENT * having
    };
    let (feature, text) = features.into_iter().find(|(feature, _)| is_shared(feature))?;
    Some(lost_paths(survey, text, |sample| sample.is_yes && feature(&sample.case)))
}

fn features() -> Vec<(PathFeature, Message)> {
    let is_full = |case: &Case| case.steps + 1 == case.maze.open_count();
    let is_straight = |case: &Case| case.steps == case.maze.distance();
    let mut features: Vec<(PathFeature, Message)> = vec![
        (Box::new(is_full), message!("mistake-loses-full-paths")),
        (Box::new(|case| case.steps > case.maze.distance()), message!("mistake-loses-detours")),
        (Box::new(is_straight), message!("mistake-loses-straight-paths")),
    ];
    let edges: [(EdgeTest, Message); 4] = [
        (|_, cell| cell.row() == 0, message!("edge-first-row")),
        (|_, cell| cell.col() == 0, message!("edge-first-column")),
        (|maze, cell| cell.row() + 1 == maze.rows(), message!("edge-last-row")),
        (|maze, cell| cell.col() + 1 == maze.cols(), message!("edge-last-column")),
    ];
    for (is_on_edge, edge) in edges {
        // A bounds test may or may not be put to S itself.
        let text = message!("mistake-loses-an-edge", edge = edge);
        let starts_there = move |case: &Case| is_on_edge(&case.maze, case.maze.start_cell());
        features.push((Box::new(move |case| must_enter(case, is_on_edge)), text.clone()));
        features
            .push((Box::new(move |case| starts_there(case) || must_enter(case, is_on_edge)), text));
    }
    features
}

/// Returns whether every path steps on to the edge.
fn must_enter(Case { maze, steps, .. }: &Case, is_on_edge: EdgeTest) -> bool {
    let edge: u64 =
        bits::cells(maze.grid()).filter(|&cell| is_on_edge(maze, cell)).map(Cell::bit).sum();
    is_on_edge(maze, maze.door_cell())
        || !frontier::lengths(&maze.with_walls(maze.walls() | edge)).contains(*steps)
}

fn lost_paths(survey: &Survey, text: Message, is_example: impl Fn(&Sample) -> bool) -> Diagnosis {
    let (lost, cases) = (survey.matching(Sample::is_wrong_no).len(), survey.samples.len());
    let evidence = message!("evidence-loses-paths", lost = lost, cases = cases);
    Diagnosis::new(Mistake::LosesPaths, text, evidence).shown_by(survey.other_input(is_example))
}
