//! Differential testing of solvers that run in this process: seeded mazes, each with every T.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Exam, Inquiry, Progress, Report, Shard, Totals, campaign};
use crate::generate::{Generator, Seed};
use crate::maze::Maze;
use crate::solve::OracleAnswer;
use crate::subject::Subject;
use crate::support::parallel;

/// Mazes in one file. More than one, so that state carried between them shows.
const MAZES_PER_FILE: usize = 16;

const DEFAULT_TIME: Duration = Duration::from_secs(5);

/// Which generated mazes a run covers. With neither a count nor a time, it takes about five seconds.
#[derive(Clone, Debug)]
pub struct Scope {
    pub seed: Seed,
    pub max_side: usize,
    pub count: Option<u64>,
    pub time: Option<Duration>,
    pub shard: Shard,
}

impl Scope {
    /// The indices of this shard's mazes.
    fn indices(&self) -> impl Iterator<Item = u64> + use<> {
        self.shard.of(0..self.count.unwrap_or(u64::MAX))
    }
}

/// A program gets a campaign. Solvers stop at the first file that any of them fails, which is
/// the same one on any number of threads.
pub fn diff(
    subjects: &[Subject<'_>],
    scope: &Scope,
    inquiry: &Inquiry,
    progress: Progress<'_>,
) -> Result<Report> {
    if let [Subject::Program(program)] = subjects {
        return campaign::run(program, scope, inquiry, progress);
    }
    let time = scope.time.or(scope.count.is_none().then_some(DEFAULT_TIME));
    let generator = Generator::mixed(scope.max_side, scope.seed.clone());
    let started = Instant::now();
    let files = parallel::batches(scope.indices(), MAZES_PER_FILE)
        .enumerate()
        .take_while(|&(file, _)| file == 0 || time.is_none_or(|time| started.elapsed() < time));
    let mut totals = Totals::default();
    let failed = parallel::until_break(
        files,
        |(_, indices)| {
            let mazes = indices.into_iter().map(|index| generator.maze(index));
            let exam = Exam::new(mazes.flat_map(Maze::every_case).collect(), OracleAnswer::QUICK);
            exam.put_to(subjects).map(|marks| (exam.cases, marks))
        },
        |marked| match marked {
            Err(error) => ControlFlow::Break(Err(error)),
            Ok((cases, marks)) => {
                totals.add(&marks.totals);
                progress(&totals);
                if marks.failures.is_empty() {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(Ok((cases, marks)))
                }
            }
        },
    );
    let mut report = Report { totals: totals.clone(), ..Report::default() };
    let (cases, marks) = failed.transpose()?.unwrap_or_default();
    let failed = marks.failures.iter().map(|(subject, _)| subject.name());
    report.pass_the_rest(subjects, failed, "generated mazes", &totals);
    for (subject, failure) in marks.failures {
        report.findings.push(inquiry.investigate(&subject, &cases, failure)?);
    }
    Ok(report)
}
