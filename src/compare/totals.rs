//! Counts how much was checked.

use std::collections::BTreeMap;

use crate::maze::{Cell, Maze, bits};
use crate::solve::OracleAnswer;
use crate::support::message::{Message, message};

/// Where several subjects differ on a case, it counts under the last of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CaseStatus {
    Answered,
    /// The run ended badly, or printed too few lines.
    Unanswered,
    OverBudget,
}

/// A census stores these, so the fields must keep their names.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Totals {
    pub by_exhaustive: u64,
    /// Counts the mazes that exhaustive search could not finish.
    pub by_frontier: u64,
    /// Counts the cases that every subject answered.
    pub cases: u64,
    /// Counts the answered cases whose correct answer is YES.
    pub yes: u64,
    /// Counts the cases that some subject gave up on.
    pub over_budget: u64,
    /// Counts the cases over budget whose correct answer is YES.
    pub yes_over_budget: u64,
    /// Counts the cases over budget, for each subject that has any.
    pub given_up: BTreeMap<String, u64>,
    #[serde(skip)]
    pub sizes: Sizes,
}

/// This is a set of maze sizes. Each size is the bit of its last cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sizes(u64);

impl Sizes {
    pub fn insert(&mut self, maze: &Maze) {
        self.0 |= Cell::at(maze.rows() - 1, maze.cols() - 1).bit();
    }

    /// Returns each size as rows and columns.
    pub fn iter(self) -> impl Iterator<Item = (usize, usize)> + Clone + use<> {
        bits::cells(self.0).map(|last| (last.row() + 1, last.col() + 1))
    }
}

impl Totals {
    pub fn mazes(&self) -> u64 {
        self.by_exhaustive + self.by_frontier
    }

    /// Returns why these totals do not count as a pass, even with no failure.
    pub fn shortfall(&self) -> Option<Message> {
        if self.cases == 0 {
            Some(message!("short-no-answer"))
        } else if self.yes == 0 && self.yes_over_budget > 0 {
            // A subject that only ever said NO would get this far.
            Some(message!("short-no-yes"))
        } else {
            None
        }
    }

    pub fn count_maze(&mut self, oracle: OracleAnswer) {
        self.by_exhaustive += u64::from(oracle.by_exhaustive);
        self.by_frontier += u64::from(!oracle.by_exhaustive);
    }

    /// `yes` is the case's correct answer.
    pub fn count_case(&mut self, status: CaseStatus, yes: bool) {
        let is_answered = status == CaseStatus::Answered;
        let is_over_budget = status == CaseStatus::OverBudget;
        self.cases += u64::from(is_answered);
        self.yes += u64::from(is_answered && yes);
        self.over_budget += u64::from(is_over_budget);
        self.yes_over_budget += u64::from(is_over_budget && yes);
    }

    pub fn count_given_up(&mut self, subject: &str, cases: u64) {
        if cases > 0 {
            *self.given_up.entry(subject.to_owned()).or_default() += cases;
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.by_exhaustive += other.by_exhaustive;
        self.by_frontier += other.by_frontier;
        self.cases += other.cases;
        self.sizes.0 |= other.sizes.0;
        self.yes += other.yes;
        self.over_budget += other.over_budget;
        self.yes_over_budget += other.yes_over_budget;
        for (subject, &cases) in &other.given_up {
            self.count_given_up(subject, cases);
        }
    }
}
