//! Differential testing on seeded mazes. A solver gets each with every T.

use std::ops::ControlFlow;

use anyhow::{Result, ensure};

use super::{Progress, Report, Scope};
use crate::compare::{Batch, Judgement, Policy, Totals, judge_each};
use crate::corpus::FollowUp;
use crate::generate::{Draws, Generator, varied};
use crate::subject::Subject;
use crate::support::{interrupt, parallel};

/// Mazes in one file. More than one, so that state carried between them shows.
const MAZES_PER_FILE: usize = 16;
/// The others come from the mix of `gen`. A solver gets every T, so near-open mazes cost it much.
const MAZES_PER_VARIED_MAZE: u64 = 4;

/// It stops at the first file that any solver fails, which is the
/// same one on any number of threads.
pub fn diff(
    subjects: &[Subject<'_>],
    scope: &Scope,
    follow_up: &FollowUp,
    progress: Progress<'_>,
) -> Result<Report> {
    let generator = Generator::mixed(scope.max_side, scope.seed.clone());
    let maze = |index: u64| match index % MAZES_PER_VARIED_MAZE {
        1 => varied::any_maze(scope.max_side, &mut Draws::new(&scope.seed, index)),
        _ => generator.maze(index),
    };
    let (deadline, time_ends) = (scope.generating_deadline(), scope.users_deadline());
    let last_moment = deadline.later_by(interrupt::GRACE);
    let mut files = parallel::groups(scope.shard.of(0..scope.end()), MAZES_PER_FILE);
    // However short the time, one file is checked.
    let files = files.next().into_iter().chain(files.take_while(|_| !deadline.has_passed()));

    let mut report = Report::default();
    let failed = parallel::until_break(
        scope.threads,
        files,
        |indices| {
            let mazes = indices.into_iter().map(maze);
            let batch = Batch::with_every_t(mazes, scope.oracles)?;
            let judgements =
                interrupt::at_deadline(last_moment, || judge_each(subjects, &batch, Policy::FAIR))?;
            ensure!(!judgements.iter().any(Judgement::was_interrupted), interrupt::Interrupted);
            Ok((Totals::of(&batch, subjects, &judgements), judgements))
        },
        |checked| match checked {
            Err(error) => ControlFlow::Break(Err(error)),
            Ok((totals, judgements)) => {
                report.totals.add(&totals);
                progress(report.totals.mazes());
                if judgements.iter().all(|judgement| judgement.failed().is_none()) {
                    return ControlFlow::Continue(());
                }
                ControlFlow::Break(Ok(judgements))
            }
        },
    );
    let has_count_left = |count: u64| report.totals.mazes() < scope.shard.share(count);
    report.is_unfinished =
        failed.is_none() && scope.count.is_some_and(has_count_left) && deadline.has_passed();
    match interrupt::ignore_if_interrupted(failed.transpose())? {
        Some(Some(judgements)) => {
            interrupt::at_deadline(time_ends.later_by(interrupt::GRACE), || {
                report.add_findings(subjects, judgements, follow_up)
            })
        }
        None if !interrupt::is_requested() => {
            report.skip("tempter", "the last file", "the time ran out before its end".to_owned());
        }
        _ => {}
    }
    report.pass_the_rest(subjects, "generated mazes");
    Ok(report)
}
