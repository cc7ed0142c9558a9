//! Gets all that can be had from a file that the user chose, even if a program cannot finish it.

use std::time::Duration;

use anyhow::Result;

use super::{Batch, BatchResult, CaseStatus, Part, Totals, confirm_time_out, search_parts};
use crate::generate::price;
use crate::subject::{Failure, Subject, Verdict};
use crate::support::clock::{Deadline, SystemClock};
use crate::support::interrupt;

/// How long to look for a wrong answer behind another verdict.
const TIME_TO_LOOK_BEHIND: Duration = Duration::from_secs(3);

/// Returns the result for the whole file, and each failure with the part that shows it: the
/// first, and any wrong answer behind it. After an interrupt, it returns what it has.
pub fn run_thoroughly(
    batch: &Batch,
    subject: &Subject<'_>,
) -> Result<(BatchResult, Vec<(Part, Failure)>)> {
    let (result, first) = run_until_failure(batch, subject)?;
    let mut failures = Vec::from_iter(first);
    let hides_answers = |(_, failure): &(Part, Failure)| failure.verdict != Verdict::WrongAnswer;
    if subject.is_runner() && failures.iter().any(hides_answers) {
        failures.extend(search_parts(
            batch,
            &subject.with_short_limit(),
            |verdict| verdict == Verdict::WrongAnswer,
            Deadline::after(TIME_TO_LOOK_BEHIND, &SystemClock),
            &mut Totals::default(),
        )?);
    }
    Ok((result, failures))
}

/// The same, but it ends with the first failure.
pub fn run_until_failure(
    batch: &Batch,
    subject: &Subject<'_>,
) -> Result<(BatchResult, Option<(Part, Failure)>)> {
    let Some(mut result) = run_and_confirm(batch, subject)? else {
        return Ok((BatchResult::unfinished(batch.len(), CaseStatus::Unanswered), None));
    };
    let mut failure = result.failure.clone().map(|failure| ((0..batch.len()).collect(), failure));
    if subject.is_runner() && failure.is_none() && !result.is_pass() {
        failure = run_cheap_parts(batch, subject, &mut result)?;
    }
    Ok((result, failure))
}

/// `None` if it is interrupted.
fn run_and_confirm(batch: &Batch, subject: &Subject<'_>) -> Result<Option<BatchResult>> {
    let first = batch.run_fairly(subject);
    interrupt::ignore_if_interrupted(
        first.and_then(|first| confirm_time_out(batch, subject, first)),
    )
}

/// For a costly file that timed out. Runs its cheap cases in parts until one fails, and records
/// them in `whole`, where the rest stay over budget.
pub fn run_cheap_parts(
    batch: &Batch,
    subject: &Subject<'_>,
    whole: &mut BatchResult,
) -> Result<Option<(Part, Failure)>> {
    for part in price::cheap_parts(&batch.cases) {
        let Some(result) = run_and_confirm(&batch.part(part.iter().copied()), subject)? else {
            break;
        };
        for (&at, status) in part.iter().zip(result.statuses) {
            whole.statuses[at] = status;
        }
        if let Some(failure) = result.failure {
            return Ok(Some((part, failure)));
        }
    }
    Ok(None)
}
