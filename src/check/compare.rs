//! Compares what a subject did with the right answers.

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

pub fn is_wrong(reply: &Reply, expected: bool) -> bool {
    !matches!(reply, Reply::GaveUp) && !matches!(reply, Reply::Answer(yes) if *yes == expected)
}

fn first_wrong(expected: &[bool], replies: &[Reply]) -> Option<(usize, Option<String>)> {
    let miscount = || {
        let kind = if replies.len() < expected.len() { "missing" } else { "extra" };
        let (lines, cases) = (counted(replies.len(), "line"), counted(expected.len(), "case"));
        (replies.len() != expected.len())
            .then(|| format!("{kind} lines: it has {lines} for {cases}"))
    };
    let Some(index) = replies.iter().zip(expected).position(|(reply, &yes)| is_wrong(reply, yes))
    else {
        return miscount()
            .map(|cause| (replies.len().min(expected.len().saturating_sub(1)), Some(cause)));
    };
    let cause = match &replies[index] {
        Reply::BadPath(flaw) => Some(format!("its path {flaw}")),
        _ => miscount(),
    };
    Some((index, cause))
}
