//! Puts one file of a census to the subjects.

use anyhow::Result;

use crate::compare::{Batch, BatchResult, Totals, run_until_failure};
use crate::maze::{Lengths, MAX_STEPS, Maze};
use crate::subject::{Outcome, Reply, Subject, Verdict};
use crate::support::interrupt;

/// A file that times out may only be long, so it is run again in this many parts.
const PARTS_AFTER_TIME_OUT: usize = 16;

/// A file that some subject failed, with each subject's result.
pub struct Mismatch {
    pub batch: Batch,
    pub results: Vec<BatchResult>,
}

/// Runs each maze with every T, and adds what was checked to `totals`.
pub fn check(
    subjects: &[Subject<'_>],
    mazes: &[Maze],
    lengths: &[Lengths],
    totals: &mut Totals,
) -> Result<Option<Mismatch>> {
    let outcomes: Vec<Outcome> =
        subjects.iter().map(|subject| subject.run_every_t(mazes)).collect::<Result<_>>()?;
    if outcomes.iter().all(|outcome| is_right(outcome, lengths)) {
        totals.by_exhaustive += mazes.len() as u64;
        totals.cases += mazes.len() as u64 * u64::from(MAX_STEPS);
        totals.yes += lengths.iter().map(|lengths| lengths.count()).sum::<u64>();
        return Ok(None);
    }
    if let ([runner], [Outcome { failure: Some(failure), .. }]) = (subjects, &outcomes[..])
        && failure.verdict == Verdict::TimeLimit
    {
        return check_after_time_out(runner, mazes, lengths, totals);
    }
    // What was seen is the failure. A second run might not show it.
    let batch = with_every_t(mazes, lengths);
    let results: Vec<BatchResult> =
        outcomes.iter().map(|outcome| BatchResult::of(&batch.expected, outcome)).collect();
    totals.add(&batch.totals(subjects.iter().zip(&results)));
    let has_failed = results.iter().any(|result| result.failure.is_some());
    Ok(has_failed.then_some(Mismatch { batch, results }))
}

fn check_after_time_out(
    runner: &Subject<'_>,
    mazes: &[Maze],
    lengths: &[Lengths],
    totals: &mut Totals,
) -> Result<Option<Mismatch>> {
    if mazes.len() > 1 {
        let size = mazes.len().div_ceil(PARTS_AFTER_TIME_OUT);
        for (mazes, lengths) in mazes.chunks(size).zip(lengths.chunks(size)) {
            if let Some(mismatch) = check(std::slice::from_ref(runner), mazes, lengths, totals)? {
                return Ok(Some(mismatch));
            }
        }
        return Ok(None);
    }
    let batch = with_every_t(mazes, lengths);
    let (result, failure) = run_until_failure(&batch, runner)?;
    interrupt::check()?;
    totals.add(&batch.totals([(runner, &result)]));
    Ok(failure.map(|(part, failure)| Mismatch {
        batch: batch.part(part),
        results: vec![BatchResult::failed(failure)],
    }))
}

/// Whether `outcome` is just the right answers for each maze and every T.
fn is_right(outcome: &Outcome, lengths: &[Lengths]) -> bool {
    let (by_maze, rest) = outcome.replies.as_chunks::<{ MAX_STEPS as usize }>();
    // Nearly all replies are NO, and counting them is much quicker than comparing each.
    let is_right = |(replies, lengths): (&[Reply; MAX_STEPS as usize], &Lengths)| {
        let noes: u8 = replies.iter().map(|reply| u8::from(matches!(reply, Reply::No))).sum();
        u64::from(noes) + lengths.count() == u64::from(MAX_STEPS)
            && lengths.iter().all(|steps| replies[steps as usize - 1] == Reply::Yes)
    };
    outcome.failure.is_none()
        && rest.is_empty()
        && by_maze.len() == lengths.len()
        && by_maze.iter().zip(lengths).all(is_right)
}

fn with_every_t(mazes: &[Maze], lengths: &[Lengths]) -> Batch {
    let answered = mazes.iter().zip(lengths).flat_map(|(maze, lengths)| {
        maze.every_case().map(|case| (case, lengths.contains(case.steps)))
    });
    let mut batch: Batch = answered.collect();
    batch.judged.by_exhaustive = mazes.len() as u64;
    batch
}
