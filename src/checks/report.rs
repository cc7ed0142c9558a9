//! A report holds the result of a run: how much was checked, and what was found.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::compare::{Judgement, Totals, UndecidedReason};
use crate::corpus::{Finding, FollowUp, Warning, WarningKind};
use crate::subject::{Subject, Verdict};
use crate::support::message::{Message, message};

/// A run calls this as it goes, with the number of mazes so far.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

/// An item is a part of a run that did not fail. It becomes a test case in a JUnit report.
#[derive(Clone, Debug)]
pub struct Item {
    pub subject: String,
    pub name: String,
    pub status: Status,
    pub time: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Passed,
    /// This many cases went unanswered.
    OverBudget(u64),
    Skipped(String),
}

/// Says how many of the branches in the user's code were taken.
#[derive(Clone, Debug, serde::Serialize)]
pub struct BranchCoverage {
    pub branches: usize,
    pub reached: usize,
    /// Lists the source's own lines with a branch that was never taken, if they are known.
    pub unreached_lines: Option<Vec<u32>>,
    /// Lists such lines for every file of the program.
    pub unreached: Vec<FileLines>,
}

/// Some lines of one of a program's files.
#[derive(Clone, Debug, serde::Serialize)]
pub struct FileLines {
    pub file: String,
    pub lines: Vec<u32>,
}

/// Says how an earlier finding of the same program did when it was run again.
#[derive(Clone, Debug)]
pub struct Retested {
    pub path: PathBuf,
    pub passes: bool,
}

/// Holds the CPU time of the slowest file that a whole program passed.
#[derive(Clone, Copy, Debug)]
pub struct Slowest {
    pub cpu: Duration,
    pub limit: Duration,
}

/// Every check fills in `totals` and `findings`. Other fields stay empty if they do not apply.
#[derive(Clone, Debug)]
pub struct Report {
    pub totals: Totals,
    pub findings: Vec<Finding>,
    pub warnings: Vec<Warning>,
    /// Lists the parts of the run that passed, were over budget or were skipped.
    pub items: Vec<Item>,
    pub retested: Vec<Retested>,
    pub slowest: Option<Slowest>,
    /// The program was run one copy at a time, as copies disturbed each other.
    pub copies_interfere: bool,
    /// Holds the branch coverage, which only `fuzz` measures.
    pub coverage: Option<BranchCoverage>,
    /// The finding shows only in a build with the sanitizers.
    pub needs_sanitizers: bool,
    /// This failure was seen once, with no time left to tell whether the subject is to blame.
    pub unconfirmed: Option<Verdict>,
    /// Says why the run does not count as a pass, for a reason that `totals` cannot show.
    pub inconclusive_reason: Option<Message>,
    /// The user's time ran out before the work that was asked for was done.
    pub is_unfinished: bool,
    pub started: Instant,
    /// The next item or finding is timed from this moment.
    part_started: Instant,
}

impl Default for Report {
    fn default() -> Self {
        Self {
            totals: Totals::default(),
            findings: Vec::new(),
            warnings: Vec::new(),
            items: Vec::new(),
            retested: Vec::new(),
            slowest: None,
            copies_interfere: false,
            coverage: None,
            needs_sanitizers: false,
            unconfirmed: None,
            inconclusive_reason: None,
            is_unfinished: false,
            started: Instant::now(),
            part_started: Instant::now(),
        }
    }
}

impl Report {
    /// Times what is recorded next from now.
    pub fn start_part(&mut self) {
        self.part_started = Instant::now();
    }

    /// Records what a judgement says about the run as a whole.
    pub fn note(&mut self, subject: &Subject<'_>, judgement: &Judgement) {
        self.copies_interfere |= subject.copies_interfere();
        if let Some(UndecidedReason::Unconfirmed(verdict)) = judgement.undecided_reason() {
            self.unconfirmed = Some(verdict);
        } else if judgement.failed().is_none() {
            self.note_cpu(subject, judgement.cpu);
        }
    }

    /// Records the CPU time of a file that `subject` has passed.
    pub fn note_cpu(&mut self, subject: &Subject<'_>, cpu: Duration) {
        if subject.is_whole_program() && self.slowest.is_none_or(|slowest| slowest.cpu < cpu) {
            self.slowest = Some(Slowest { cpu, limit: subject.time_limit() });
        }
    }

    pub fn add_finding(&mut self, finding: Finding) {
        self.findings.push(Finding { time: self.part_started.elapsed(), ..finding });
    }

    /// Follows up the failures of each subject.
    pub fn add_findings(
        &mut self,
        subjects: &[Subject<'_>],
        judgements: Vec<Judgement>,
        follow_up: &FollowUp,
    ) {
        for (subject, judgement) in subjects.iter().zip(judgements) {
            self.note(subject, &judgement);
            for failed in judgement.failures() {
                self.add_finding(follow_up.finding(subject, failed));
            }
        }
    }

    /// Records that `subject` answered all of `totals` correctly, apart from what it gave up on.
    pub fn pass(&mut self, subject: &str, name: &str, totals: &Totals) {
        let given_up = totals.given_up.get(subject).copied().unwrap_or(0);
        let gave_up_too_much = given_up > 0 && totals.shortfall().is_some();
        if totals.cases + totals.over_budget > given_up && !gave_up_too_much {
            self.add_item(subject, name, Status::Passed);
        }
        if given_up > 0 {
            self.add_item(subject, name, Status::OverBudget(given_up));
        }
    }

    /// Records a pass of the whole run for each of `subjects` that has no finding.
    pub fn pass_the_rest(&mut self, subjects: &[Subject<'_>], name: &str) {
        for subject in subjects.iter().map(Subject::name) {
            if self.findings.iter().all(|finding| finding.subject != subject) {
                self.pass(subject, name, &self.totals.clone());
            }
        }
    }

    /// Returns why a run that found nothing still does not count as a pass.
    pub fn shortfall(&self) -> Option<Message> {
        // A warning that some input has caused counts as something found.
        let has_an_input = |warning: &Warning| {
            !matches!(warning.kind, WarningKind::Source(_) | WarningKind::Unfinished)
        };
        if !self.findings.is_empty() {
            None
        } else if self.unconfirmed.is_some() {
            self.inconclusive_reason.clone().or(Some(message!("short-unconfirmed")))
        } else if self.warnings.iter().any(has_an_input) {
            None
        } else if self.inconclusive_reason.is_some() {
            self.inconclusive_reason.clone()
        } else if self.totals == Totals::default() && self.items.is_empty() {
            Some(message!("short-no-work"))
        } else {
            self.totals.shortfall()
        }
    }

    pub fn skip(&mut self, subject: &str, name: &str, why: String) {
        self.add_item(subject, name, Status::Skipped(why));
    }

    fn add_item(&mut self, subject: &str, name: &str, status: Status) {
        let time = match status {
            Status::Passed => self.part_started.elapsed(),
            Status::OverBudget(_) | Status::Skipped(_) => Duration::ZERO,
        };
        self.items.push(Item { subject: subject.to_owned(), name: name.to_owned(), status, time });
    }
}
