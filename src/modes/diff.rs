//! Differential testing on seeded mazes. A solver gets each with every T.

use std::ops::ControlFlow;

use anyhow::Result;

use super::{Progress, Report, Scope, campaign};
use crate::compare::{Batch, BatchResult};
use crate::findings::Recorder;
use crate::generate::{Draws, Generator, varied};
use crate::subject::Subject;
use crate::support::{interrupt, parallel};

/// Mazes in one file. More than one, so that state carried between them shows.
const MAZES_PER_FILE: usize = 16;
/// The others come from the mix of `gen`. A solver gets every T, so near-open mazes cost it much.
const MAZES_PER_VARIED_MAZE: u64 = 4;

/// A runner gets a campaign. Solvers stop at the first file that any of them fails, which is the
/// same one on any number of threads.
pub fn diff(
    subjects: &[Subject<'_>],
    scope: &Scope,
    recorder: &Recorder,
    progress: Progress<'_>,
) -> Result<Report> {
    if let [only] = subjects
        && only.is_runner()
    {
        return campaign::run(only, scope, recorder, progress);
    }
    let generator = Generator::mixed(scope.max_side, scope.seed.clone());
    let maze = |index: u64| match index % MAZES_PER_VARIED_MAZE {
        1 => varied::any_maze(scope.max_side, &mut Draws::new(&scope.seed, index)),
        _ => generator.maze(index),
    };
    let deadline = scope.deadline();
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
            let results: Vec<BatchResult> = interrupt::at_deadline(last_moment, || {
                subjects.iter().map(|subject| batch.run(subject)).collect::<Result<_>>()
            })?;
            anyhow::Ok((batch.totals(subjects.iter().zip(&results)), batch, results))
        },
        |checked| match checked {
            Err(error) => ControlFlow::Break(Err(error)),
            Ok((totals, batch, results)) => {
                report.totals.add(&totals);
                progress(&report.totals);
                if results.iter().all(|result| result.failure.is_none()) {
                    return ControlFlow::Continue(());
                }
                ControlFlow::Break(Ok((batch, results)))
            }
        },
    );
    match interrupt::ignore_if_interrupted(failed.transpose())? {
        Some(Some((batch, results))) => {
            interrupt::at_deadline(scope.for_shrinking(deadline), || {
                report.add_findings(subjects, &batch, results, recorder)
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
