//! Runs a program's earlier findings again, and any inputs that the user has named, before anything else.

use std::path::Path;

use anyhow::Result;
use tempter::internal::checks::Retested;
use tempter::internal::checks::{Report, Scope};
use tempter::internal::compare::{Batch, FailedPart, Judgement, Policy, judge};
use tempter::internal::corpus::entry;
use tempter::internal::subject::{Subject, Verdict};
use tempter::internal::support::message::message;
use tempter::internal::support::{interrupt, parallel};

/// A failure may come only now and then, so one pass is not enough to call it fixed.
const MAX_RUNS: u32 = 30;
const EFFORT_FOR_MORE_RUNS: u64 = 150_000;

/// Runs a program's earlier findings again, after any inputs that the user has named. Adds each
/// result to `report`, and returns those that still fail.
pub fn retest(
    subject: &Subject<'_>,
    folder: &Path,
    scope: &Scope,
    policy: Policy,
    report: &mut Report,
) -> Result<Vec<FailedPart>> {
    let mut loaded = Vec::new();
    let mut earlier = entry::findings_of(subject.name(), folder);
    earlier.retain(|entry| scope.first_inputs.iter().all(|named| named.path != entry.path));
    for entry in scope.first_inputs.iter().cloned().chain(earlier) {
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
    let judgements = parallel::try_map(scope.threads, &loaded, |(_, cases)| {
        judge_repeatedly(subject, &Batch::new(cases, scope.oracles)?, policy)
    });
    let judgements = interrupt::ignore_if_interrupted(judgements)?.unwrap_or_default();
    let mut failing = Vec::new();
    for ((path, _), judgement) in loaded.into_iter().zip(judgements) {
        if !judgement.was_interrupted() {
            report.retested.push(Retested { path, passes: judgement.has_passed() });
        }
        failing.extend(judgement.failures());
    }
    // A time-out takes longest to follow up, and another verdict may explain it.
    failing.sort_by_key(|failed| failed.failure.verdict == Verdict::TimeLimit);
    Ok(failing)
}

fn judge_repeatedly(subject: &Subject<'_>, batch: &Batch, policy: Policy) -> Result<Judgement> {
    let mut judgement = judge(subject, batch, policy)?;
    let runs = (EFFORT_FOR_MORE_RUNS / judgement.effort.max(1)).min(MAX_RUNS.into());
    for _ in 1..runs {
        if judgement.has_passed() {
            judgement = judge(subject, batch, policy)?;
        }
    }
    Ok(judgement)
}
