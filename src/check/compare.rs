//! Compares what a subject did with the right answers.

use std::cmp::Ordering;

use crate::subject::{Outcome, Reply, Verdict};
use crate::support::text::counted;

/// The most lines of a subject's output that a failure keeps.
const KEPT_LINES: usize = 100;

#[derive(Clone, Debug)]
pub struct Failure {
    pub verdict: Verdict,
    /// The case to blame, if that is known.
    pub index: Option<usize>,
    /// What the subject said to that case.
    pub got: Option<String>,
    /// What went wrong, where it is more than YES for NO or the reverse.
    pub cause: Option<String>,
    /// The start of its output.
    pub printed: String,
    pub stderr: String,
}

pub fn compare(expected: &[bool], outcome: &Outcome) -> Option<Failure> {
    let (verdict, index, cause) = match &outcome.abort {
        Some(abort) => (abort.verdict, abort.index, Some(abort.cause.clone())),
        None => {
            let (index, cause) = first_wrong(expected, &outcome.replies)?;
            (Verdict::WrongAnswer, Some(index), cause)
        }
    };
    Some(Failure {
        verdict,
        index,
        got: index
            .and_then(|index| outcome.replies.get(index))
            .map(|reply| reply.text().to_owned()),
        cause,
        printed: outcome
            .replies
            .iter()
            .take(KEPT_LINES)
            .flat_map(|reply| [reply.text(), "\n"])
            .collect(),
        stderr: outcome.stderr.clone(),
    })
}

fn is_wrong(reply: &Reply, expected: bool) -> bool {
    !matches!(reply, Reply::GaveUp) && !matches!(reply, Reply::Answer(yes) if *yes == expected)
}

fn first_wrong(expected: &[bool], replies: &[Reply]) -> Option<(usize, Option<String>)> {
    let miscount = || {
        let (lines, cases) = (counted(replies.len(), "line"), counted(expected.len(), "case"));
        match replies.len().cmp(&expected.len()) {
            Ordering::Equal => None,
            Ordering::Less if replies.is_empty() => {
                Some("no output at all: is a freopen still in the code?".to_owned())
            }
            Ordering::Less => Some(format!("missing lines: {lines} for {cases}")),
            Ordering::Greater if matches!(replies[expected.len()..], [Reply::Answer(_)]) => Some(
                format!("extra lines: {lines} for {cases}; is the closing 0 0 0 answered too?"),
            ),
            Ordering::Greater => Some(format!("extra lines: {lines} for {cases}")),
        }
    };
    let Some(index) = replies.iter().zip(expected).position(|(reply, &yes)| is_wrong(reply, yes))
    else {
        return miscount()
            .map(|cause| (replies.len().min(expected.len().saturating_sub(1)), Some(cause)));
    };
    let cause = match &replies[index] {
        Reply::BadPath(flaw) => Some(format!("its path {flaw}")),
        Reply::Other(line) if ["YES", "NO"].iter().any(|word| word.eq_ignore_ascii_case(line)) => {
            Some("letter case: the judge takes only YES and NO, in capitals".to_owned())
        }
        Reply::Other(_) => Some(
            miscount().map_or_else(String::new, |cause| cause + "; ")
                + "each line must be just YES or NO",
        ),
        _ => miscount(),
    };
    Some((index, cause))
}
