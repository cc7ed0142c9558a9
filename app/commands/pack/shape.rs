//! What a coach asks of a data set: how many files and cases, and which scored groups.

use std::str::FromStr;

use anyhow::{Result, ensure};
use tempter::internal::maze::{JUDGE_SIDE, MAX_SIDE, MIN_SIDE};
use tempter::internal::support::message::message;

use crate::commands::grade::scoring::FULL_POINTS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Level {
    /// Passes any search in C or C++ that has the parity check
    Fair,
    /// Also times out the three well-known rules
    Hard,
}

/// Written `POINTS:side=N`, `POINTS:fair` or `POINTS:hard`.
#[derive(Clone, Copy, Debug)]
pub struct Subtask {
    points: u32,
    side: Option<usize>,
    level: Level,
}

/// Files that earn their points together.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    pub points: u32,
    pub max_side: usize,
    pub level: Level,
    /// The user set its limits, so even their own files must keep to them.
    pub is_subtask: bool,
    /// The user called it fair, so not even a declared solution may make it hard.
    pub stays_fair: bool,
}

#[derive(Clone, Debug)]
pub struct Shape {
    pub files: Option<usize>,
    /// The limit on the cases in one file.
    pub cases: Option<usize>,
    /// Without subtasks there is just one.
    pub groups: Vec<Group>,
}

impl FromStr for Subtask {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let expected = "expected POINTS:SPEC, such as 30:side=4, 30:fair or 40:hard";
        let (points, spec) = text.split_once(':').ok_or(expected)?;
        let points = points.parse().ok().filter(|points| (1..=FULL_POINTS).contains(points));
        let points = points.ok_or(format!("the points must be from 1 to {FULL_POINTS}"))?;
        let (side, level) = match spec {
            "fair" => (None, Level::Fair),
            "hard" => (None, Level::Hard),
            _ => {
                let side = spec.strip_prefix("side=").ok_or(expected)?.parse().ok();
                let side = side.filter(|side| (MIN_SIDE..=MAX_SIDE).contains(side));
                let side = side.ok_or(format!("the side must be from {MIN_SIDE} to {MAX_SIDE}"))?;
                (Some(side), Level::Fair)
            }
        };
        Ok(Self { points, side, level })
    }
}

impl Group {
    /// Returns a group for each subtask, or else one for all the data, at `level`.
    pub fn of(subtasks: &[Subtask], level: Level, max_side: usize) -> Result<Vec<Self>> {
        let is_subtask = !subtasks.is_empty();
        let whole = [Subtask { points: FULL_POINTS, side: None, level }];
        let subtasks = if subtasks.is_empty() { &whole } else { subtasks };
        let total: u32 = subtasks.iter().map(|subtask| subtask.points).sum();
        let wrong_total = message!("points-do-not-add-up", total = total, full = FULL_POINTS);
        ensure!(total == FULL_POINTS, wrong_total);
        let group = |&Subtask { points, side, level }: &Subtask| {
            let stays_fair = is_subtask && side.is_none() && level == Level::Fair;
            let side = side.unwrap_or(max_side);
            ensure!(side <= max_side, message!("subtask-side-above", side = side, most = max_side));
            let suits_level = level == Level::Fair || side >= JUDGE_SIDE;
            ensure!(suits_level, message!("hard-needs-sides", side = JUDGE_SIDE));
            Ok(Self { points, max_side: side, level, is_subtask, stays_fair })
        };
        subtasks.iter().map(group).collect()
    }
}

impl Shape {
    pub fn new(groups: Vec<Group>, files: Option<usize>, cases: Option<usize>) -> Result<Self> {
        let has_enough = files.is_none_or(|files| files >= groups.len());
        ensure!(has_enough, message!("too-few-files", subtasks = groups.len()));
        Ok(Self { files, cases, groups })
    }

    pub fn max_cases(&self) -> usize {
        self.cases.unwrap_or(usize::MAX)
    }

    pub fn has_subtasks(&self) -> bool {
        self.groups.len() > 1
    }
}
