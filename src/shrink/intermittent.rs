//! Failures that do not happen every time.

use std::time::Duration;

use super::minimizer::Minimizer;
use super::probe::Trial;
use super::{Minimized, Proof, Rate};
use crate::support::clock::Deadline;
use crate::support::interrupt;

/// How often to run a file again: at least `least` times, then up to `most` while `time` lasts.
struct Repeats {
    least: u32,
    most: u32,
    time: Duration,
}

/// While every run fails. A failure that passes one run in eight gets through 60 once in 3,000 times.
const TO_CONFIRM: Repeats = Repeats { least: 2, most: 60, time: Duration::from_millis(600) };
/// Once a run has passed, so that the rate means something.
const TO_MEASURE: Repeats = Repeats { least: 20, most: 200, time: Duration::from_secs(1) };

/// A candidate gets the runs in which this many failures are due, so one in twenty is missed.
const FAILURES_DUE_PER_CANDIDATE: u32 = 3;
const MAX_TRIES: u32 = 30;

/// Whether the best file fails a few more times in a row.
pub fn is_steady(minimizer: &mut Minimizer<'_>) -> bool {
    let cases = minimizer.best.batch.cases.clone();
    (0..=TO_CONFIRM.least).all(|_| minimizer.run_once(&cases) != Trial::Passes)
}

/// Finds out whether the failure is intermittent, and if so shrinks on with more tries.
pub fn shrink_on_if_so(minimizer: &mut Minimizer<'_>, original: Minimized) {
    let first = measure(minimizer);
    if first.failed == first.runs {
        return;
    }
    if first.failed == 0 && minimizer.best.batch.cases == original.batch.cases {
        minimizer.best.rate = Some(first);
        return;
    }
    let before = minimizer.best.clone();
    let tries = FAILURES_DUE_PER_CANDIDATE * first.runs / first.failed.max(1);
    minimizer.tries = tries.min(MAX_TRIES);
    minimizer.shrink();
    let mut rate = measure(minimizer);
    if rate.runs == 0 {
        // It was interrupted, and only the earlier file has a rate.
        (minimizer.best, rate) = (before.clone(), first);
    }
    // A file that failed once by luck is of less use than a larger one that fails again.
    for fallback in [before, original] {
        if rate.failed == 0
            && !interrupt::is_due()
            && fallback.batch.cases != minimizer.best.batch.cases
        {
            minimizer.best = fallback;
            rate = measure(minimizer);
        }
    }
    // A smaller file may fail every time, and then the report is of a steady failure.
    minimizer.best.rate = Some(rate).filter(|rate| rate.failed < rate.runs);
    minimizer.best.proof = Proof::Unproved;
    minimizer.best.clean_cells = None;
}

/// Runs the best file again: a few times, or many if it ever passes.
fn measure(minimizer: &mut Minimizer<'_>) -> Rate {
    let cases = minimizer.best.batch.cases.clone();
    let [confirming, measuring] = [TO_CONFIRM, TO_MEASURE]
        .map(|repeats| (Deadline::after(repeats.time, minimizer.options.clock), repeats));
    let mut rate = Rate { failed: 0, runs: 0 };
    loop {
        let (deadline, repeats) = if rate.failed == rate.runs { &confirming } else { &measuring };
        if rate.runs >= repeats.most || rate.runs >= repeats.least && deadline.has_passed() {
            return rate;
        }
        let trial = minimizer.run_once(&cases);
        if interrupt::is_due() {
            return rate;
        }
        rate.runs += 1;
        rate.failed += u32::from(matches!(trial, Trial::Fails(_)));
    }
}
