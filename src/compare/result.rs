//! How one subject did on one batch.

use std::time::Duration;

use super::compare;
use crate::subject::{Failure, Outcome, Reply, Verdict};

/// Where several subjects differ on a case, it counts under the last of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CaseStatus {
    Answered,
    /// The run ended badly, or printed too few lines.
    Unanswered,
    OverBudget,
}

#[derive(Clone, Debug)]
pub struct BatchResult {
    pub failure: Option<Failure>,
    /// One for each case.
    pub statuses: Vec<CaseStatus>,
    pub cpu: Duration,
    /// There were more replies than cases, so a failure's index may not be that of a case.
    pub has_extra_replies: bool,
}

impl BatchResult {
    pub fn of(expected: &[bool], outcome: &Outcome) -> Self {
        let status = |index: usize| match outcome.replies.get(index) {
            Some(Reply::OverBudget) => CaseStatus::OverBudget,
            Some(_) if outcome.failure.is_none() => CaseStatus::Answered,
            _ => CaseStatus::Unanswered,
        };
        Self {
            failure: compare(expected, outcome),
            statuses: (0..expected.len()).map(status).collect(),
            cpu: outcome.cpu,
            has_extra_replies: outcome.replies.len() > expected.len(),
        }
    }

    /// For a file that was not run to its end, through no fault of the subject.
    pub fn unfinished(cases: usize, status: CaseStatus) -> Self {
        let statuses = vec![status; cases];
        Self { failure: None, statuses, cpu: Duration::ZERO, has_extra_replies: false }
    }

    /// For a failure that was seen elsewhere, so no case counts.
    pub fn failed(failure: Failure) -> Self {
        Self { failure: Some(failure), ..Self::unfinished(0, CaseStatus::Unanswered) }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.failure.as_ref().map(|failure| failure.verdict)
    }

    pub fn count(&self, wanted: CaseStatus) -> u64 {
        self.statuses.iter().filter(|&&status| status == wanted).count() as u64
    }

    /// Every case was answered, and rightly.
    pub fn is_pass(&self) -> bool {
        self.failure.is_none() && self.statuses.iter().all(|&status| status == CaseStatus::Answered)
    }
}
