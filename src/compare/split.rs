//! Looks for a failure that another one hides.
//!
//! A crash or a time-out loses all of a file's answers. So the file is split, coarsely first,
//! until its parts get through.

use std::collections::VecDeque;

use anyhow::Result;

use super::{Batch, Totals};
use crate::subject::{Failure, Subject, Verdict};
use crate::support::clock::Deadline;
use crate::support::interrupt;

/// More parts would waste runs on a file that has one bad case, and fewer on one that has many.
const PARTS_PER_SPLIT: usize = 4;

/// Some cases of a file, by their places in it.
pub type Part = Vec<usize>;

/// The first part of `batch` that fails with a verdict that `is_wanted`. What the parts check is
/// added to `totals`. An interrupt only ends the search, so it cannot lose the first failure.
pub fn search_parts(
    batch: &Batch,
    subject: &Subject<'_>,
    is_wanted: impl Fn(Verdict) -> bool,
    deadline: Deadline,
    totals: &mut Totals,
) -> Result<Option<(Part, Failure)>> {
    let mut queue = VecDeque::from(split(batch, (0..batch.len()).collect()));
    while let Some(part) = queue.pop_front() {
        let cases = batch.part(part.iter().copied());
        let result = interrupt::at_deadline(deadline, || cases.run_fairly(subject));
        let Some(result) = interrupt::ignore_if_interrupted(result)? else { break };
        totals.add(&cases.totals([(subject, &result)]));
        if !result.is_pass() {
            match result.failure {
                Some(failure) if is_wanted(failure.verdict) => return Ok(Some((part, failure))),
                _ => queue.extend(split(batch, part)),
            }
        }
    }
    Ok(None)
}

fn split(batch: &Batch, mut part: Part) -> Vec<Part> {
    if part.len() <= 1 {
        return Vec::new();
    }
    // What trips up a program tends to go with T and size. Sorted by those, the bad cases fall
    // into few parts.
    part.sort_by_key(|&at| (batch.cases[at].steps, batch.cases[at].maze.area()));
    part.chunks(part.len().div_ceil(PARTS_PER_SPLIT)).map(<[usize]>::to_vec).collect()
}
