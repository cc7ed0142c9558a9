//! Finds out what a failure depends on: a circumstance, or the length of the file.

use anyhow::Result;

use super::BatchResult;

/// By chance, this many fall on one side once in 256 times.
const ENOUGH_FAILURES: u32 = 8;
/// Once the effort is spent, this many rounds are enough if every run with the circumstance failed.
const MIN_ROUNDS: u32 = 3;
const MAX_ROUNDS: u32 = 100;
const EFFORT: u64 = 9_000_000;

pub enum Evidence {
    /// It fails without the circumstance too, with this result.
    FailsAnyway(BatchResult),
    /// It fails only with the circumstance. This is its result without.
    Caused(BatchResult),
    /// It fails too seldom to tell.
    Unclear,
}

/// Tells whether a circumstance causes a failure, or the subject just fails now and then. Runs
/// with and without it alternate. If it did not matter, a failure would be as likely in either.
pub fn experiment(
    without: impl Fn() -> Result<BatchResult>,
    with: impl Fn() -> Result<BatchResult>,
) -> Result<Evidence> {
    let (mut failures, mut effort) = (0, 0);
    for round in 1..=MAX_ROUNDS {
        let control = without()?;
        if control.failure.is_some() {
            return Ok(Evidence::FailsAnyway(control));
        }
        let trial = with()?;
        failures += u32::from(trial.failure.is_some());
        effort += control.effort + trial.effort;
        let is_spent = round >= MIN_ROUNDS && effort >= EFFORT;
        if failures == ENOUGH_FAILURES || is_spent && failures == round {
            return Ok(Evidence::Caused(control));
        }
        if is_spent {
            break;
        }
    }
    Ok(Evidence::Unclear)
}

/// Returns the fewest cases from the start of a file that still fail, given that all `length` do. A
/// program that crashes loses its buffered output, so it cannot say which case it was on.
///
/// `fails` is only asked about lengths below any that has failed.
pub fn shortest_failing_prefix<E>(
    length: usize,
    mut fails: impl FnMut(usize) -> Result<bool, E>,
) -> Result<usize, E> {
    let (mut passing, mut failing) = (0, length);
    while passing + 1 < failing {
        let middle = usize::midpoint(passing, failing);
        if fails(middle)? {
            failing = middle;
        } else {
            passing = middle;
        }
    }
    Ok(failing)
}
