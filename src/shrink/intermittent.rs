//! Measures and shrinks failures that do not happen every time.

use super::shrinker::{Rate, Shrinker, Shrunk};
use crate::support::interrupt;

/// A file is run again at least `min` times, and then up to `max` times while `effort` lasts.
struct Repeats {
    min: u32,
    max: u32,
    effort: u64,
}

/// A failure counts as steady after this many failed runs in a row. One that passes one run in
/// eight is mistaken for steady once in 3,000 times.
const TO_CONFIRM: Repeats = Repeats { min: 2, max: 60, effort: 1_500_000 };
/// Once a run has passed, it takes this many runs for the rate to mean something.
const TO_MEASURE: Repeats = Repeats { min: 20, max: 200, effort: 3_000_000 };
/// A candidate gets enough runs to expect this many failures, so one in twenty is missed.
const FAILURES_DUE_PER_CANDIDATE: u32 = 3;
const MAX_TRIES: u32 = 30;

/// Returns whether the best file fails a few more times in a row.
pub fn is_steady(shrinker: &mut Shrinker<'_>) -> bool {
    let cases = shrinker.cases().to_vec();
    (0..=TO_CONFIRM.min).all(|_| !shrinker.run_once(&cases).passes())
}

/// Measures how often the best file fails. If not every time, it runs the passes again with more
/// tries for each candidate.
pub fn measure_and_retry(shrinker: &mut Shrinker<'_>, original: Shrunk) {
    let first = measure(shrinker);
    if first.failed == first.runs {
        return;
    }
    if first.failed == 0 && shrinker.cases() == original.batch.cases {
        shrinker.best.rate = Some(first);
        return;
    }
    let before = shrinker.best.clone();
    let tries = FAILURES_DUE_PER_CANDIDATE * first.runs / first.failed.max(1);
    shrinker.tries = tries.min(MAX_TRIES);
    shrinker.forget_passes();
    shrinker.run_passes();
    let mut rate = measure(shrinker);
    if rate.runs == 0 {
        // It was interrupted, and only the earlier file has a rate.
        (shrinker.best, rate) = (before.clone(), first);
    }
    // A file that failed once by luck is of less use than a larger one that fails again.
    for fallback in [before, original] {
        if rate.failed == 0 && !interrupt::is_due() && fallback.batch.cases != shrinker.cases() {
            shrinker.best = fallback;
            rate = measure(shrinker);
        }
    }
    // A smaller file may fail every time, and then the report is of a steady failure.
    shrinker.best.rate = Some(rate).filter(|rate| rate.failed < rate.runs);
    // A case that passed may only have been lucky.
    shrinker.forget_passes();
}

/// Runs the best file again: a few times, or many if it ever passes.
fn measure(shrinker: &mut Shrinker<'_>) -> Rate {
    let (cases, start) = (shrinker.cases().to_vec(), shrinker.effort);
    let mut rate = Rate { failed: 0, runs: 0 };
    loop {
        let repeats = if rate.failed == rate.runs { TO_CONFIRM } else { TO_MEASURE };
        let is_spent = shrinker.effort - start >= repeats.effort.min(shrinker.options.effort);
        if rate.runs >= repeats.max || rate.runs >= repeats.min && is_spent {
            return rate;
        }
        let trial = shrinker.run_once(&cases);
        if interrupt::is_due() {
            return rate;
        }
        rate.runs += 1;
        rate.failed += u32::from(trial.fails());
    }
}
