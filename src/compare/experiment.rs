//! Tells whether a circumstance causes a failure, or the subject just fails now and then.
//!
//! Runs without it and with it take turns. If the circumstance were innocent, each failure would
//! be as likely to fall on one side as on the other.

use std::time::Duration;

use anyhow::Result;

use super::BatchResult;
use crate::support::clock::{Clock, Deadline};

/// By chance, this many fall on one side once in 256 times.
const ENOUGH_FAILURES: u32 = 8;
/// Where runs are slow, this many will do if not one run with the circumstance passes.
const LEAST_ROUNDS: u32 = 3;
const MOST_ROUNDS: u32 = 100;
const TIME: Duration = Duration::from_secs(3);

pub enum Evidence {
    /// It fails without the circumstance too, like this.
    FailsAnyway(BatchResult),
    /// It fails only with the circumstance. This is its result without.
    Caused(BatchResult),
    /// It fails too seldom to tell.
    Unclear,
}

/// `with` says whether a run with the circumstance fails.
pub fn experiment(
    without: impl Fn() -> Result<BatchResult>,
    with: impl Fn() -> Result<bool>,
    clock: &'static dyn Clock,
) -> Result<Evidence> {
    let deadline = Deadline::after(TIME, clock);
    let mut failures = 0;
    for round in 1..=MOST_ROUNDS {
        let result = without()?;
        if result.failure.is_some() {
            return Ok(Evidence::FailsAnyway(result));
        }
        failures += u32::from(with()?);
        let is_out_of_time = round >= LEAST_ROUNDS && deadline.has_passed();
        if failures == ENOUGH_FAILURES || is_out_of_time && failures == round {
            return Ok(Evidence::Caused(result));
        }
        if is_out_of_time {
            break;
        }
    }
    Ok(Evidence::Unclear)
}
