//! Compares what a subject said, or what a file stores, with the right answers.

use std::cmp::Ordering;

use crate::subject::{Failure, Outcome, Reply, Verdict};
use crate::support::text::counted;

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
        failure.cause = Some("the file holds no answers".to_owned());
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

fn cause_at(index: usize, outcome: &Outcome, miscount: Option<String>) -> Option<String> {
    const FORMAT_RULE: &str = "each line must be just YES or NO";
    let line = outcome.text(index)?.to_ascii_uppercase();
    match (outcome.replies[index], miscount) {
        (Reply::BadPath(flaw), _) => Some(format!("its path {flaw}")),
        (Reply::Other, _) if line == "YES" || line == "NO" => {
            Some("letter case: the judge takes only YES and NO, in capitals".to_owned())
        }
        (Reply::Other, Some(miscount)) => Some(format!("{miscount}; {FORMAT_RULE}")),
        (Reply::Other, None) => Some(FORMAT_RULE.to_owned()),
        (_, miscount) => miscount,
    }
}

/// What is wrong with the number of replies.
fn miscount(cases: usize, replies: &[Reply]) -> Option<String> {
    let counts = || format!("{} for {}", counted(replies.len(), "line"), counted(cases, "case"));
    Some(match replies.len().cmp(&cases) {
        Ordering::Equal => return None,
        Ordering::Less if replies.is_empty() => {
            "no output at all: is a freopen still in the code?".to_owned()
        }
        Ordering::Less => format!("missing lines: {}", counts()),
        Ordering::Greater if matches!(replies[cases..], [Reply::Yes | Reply::No]) => {
            format!("extra lines: {}; is the closing 0 0 0 answered too?", counts())
        }
        Ordering::Greater => format!("extra lines: {}", counts()),
    })
}
