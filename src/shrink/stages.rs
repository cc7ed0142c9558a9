//! From a failure to the smallest file that shows it.

use super::candidates::{Likelihood, areas};
use super::shrinker::{Proof, ShrinkOptions, Shrinker, Shrunk};
use super::{intermittent, search, sequence, time_out};
use crate::subject::{Subject, Verdict};
use crate::support::clock::{Deadline, SystemClock};
use crate::support::interrupt;

/// `on_improvement` gets each smaller file as it is found, so that a killed run loses nothing.
pub fn shrink(
    subject: &Subject<'_>,
    original: Shrunk,
    options: ShrinkOptions,
    on_improvement: &mut dyn FnMut(&Shrunk),
) -> Shrunk {
    let mut shrinker = Shrinker::new(subject.clone(), original.clone(), options, on_improvement);
    let deadline = Deadline::after(options.time, &SystemClock);
    let mut is_cut_short = interrupt::at_deadline(deadline, || {
        run_stages(&mut shrinker, original);
        interrupt::is_due()
    });
    let is_steady = shrinker.best.rate.is_none();
    if let Some(cells) = options.proof_cells
        && is_steady
        && shrinker.cases().len() == 1
        && shrinker.verdict() != Verdict::TimeLimit
    {
        shrinker.effort_limit = u64::MAX;
        search::try_all(&mut shrinker, cells);
        is_cut_short = interrupt::is_due();
    }
    let (proof, clean_cells) = if is_steady { proof(&shrinker) } else { (Proof::Unproved, None) };
    log::info!("shrinking ended {proof:?}, after an effort of {}", shrinker.effort);
    Shrunk { proof, clean_cells, is_cut_short, ..shrinker.best }
}

fn run_stages(shrinker: &mut Shrinker<'_>, original: Shrunk) {
    if original.failure.verdict == Verdict::TimeLimit {
        return time_out::shrink(shrinker);
    }
    // One run of each candidate says little about a failure that does not even repeat.
    if !shrinker.run_once(&original.batch.cases).passes() {
        shrinker.run_passes();
    }
    let may_shrink_more = !shrinker.is_spent() && proof(shrinker).0 == Proof::Unproved;
    if may_shrink_more && intermittent::is_steady(shrinker) {
        if shrinker.cases().len() > 1 {
            sequence::search(shrinker);
        }
        if shrinker.cases().len() == 1 && proof(shrinker).0 == Proof::Unproved {
            search::further(shrinker);
        }
    }
    if shrinker.options.measures_rate {
        intermittent::measure_and_retry(shrinker, original);
    }
}

/// How sure it is that nothing smaller fails, and up to how many cells every maze has passed.
pub fn proof(shrinker: &Shrinker<'_>) -> (Proof, Option<usize>) {
    let &[best] = shrinker.cases() else { return (Proof::Unproved, None) };
    let is_cleared = |&area: &usize| {
        Likelihood::BOTH.iter().all(|&likelihood| shrinker.cleared.contains(&(area, likelihood)))
    };
    let cleared: Vec<usize> =
        areas(shrinker.options.max_side).into_iter().take_while(is_cleared).collect();
    let proof = match (cleared.contains(&best.maze.area()), shrinker.has_shared_files) {
        (false, _) => Proof::Unproved,
        (true, true) => Proof::Screened,
        (true, false) => Proof::Proved,
    };
    (proof, cleared.into_iter().rfind(|&area| area < best.maze.area()))
}
