//! Makes a failing file as small as it can, keeping the failure. This file orders the stages.
//!
//! `passes` drops and edits cases. Where that proves nothing, `sequence` and `breed` search at
//! random, and then every smaller case is tried. Each stage ends after a fixed effort, so the
//! result does not depend on the clock or on the number of threads.

mod breed;
mod candidates;
mod intermittent;
mod passes;
mod screen;
mod sequence;
mod shrinker;
#[cfg(test)]
mod tests;
mod time_out;

pub use candidates::size;
pub use shrinker::{Proof, Rate, ShrinkOptions, Shrunk};

use self::breed::Breeder;
use self::candidates::{Likelihood, areas};
use self::shrinker::Shrinker;
use crate::generate::{Draws, Seed};
use crate::subject::{Subject, Verdict};
use crate::support::interrupt::{self, Deadline, SystemClock};

/// Returns the smallest file found that fails as `original` does.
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
        try_all(&mut shrinker, cells);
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
            search_further(shrinker);
        }
    }
    if shrinker.options.measures_rate {
        intermittent::measure_and_retry(shrinker, original);
    }
}

/// Returns how sure it is that nothing smaller fails, and up to how many cells every maze passed.
fn proof(shrinker: &Shrinker<'_>) -> (Proof, Option<usize>) {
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

/// A result of up to this many cells is proved, unless the user asks for more.
const USUAL_PROOF_CELLS: usize = 12;

// Each stage ends when shrinking as a whole has taken this much effort.
const FIRST_BREEDING_END: u64 = 4_000_000;
const LISTING_END: u64 = 10_000_000;
const SECOND_BREEDING_END: u64 = 15_000_000;
/// Within reach of a proof, it is worth going on for longer.
const PROOF_END: u64 = 30_000_000;

/// Follows the passes for a single case: it breeds, and then tries every smaller case.
fn search_further(shrinker: &mut Shrinker<'_>) {
    let (start, mut breeder) = (best_cells(shrinker), Breeder::new(&shrinker.subject));
    shrinker.until(FIRST_BREEDING_END, |shrinker| keep_breeding(shrinker, &mut breeder));
    if breeder.is_misled() {
        let mut draws = Draws::new(&Seed::new("wander"), 0);
        shrinker.until(SECOND_BREEDING_END, |shrinker| sequence::wander(shrinker, &mut draws));
    }
    if best_cells(shrinker) > USUAL_PROOF_CELLS {
        shrinker.until(LISTING_END, |shrinker| try_all(shrinker, USUAL_PROOF_CELLS));
        shrinker.until(SECOND_BREEDING_END, |shrinker| keep_breeding(shrinker, &mut breeder));
    }
    if best_cells(shrinker) < start {
        shrinker.until(PROOF_END, |shrinker| shrinker.edit(0));
    }
    if best_cells(shrinker) <= USUAL_PROOF_CELLS {
        // A proof is out of reach where each candidate needs a process of its own.
        let is_slow = shrinker.subject.pace().is_slow_to_start() && !shrinker.can_share_files();
        let end = if is_slow || breeder.is_misled() { LISTING_END } else { PROOF_END };
        shrinker.until(end, |shrinker| try_all(shrinker, USUAL_PROOF_CELLS));
    }
}

/// Tries the smaller cases of up to `cells` cells that have not passed yet, the likely ones first.
fn try_all(shrinker: &mut Shrinker<'_>, cells: usize) {
    for likelihood in Likelihood::BOTH {
        shrinker.try_every_case(0, cells, likelihood);
    }
}

fn keep_breeding(shrinker: &mut Shrinker<'_>, breeder: &mut Breeder) {
    while best_cells(shrinker) > USUAL_PROOF_CELLS && !breeder.is_misled() && !shrinker.is_spent() {
        breeder.breed(shrinker);
    }
}

fn best_cells(shrinker: &Shrinker<'_>) -> usize {
    shrinker.cases()[0].maze.area()
}
