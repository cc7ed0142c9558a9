//! Shrinks a time-out, where every run that fails costs the whole limit.
//!
//! A hang is shrunk under the short limit, and then checked under the real one. A file that is
//! merely slow is only cut short.

use super::minimizer::Minimizer;
use super::probe::Trial;
use crate::generate::price;
use crate::maze::Case;

/// The result must exceed the limit by this factor, so that it also times out when run by hand.
const MARGIN: f64 = 1.1;
/// The pace of a file is judged by its first part of this many, with one share of the limit.
const PARTS_TO_JUDGE_BY: u32 = 64;
const SHARES_OF_THE_LIMIT: u32 = 4;
/// A run that takes less of the limit than this says little of how long more cases would take.
const TELLING_SHARE: f64 = 0.06;
const GROWTH: f64 = 2.0;
/// A prefix is aimed this far past the limit, as one that falls short wastes nearly all of it.
const OVERSHOOT: f64 = 1.8;

pub fn shrink(minimizer: &mut Minimizer<'_>) {
    let (subject, original) = (minimizer.subject.clone(), minimizer.best.clone());
    let cases = &original.batch.cases;

    // Each of these cases would exceed the short limit alone, and none the real one.
    if !price::needs_parity_check(cases) && !is_slow_throughout(minimizer) {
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

/// Whether the start of the file is already so slow that the whole needs no hang to time out.
fn is_slow_throughout(minimizer: &mut Minimizer<'_>) -> bool {
    let (subject, cases) = (minimizer.subject.clone(), minimizer.best.batch.cases.clone());
    let start = &cases[..cases.len() / PARTS_TO_JUDGE_BY as usize];
    if start.len() < 2 {
        return false;
    }
    minimizer.subject = subject.with_time_limit(subject.time_limit() / SHARES_OF_THE_LIMIT);
    let mut cpu =
        |cases: &[Case]| (minimizer.run_once(cases) == Trial::Passes).then_some(minimizer.last_cpu);
    // One case shows what it takes just to start the program.
    let for_cases = cpu(&start[..1]).and_then(|one| Some(cpu(start)?.saturating_sub(one)));
    minimizer.subject = subject;
    for_cases.is_some_and(|cpu| cpu * PARTS_TO_JUDGE_BY > minimizer.subject.time_limit() / 2)
}

/// Times ever longer prefixes until one tells the pace, and then tries one that should be just too slow.
fn take_a_prefix(minimizer: &mut Minimizer<'_>, cases: &[Case]) {
    let limit = minimizer.subject.time_limit();
    let mut length = 1;
    while length < cases.len() && !minimizer.takes(&cases[..length]) {
        let share_of_limit = minimizer.last_cpu.div_duration_f64(limit);
        let growth = if share_of_limit < TELLING_SHARE {
            GROWTH
        } else {
            (OVERSHOOT / share_of_limit).max(OVERSHOOT)
        };
        length = (length as f64 * growth).ceil() as usize;
    }
}
