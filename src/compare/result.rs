//! What a subject said in one run, or what a file stores, against the right answers.

use std::cmp::Ordering;
use std::time::Duration;

use crate::subject::{Failure, Outcome, Reply, Subject, Verdict};
use crate::support::message::{Message, message};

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
    /// The places of the wrong answers, if each case got just one answer.
    pub misanswered: Vec<usize>,
    /// One for each case.
    pub statuses: Vec<CaseStatus>,
    pub cpu: Duration,
    pub effort: u64,
    pub work: u64,
    /// There were more replies than cases, so a failure's index may not be that of a case.
    has_extra_replies: bool,
}

impl BatchResult {
    pub fn of(subject: &Subject<'_>, expected: &[bool], outcome: &Outcome) -> Self {
        let status = |index: usize| match outcome.replies.get(index) {
            Some(Reply::OverBudget) => CaseStatus::OverBudget,
            Some(_) if outcome.failure.is_none() => CaseStatus::Answered,
            _ => CaseStatus::Unanswered,
        };
        let is_wrong = |&at: &usize| outcome.replies[at].is_wrong_for(expected[at]);
        let failure = compare(expected, outcome);
        let has_every_reply = outcome.failure.is_none() && outcome.replies.len() == expected.len();
        let cases_to_check = if failure.is_some() && has_every_reply { expected.len() } else { 0 };
        Self {
            failure,
            misanswered: (0..cases_to_check).filter(is_wrong).collect(),
            statuses: (0..expected.len()).map(status).collect(),
            cpu: outcome.cpu,
            work: outcome.work,
            effort: subject.effort(expected.len(), outcome),
            has_extra_replies: outcome.replies.len() > expected.len(),
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.failure.as_ref().map(|failure| failure.verdict)
    }

    /// The place of the case that it failed on, if that is known.
    pub fn blamed(&self) -> Option<usize> {
        self.failure.as_ref()?.index.filter(|_| !self.has_extra_replies)
    }

    pub fn has_timed_out(&self) -> bool {
        self.verdict() == Some(Verdict::TimeLimit)
    }

    /// Every case was answered, and rightly.
    pub fn is_pass(&self) -> bool {
        self.failure.is_none() && self.statuses.iter().all(|&status| status == CaseStatus::Answered)
    }
}

/// The most lines of a subject's output that a failure keeps.
const KEPT_LINES: usize = 100;

fn compare(expected: &[bool], outcome: &Outcome) -> Option<Failure> {
    let failure = outcome.failure.clone().or_else(|| wrong_answer(expected, outcome))?;
    let lines = (0..KEPT_LINES).map_while(|index| outcome.text(index));
    Some(Failure {
        got: failure.index.and_then(|index| outcome.text(index)),
        printed: lines.map(|line| line + "\n").collect(),
        stderr: outcome.stderr.clone(),
        ..failure
    })
}

/// Holds an answer file to the oracles.
pub fn check_stored_answers(expected: &[bool], stored: &[bool]) -> Option<Failure> {
    let replies = stored.iter().map(|&yes| Reply::of(yes)).collect();
    let mut failure = compare(expected, &Outcome { replies, ..Outcome::default() })?;
    if stored.is_empty() {
        failure.cause = Some(message!("cause-no-stored-answers"));
    }
    Some(failure)
}

fn wrong_answer(expected: &[bool], outcome: &Outcome) -> Option<Failure> {
    let replies = &outcome.replies;
    let is_wrong = |(reply, &yes): (&Reply, &bool)| reply.is_wrong_for(yes);
    let miscount = miscount(expected.len(), replies);
    let (index, cause) = match replies.iter().zip(expected).position(is_wrong) {
        Some(index) => (index, cause_at(index, outcome, miscount)),
        // The first case without a line is to blame, and for extra lines the last case.
        None => (replies.len().min(expected.len().saturating_sub(1)), Some(miscount?)),
    };
    Some(Failure { index: Some(index), ..Failure::new(Verdict::WrongAnswer, cause) })
}

fn cause_at(index: usize, outcome: &Outcome, miscount: Option<Message>) -> Option<Message> {
    let line = outcome.text(index)?.to_ascii_uppercase();
    match (outcome.replies[index], miscount) {
        (Reply::BadPath(flaw), _) => Some(message!("cause-bad-path", flaw = flaw.to_string())),
        (Reply::Other, _) if line == "YES" || line == "NO" => Some(message!("cause-letter-case")),
        (Reply::Other, Some(count)) => Some(message!("cause-count-and-format", count = count)),
        (Reply::Other, None) => Some(message!("cause-format")),
        (_, miscount) => miscount,
    }
}

/// What is wrong with the number of replies.
fn miscount(case_count: usize, replies: &[Reply]) -> Option<Message> {
    let lines = || message!("count-lines", count = replies.len());
    let cases = || message!("count-cases", count = case_count);
    Some(match replies.len().cmp(&case_count) {
        Ordering::Equal => return None,
        Ordering::Less if replies.is_empty() => message!("cause-no-output"),
        Ordering::Less => message!("cause-missing-lines", lines = lines(), cases = cases()),
        Ordering::Greater => message!("cause-extra-lines", lines = lines(), cases = cases()),
    })
}
