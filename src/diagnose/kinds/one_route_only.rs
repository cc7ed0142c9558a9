//! A search that gets to D once: it is breadth first, or it never unmarks a cell.

use rustc_hash::FxHashMap;

use super::rule::MIN_CASES;
use crate::diagnose::survey::{Sample, Survey};
use crate::diagnose::{Diagnosis, Mistake};
use crate::maze::Maze;
use crate::support::message::message;

pub fn diagnose(survey: &Survey) -> Option<Diagnosis> {
    let mut by_maze: FxHashMap<Maze, Vec<Sample>> = FxHashMap::default();
    for sample in survey.those(|sample| sample.is_yes) {
        let same_maze = by_maze.entry(sample.case.maze).or_default();
        if same_maze.iter().all(|earlier| earlier.case != sample.case) {
            same_maze.push(sample);
        }
    }
    let with_a_choice: Vec<&Vec<Sample>> =
        by_maze.values().filter(|samples| samples.len() > 1).collect();
    let yeses = |samples: &[Sample]| samples.iter().filter(|sample| sample.said_yes).count();
    // A rule that forbids every step away from D also leaves one T, but never a longer one.
    let takes_detours = survey
        .samples
        .iter()
        .any(|sample| sample.said_yes && sample.case.steps > sample.case.maze.distance());
    let is_shown = with_a_choice.len() >= MIN_CASES
        && with_a_choice.iter().all(|samples| yeses(samples) <= 1)
        && takes_detours
        && survey.those(Sample::is_wrong_yes).is_empty();
    let evidence = message!("evidence-one-route", mazes = with_a_choice.len());
    is_shown.then(|| Diagnosis::new(Mistake::OneRouteOnly, message!("mistake-one-route"), evidence))
}
