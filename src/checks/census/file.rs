//! Puts one file of a census to the subjects.

use anyhow::{Result, ensure};

use crate::compare::{Batch, BatchResult, Doubt, Judgement, Policy, Totals, judge_result};
use crate::maze::{Lengths, MAX_STEPS, Maze};
use crate::subject::{Outcome, Reply, Subject};
use crate::support::interrupt::Interrupted;

/// Runs each maze with every T, and adds what was checked to `totals`. Returns each subject's
/// judgement if some subject has failed.
pub fn check(
    subjects: &[Subject<'_>],
    (mazes, lengths): (&[Maze], &[Lengths]),
    policy: Policy,
    totals: &mut Totals,
) -> Result<Option<Vec<Judgement>>> {
    let outcomes: Vec<Outcome> =
        subjects.iter().map(|subject| subject.run_every_t(mazes)).collect::<Result<_>>()?;
    totals.sizes.insert(&mazes[0]);
    // Listing the cases would take longer than running them, so that is left for a mismatch.
    if outcomes.iter().all(|outcome| is_right(outcome, lengths)) {
        totals.by_exhaustive += mazes.len() as u64;
        totals.cases += mazes.len() as u64 * u64::from(MAX_STEPS);
        totals.yes += lengths.iter().map(|lengths| lengths.count()).sum::<u64>();
        return Ok(None);
    }
    let answered = mazes.iter().zip(lengths).flat_map(|(maze, lengths)| {
        maze.every_case().map(|case| (case, lengths.contains(case.steps)))
    });
    let (mut batch, mut judgements) = (Batch::from_iter(answered), Vec::new());
    batch.judged.by_exhaustive = mazes.len() as u64;
    for (subject, outcome) in subjects.iter().zip(&outcomes) {
        let first = BatchResult::of(subject, &batch.expected, outcome);
        judgements.push(judge_result(subject, &batch, first, policy)?);
    }
    let was_seen_to_fail = |judgement: &Judgement| {
        judgement.failed().is_some() || matches!(judgement.doubt(), Some(Doubt::Unconfirmed(_)))
    };
    let has_failed = judgements.iter().any(was_seen_to_fail);
    ensure!(has_failed || !judgements.iter().any(Judgement::was_interrupted), Interrupted);
    totals.add(&Totals::of(&batch, subjects, &judgements));
    Ok(has_failed.then_some(judgements))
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
