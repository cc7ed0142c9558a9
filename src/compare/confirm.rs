//! A second look at a failure that the machine, and not the subject, may have caused.

use std::thread;

use anyhow::Result;

use super::{Batch, BatchResult, Evidence, experiment};
use crate::hdu;
use crate::subject::{Subject, Verdict};
use crate::support::clock::Clock;
use crate::support::interrupt;
use crate::support::parallel::Threads;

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
    let believe = |result: BatchResult| Confirmation { result, copies_interfere: false };
    let had_company = subject.is_runner() && threads.are_several();
    if !had_company || matches!(first.verdict(), None | Some(Verdict::TimeLimit)) {
        return confirm_time_out(batch, subject, first).map(believe);
    }
    // About as long, so that the two runs overlap, but with other answers in each place.
    let other = [hdu::sample(), batch.cases.clone()].concat();
    let deadline = interrupt::deadline();
    let fails_in_company = || {
        thread::scope(|scope| {
            scope.spawn(|| interrupt::at_deadline(deadline, || subject.run(&other)).is_ok());
            Ok(batch.run(subject)?.failure.is_some())
        })
    };
    Ok(match experiment(|| batch.run(subject), fails_in_company, clock)? {
        Evidence::FailsAnyway(alone) => believe(confirm_time_out(batch, subject, alone)?),
        Evidence::Caused(alone) => Confirmation { result: alone, copies_interfere: true },
        Evidence::Unclear => believe(first),
    })
}
