//! Compares what a subject said, or what a file stores, with the right answers.

use std::cmp::Ordering;

use crate::subject::{Failure, Outcome, Reply, Verdict};
use crate::support::message::{Message, message};

/// The most lines of a subject's output that a failure keeps.
const KEPT_LINES: usize = 100;

pub fn compare(expected: &[bool], outcome: &Outcome) -> Option<Failure> {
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
