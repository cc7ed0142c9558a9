//! A second look at a failure that the machine, and not the subject, may have caused.

use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::{Batch, BatchResult};
use crate::hdu;
use crate::subject::{Subject, Verdict};
use crate::support::clock::{Clock, Deadline};
use crate::support::interrupt;
use crate::support::parallel::Threads;

// A file is run again at least so often, and then while the time lasts.
const LEAST_RUNS: u32 = 3;
const MOST_RUNS: u32 = 30;
const TIME_FOR_RUNS: Duration = Duration::from_secs(1);

pub struct Confirmation {
    /// What to believe.
    pub result: BatchResult,
    /// It fails beside another copy of itself and passes alone, as when both write one file.
    pub copies_interfere: bool,
}

/// A time-out is believed only if it happens again. Call this while nothing else is running.
pub fn confirm_time_out(
    batch: &Batch,
    subject: &Subject<'_>,
    first: BatchResult,
) -> Result<BatchResult> {
    if first.verdict() == Some(Verdict::TimeLimit) { batch.run(subject) } else { Ok(first) }
}

/// The same for a result that was got on `threads`. Any other failure is believed, even one that
/// never comes again, unless it takes a second copy of the program to bring it about.
pub fn confirm(
    batch: &Batch,
    subject: &Subject<'_>,
    first: BatchResult,
    threads: Threads,
    clock: &'static dyn Clock,
) -> Result<Confirmation> {
    let had_company = subject.is_runner() && threads.are_several();
    if had_company
        && first.verdict().is_some_and(|verdict| verdict != Verdict::TimeLimit)
        && let Some(Some(result)) =
            interrupt::ignore_if_interrupted(passes_only_alone(batch, subject, clock))?
    {
        return Ok(Confirmation { result, copies_interfere: true });
    }
    Ok(Confirmation { result: confirm_time_out(batch, subject, first)?, copies_interfere: false })
}

/// Its result alone, if it always passes so and fails again in company.
fn passes_only_alone(
    batch: &Batch,
    subject: &Subject<'_>,
    clock: &'static dyn Clock,
) -> Result<Option<BatchResult>> {
    let alone = repeat_until_failure(clock, || batch.run(subject))?;
    if alone.failure.is_some() {
        return Ok(None);
    }
    // About as long, so that the two runs overlap, but with other answers in each place.
    let other = [hdu::sample(), batch.cases.clone()].concat();
    let in_company = repeat_until_failure(clock, || {
        thread::scope(|scope| {
            scope.spawn(|| subject.run(&other).is_ok());
            batch.run(subject)
        })
    })?;
    Ok(in_company.failure.is_some().then_some(alone))
}

/// The first result that is a failure, or else the last.
fn repeat_until_failure(
    clock: &'static dyn Clock,
    run: impl Fn() -> Result<BatchResult>,
) -> Result<BatchResult> {
    let deadline = Deadline::after(TIME_FOR_RUNS, clock);
    let mut result = run()?;
    for runs in 1..MOST_RUNS {
        if result.failure.is_some() || runs >= LEAST_RUNS && deadline.has_passed() {
            break;
        }
        result = run()?;
    }
    Ok(result)
}
