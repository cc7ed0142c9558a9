//! Puts each unit of a census to the subjects.

use std::ops::ControlFlow;

use anyhow::Result;

use super::units::Units;
use crate::compare::{Batch, BatchResult, Totals};
use crate::findings::Recorder;
use crate::maze::{Lengths, MAX_STEPS, Maze};
use crate::modes::{Progress, Report, Shard};
use crate::subject::{Outcome, Reply, Subject};
use crate::support::{interrupt, parallel};

/// Enough that starting a solver costs little, and few enough that its replies stay in the cache.
const MAZES_PER_FILE: usize = 64;

pub struct Census {
    units: Units,
    shard: Shard,
}

impl Census {
    pub fn new(rows: usize, cols: usize, shard: Shard) -> Self {
        Self { units: Units::new(rows, cols), shard }
    }

    /// The mazes in this shard.
    pub fn mazes(&self) -> u64 {
        self.shard.share(self.units.count()) * self.units.mazes_in_each()
    }

    pub fn run(
        &self,
        subjects: &[Subject<'_>],
        recorder: &Recorder,
        progress: Progress<'_>,
    ) -> Result<Report> {
        let mut report = Report::default();
        let failed = parallel::until_break(
            parallel::Threads::All,
            self.shard.of(0..self.units.count()),
            |unit| {
                let mut totals = Totals::default();
                let failed = self.run_unit(unit, subjects, &mut totals);
                (totals, failed.transpose())
            },
            |(totals, failed)| {
                report.totals.add(&totals);
                progress(&report.totals);
                failed.map_or(ControlFlow::Continue(()), ControlFlow::Break)
            },
        );
        if let Some((batch, results)) =
            interrupt::ignore_if_interrupted(failed.transpose())?.flatten()
        {
            report.add_findings(subjects, &batch, results, recorder);
        }
        Ok(report)
    }

    /// Stops at the first file that a subject fails, and returns it with each subject's result.
    fn run_unit(
        &self,
        unit: u64,
        subjects: &[Subject<'_>],
        totals: &mut Totals,
    ) -> Result<Option<(Batch, Vec<BatchResult>)>> {
        let Ok((mazes, lengths)) = self.units.mazes(unit) else { return Ok(None) };
        for (mazes, lengths) in mazes.chunks(MAZES_PER_FILE).zip(lengths.chunks(MAZES_PER_FILE)) {
            let outcomes: Vec<Outcome> =
                subjects.iter().map(|subject| subject.run_every_t(mazes)).collect::<Result<_>>()?;
            totals.by_exhaustive += mazes.len() as u64;
            if !outcomes.iter().all(|outcome| is_right(outcome, lengths)) {
                // What was seen is the failure. A second run might not show it.
                let batch = with_every_t(mazes, lengths);
                let result = |outcome: &Outcome| BatchResult::of(&batch.expected, outcome);
                let results: Vec<BatchResult> = outcomes.iter().map(result).collect();
                totals.add(&batch.totals(subjects.iter().zip(&results)));
                if results.iter().any(|result| result.failure.is_some()) {
                    return Ok(Some((batch, results)));
                }
                continue;
            }
            totals.cases += mazes.len() as u64 * u64::from(MAX_STEPS);
            totals.yes += lengths.iter().map(|lengths| lengths.count()).sum::<u64>();
        }
        Ok(None)
    }
}

/// Whether `outcome` is just the right answers for each maze and every T.
fn is_right(outcome: &Outcome, lengths: &[Lengths]) -> bool {
    let (by_maze, rest) = outcome.replies.as_chunks::<{ MAX_STEPS as usize }>();
    let right_replies = |lengths: Lengths| {
        let mut replies = [Reply::No; MAX_STEPS as usize];
        for steps in lengths.iter() {
            replies[steps as usize - 1] = Reply::Yes;
        }
        replies
    };
    outcome.failure.is_none()
        && rest.is_empty()
        && by_maze.iter().copied().eq(lengths.iter().copied().map(right_replies))
}

fn with_every_t(mazes: &[Maze], lengths: &[Lengths]) -> Batch {
    let answered = mazes.iter().zip(lengths).flat_map(|(maze, lengths)| {
        maze.every_case().map(|case| (case, lengths.contains(case.steps)))
    });
    answered.collect()
}
