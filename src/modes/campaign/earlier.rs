//! Runs a program's earlier findings again, before anything else.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::worker::Suspect;
use crate::compare::{Batch, BatchResult};
use crate::findings::corpus;
use crate::modes::report::Retested;
use crate::modes::{Report, Scope};
use crate::subject::Subject;
use crate::support::clock::Deadline;
use crate::support::message::message;
use crate::support::{interrupt, parallel};

/// A failure may come only now and then, so one pass is not enough to call it mended.
const MOST_RUNS: u32 = 30;
const TIME_FOR_MORE_RUNS: Duration = Duration::from_millis(50);

/// Says in `report` how each did, and returns those that still fail.
pub fn retest(
    subject: &Subject<'_>,
    folder: &Path,
    scope: &Scope,
    report: &mut Report,
) -> Result<Vec<Suspect>> {
    let mut loaded = Vec::new();
    for entry in corpus::findings_of(subject.name(), folder) {
        match entry.load() {
            Ok(contents) if contents.longest_side() <= scope.max_side => {
                loaded.push((entry.path, contents.cases))
            }
            Ok(_) => {
                let why = message!("side-above", side = scope.max_side).to_string();
                report.skip(subject.name(), &entry.name(), why);
            }
            Err(error) => report.skip(subject.name(), &entry.name(), format!("{error:#}")),
        }
    }
    let results = parallel::try_map(scope.threads, &loaded, |(_, cases)| {
        let batch = Batch::new(cases, scope.oracles)?;
        Ok(Suspect { result: run_until_it_fails(&batch, subject, scope)?, batch, warning: None })
    });
    let mut failing = Vec::new();
    for ((path, _), run) in
        loaded.into_iter().zip(interrupt::ignore_if_interrupted(results)?.unwrap_or_default())
    {
        let passes = run.result.is_pass();
        report.retested.push(Retested { path, passes });
        if run.result.failure.is_some() {
            failing.push(run);
        }
    }
    Ok(failing)
}

fn run_until_it_fails(batch: &Batch, subject: &Subject<'_>, scope: &Scope) -> Result<BatchResult> {
    let deadline = Deadline::after(TIME_FOR_MORE_RUNS, scope.clock);
    let mut result = batch.run_fairly(subject)?;
    for _ in 1..MOST_RUNS {
        if result.is_pass() && !deadline.has_passed() {
            result = batch.run_fairly(subject)?;
        }
    }
    Ok(result)
}
