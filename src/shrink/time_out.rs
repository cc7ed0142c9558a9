//! Shrinks a time-out, where every run that fails costs the whole limit.
//!
//! A hang is shrunk under the short limit, and then checked under the real one. A file that is
//! merely slow is only cut short.

use super::shrinker::Shrinker;
use crate::generate::price;
use crate::maze::Case;

/// The result must exceed the limit by this factor, so that it also times out when run by hand.
const MARGIN: f64 = 1.1;
/// A file's speed is judged from the first of this many parts, run with one share of the limit.
const PARTS_TO_JUDGE_BY: u32 = 64;
const SHARES_OF_THE_LIMIT: u32 = 4;
/// A run that takes less of the limit than this says little of how long more cases would take.
const TELLING_SHARE: f64 = 0.06;
const GROWTH: f64 = 2.0;
/// A prefix is aimed this far past the limit, as one that falls short wastes nearly all of it.
const OVERSHOOT: f64 = 1.8;

pub fn shrink(shrinker: &mut Shrinker<'_>) {
    let (subject, original) = (shrinker.subject.clone(), shrinker.best.clone());
    let cases = &original.batch.cases;

    // Each of these cases would exceed the short limit alone, and none the real one.
    if !price::needs_parity_check(cases) && !is_slow_throughout(shrinker) {
        shrinker.subject = subject.with_short_limit();
        shrinker.run_passes();
    }
    let shrunk = std::mem::replace(&mut shrinker.best, original.clone()).batch.cases;
    let cleared = shrinker.cleared.clone();
    shrinker.subject = subject.with_time_limit(subject.time_limit().mul_f64(MARGIN));
    shrinker.forget_passes();
    // Each of these few runs may take the whole limit, which is more than any stage is allowed.
    shrinker.effort_limit = u64::MAX;
    if shrunk == *cases || !shrinker.keep_if_fails(&shrunk) {
        take_a_prefix(shrinker, cases);
    }
    if shrinker.cases() == shrunk {
        shrinker.cleared = cleared;
    }
    // The cause names a limit, which must be the user's.
    shrinker.best.failure.cause = original.failure.cause;
}

/// Returns whether the start of the file is already so slow that the whole needs no hang to time
/// out.
fn is_slow_throughout(shrinker: &mut Shrinker<'_>) -> bool {
    let (subject, cases) = (shrinker.subject.clone(), shrinker.best.batch.cases.clone());
    let start = &cases[..cases.len() / PARTS_TO_JUDGE_BY as usize];
    if start.len() < 2 {
        return false;
    }
    shrinker.subject = subject.with_time_limit(subject.time_limit() / SHARES_OF_THE_LIMIT);
    let mut cpu = |cases: &[Case]| shrinker.run_once(cases).passes().then_some(shrinker.last_cpu);
    // One case shows what it takes just to start the program.
    let for_cases = cpu(&start[..1]).and_then(|one| Some(cpu(start)?.saturating_sub(one)));
    shrinker.subject = subject;
    for_cases.is_some_and(|cpu| cpu * PARTS_TO_JUDGE_BY > shrinker.subject.time_limit() / 2)
}

/// Times ever longer prefixes until one tells the pace, and then tries one that should be just too slow.
fn take_a_prefix(shrinker: &mut Shrinker<'_>, cases: &[Case]) {
    let limit = shrinker.subject.time_limit();
    let mut length = 1;
    while length < cases.len() && !shrinker.is_spent() && !shrinker.keep_if_fails(&cases[..length])
    {
        let share_of_limit = shrinker.last_cpu.div_duration_f64(limit);
        let growth = if share_of_limit < TELLING_SHARE {
            GROWTH
        } else {
            (OVERSHOOT / share_of_limit).max(OVERSHOOT)
        };
        length = (length as f64 * growth).ceil() as usize;
    }
}
