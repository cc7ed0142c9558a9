//! What comes of judging a subject on a file.

use std::time::Duration;
use std::{fmt, slice};

use super::{Batch, BatchResult, CaseStatus, Totals};
use crate::subject::{Failure, Subject, Verdict};

pub struct Judgement {
    pub decision: Decision,
    /// A wrong answer that a crash or a time-out had hidden, if the policy looks for one.
    pub hidden: Option<Box<FailedPart>>,
    /// One for each case.
    pub statuses: Vec<CaseStatus>,
    /// That of the longest run that was believed.
    pub cpu: Duration,
    /// Without that of confirming, which depends on what else was running.
    pub effort: u64,
    /// What a harness counted of the run.
    pub work: u64,
}

pub enum Decision {
    /// Every case was answered, and rightly.
    Passed,
    Failed(Box<FailedPart>),
    Undecided(Doubt),
}

/// Why a subject has neither passed nor failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The file holds no case.
    NoCases,
    /// It gave up on some cases, or timed out where a right program may too.
    OverBudget,
    Interrupted,
    /// It failed once, and an interrupt came before that could be confirmed.
    Unconfirmed(Verdict),
}

/// The cases that a subject failed on. There is at least one.
#[derive(Clone)]
pub struct FailedPart {
    /// Where they are in the file that was judged.
    pub places: Vec<usize>,
    pub batch: Batch,
    /// Its index is within the part.
    pub failure: Failure,
}

impl FailedPart {
    pub fn whole(batch: Batch, failure: Failure) -> Self {
        Self { places: (0..batch.len()).collect(), batch, failure }
    }

    /// For a part of the cases at `places`.
    pub(super) fn move_to(&mut self, places: &[usize]) {
        self.places.iter_mut().for_each(|place| *place = places[*place]);
    }
}

impl Judgement {
    /// For a result that is to be believed.
    pub(super) fn of(batch: &Batch, result: BatchResult) -> Self {
        let is_pass = result.is_pass();
        let BatchResult { failure, statuses, cpu, effort, work, .. } = result;
        let decision = match failure {
            Some(failure) => Decision::Failed(Box::new(FailedPart::whole(batch.clone(), failure))),
            None if is_pass => Decision::Passed,
            None => Decision::Undecided(Doubt::OverBudget),
        };
        Self { decision, hidden: None, statuses, cpu, effort, work }
    }

    pub fn undecided(batch: &Batch, doubt: Doubt) -> Self {
        let status = match doubt {
            Doubt::OverBudget => CaseStatus::OverBudget,
            _ => CaseStatus::Unanswered,
        };
        let (decision, statuses) = (Decision::Undecided(doubt), vec![status; batch.len()]);
        Self { decision, hidden: None, statuses, cpu: Duration::ZERO, effort: 0, work: 0 }
    }

    pub fn has_passed(&self) -> bool {
        matches!(self.decision, Decision::Passed)
    }

    pub fn failed(&self) -> Option<&FailedPart> {
        if let Decision::Failed(part) = &self.decision { Some(part) } else { None }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.failed().map(|part| part.failure.verdict)
    }

    pub fn doubt(&self) -> Option<Doubt> {
        if let Decision::Undecided(doubt) = self.decision { Some(doubt) } else { None }
    }

    pub fn was_interrupted(&self) -> bool {
        matches!(self.doubt(), Some(Doubt::Interrupted | Doubt::Unconfirmed(_)))
    }

    /// The failure that decided it, and then the hidden one.
    pub fn failures(&self) -> Vec<FailedPart> {
        self.failed().into_iter().chain(self.hidden.as_deref()).cloned().collect()
    }

    /// What was checked, where it is the only subject.
    pub fn totals(&self, subject: &Subject<'_>, batch: &Batch) -> Totals {
        Totals::of(batch, slice::from_ref(subject), slice::from_ref(self))
    }
}

impl Totals {
    /// What was checked of `batch`, given each subject's judgement.
    pub fn of(batch: &Batch, subjects: &[Subject<'_>], judgements: &[Judgement]) -> Self {
        let mut totals = batch.judged.clone();
        let mut worst = vec![CaseStatus::Answered; batch.len()];
        for (subject, Judgement { statuses, .. }) in subjects.iter().zip(judgements) {
            if subject.is_frontier() {
                totals.by_frontier = 0;
            }
            let given_up = statuses.iter().filter(|&&status| status == CaseStatus::OverBudget);
            totals.count_given_up(subject.name(), given_up.count() as u64);
            for (worst, &status) in worst.iter_mut().zip(statuses) {
                *worst = status.max(*worst);
            }
        }
        for (status, &yes) in worst.into_iter().zip(&batch.expected) {
            totals.count_case(status, yes);
        }
        totals
    }
}

/// For the log.
impl fmt::Display for Decision {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Passed => write!(out, "passed"),
            Self::Failed(part) => {
                write!(out, "{} on {} of them", part.failure.verdict.code(), part.places.len())
            }
            Self::Undecided(doubt) => write!(out, "undecided, {doubt:?}"),
        }
    }
}
