//! Searches that miss paths, or that give one answer to everything.

use anyhow::Result;
use rustc_hash::FxHashMap;
use tempter::internal::corpus::{Diagnosis, Mistake};
use tempter::internal::hdu::word;
use tempter::internal::maze::{Case, Cell, Maze, bits};
use tempter::internal::solve::frontier;
use tempter::internal::support::message::{Message, message};

use crate::diagnose::failed_run::FailedRun;
use crate::diagnose::survey::{MAX_STEPS_ASKED, MIN_CASES, Sample, Survey};
use crate::diagnose::walks::WalkRules;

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
