//! Shrinks a time-out, where every run that fails costs the whole limit.
//!
//! A hang is shrunk under the short limit, and then checked under the real one. A file that is
//! merely slow is only cut short.

use std::iter;

use super::minimizer::Minimizer;
use crate::generate::price;
use crate::maze::Case;

/// The result must exceed the limit by this factor, so that it also times out when run by hand.
const MARGIN: f64 = 1.5;

pub fn shrink(minimizer: &mut Minimizer<'_>) {
    let (subject, original) = (minimizer.subject.clone(), minimizer.best.clone());
    let cases = &original.batch.cases;

    // Each of these cases would exceed the short limit alone, and none the real one.
    if !price::needs_parity_check(cases) {
        minimizer.subject = subject.with_short_limit();
        minimizer.shrink();
    }
    let shrunk = std::mem::replace(&mut minimizer.best, original.clone());
    minimizer.subject = subject.with_time_limit(subject.time_limit().mul_f64(MARGIN));

    let is_confirmed = shrunk.batch.cases != *cases && minimizer.takes(&shrunk.batch.cases);
    if !is_confirmed {
        take_a_prefix(minimizer, cases);
    }
    if minimizer.best.batch.cases == shrunk.batch.cases {
        minimizer.best.proof = shrunk.proof;
    }
    // The cause names a limit, which must be the user's.
    minimizer.best.failure.cause = original.failure.cause;
}

/// Tries the first case, the first two, the first four and so on.
fn take_a_prefix(minimizer: &mut Minimizer<'_>, cases: &[Case]) {
    let lengths = iter::successors(Some(1), |length| Some(2 * length));
    for length in lengths.take_while(|&length| length < cases.len()) {
        if minimizer.takes(&cases[..length]) {
            return;
        }
    }
}
