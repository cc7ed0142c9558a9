//! The result of a run: how much was checked, and what was found.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::Finding;
use crate::solve::OracleAnswer;
use crate::subject::Subject;

/// Called as a run goes on, with the totals so far.
pub type Progress<'a> = &'a (dyn Fn(&Totals) + Sync);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub by_exhaustive: u64,
    /// Mazes that exhaustive search could not finish.
    pub by_frontier: u64,
    /// Pairs of a maze and a T that every subject answered.
    pub cases: u64,
    /// Those of `cases` whose right answer is YES.
    pub yes: u64,
    /// Pairs that some subject gave up on.
    pub over_budget: u64,
    /// The same for each subject that gave up at all.
    pub gave_up: BTreeMap<String, u64>,
}

impl Totals {
    pub fn mazes(&self) -> u64 {
        self.by_exhaustive + self.by_frontier
    }

    pub fn count_maze(&mut self, oracle: OracleAnswer) {
        self.by_exhaustive += u64::from(oracle.by_exhaustive);
        self.by_frontier += u64::from(!oracle.by_exhaustive);
    }

    pub fn add(&mut self, other: &Self) {
        self.by_exhaustive += other.by_exhaustive;
        self.by_frontier += other.by_frontier;
        self.cases += other.cases;
        self.yes += other.yes;
        self.over_budget += other.over_budget;
        other.gave_up.iter().for_each(|(subject, &cases)| self.note_gave_up(subject, cases));
    }

    pub fn note_gave_up(&mut self, subject: &str, cases: u64) {
        if cases > 0 {
            *self.gave_up.entry(subject.to_owned()).or_default() += cases;
        }
    }
}

/// A part of a run that did not fail: a line in a JUnit report.
#[derive(Clone, Debug)]
pub struct Item {
    pub subject: String,
    pub name: String,
    pub status: Status,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Passed,
    /// This many cases went unanswered.
    OverBudget(u64),
    Skipped(String),
}

/// A weakness that is no failure.
#[derive(Clone, Debug)]
pub struct Warning {
    pub kind: &'static str,
    /// What happened, and what to change.
    pub advice: &'static str,
    pub path: Option<PathBuf>,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub totals: Totals,
    pub findings: Vec<Finding>,
    pub warnings: Vec<Warning>,
    pub items: Vec<Item>,
}

impl Report {
    /// Records that `subject` answered all of `totals` rightly, apart from what it gave up on.
    pub fn pass(&mut self, subject: &str, name: &str, totals: &Totals) {
        let item =
            |status: Status| Item { subject: subject.to_owned(), name: name.to_owned(), status };
        let gave_up = totals.gave_up.get(subject).copied().unwrap_or(0);
        if totals.cases + totals.over_budget > gave_up {
            self.items.push(item(Status::Passed));
        }
        if gave_up > 0 {
            self.items.push(item(Status::OverBudget(gave_up)));
        }
    }

    /// The same for each of `subjects` that is not among `failed`.
    pub fn pass_the_rest<'a>(
        &mut self,
        subjects: &[Subject<'_>],
        failed: impl Iterator<Item = &'a str> + Clone,
        name: &str,
        totals: &Totals,
    ) {
        for subject in subjects.iter().map(Subject::name) {
            if !failed.clone().any(|failed| failed == subject) {
                self.pass(subject, name, totals);
            }
        }
    }

    pub fn skip(&mut self, subject: &str, name: &str, why: String) {
        self.items.push(Item {
            subject: subject.to_owned(),
            name: name.to_owned(),
            status: Status::Skipped(why),
        });
    }
}
