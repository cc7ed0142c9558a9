//! What follows the passes for a single case: breeding, and then every smaller case.

use super::breed::Breeder;
use super::candidates::Likelihood;
use super::sequence;
use super::shrinker::Shrinker;
use crate::generate::{Draws, Seed};

/// A result of up to this many cells is proved, unless the user asks for more.
const USUAL_PROOF_CELLS: usize = 12;

// The total effort at which each stage ends.
const FIRST_BREEDING_END: u64 = 4_000_000;
const LISTING_END: u64 = 10_000_000;
const SECOND_BREEDING_END: u64 = 15_000_000;
/// Within reach of a proof, it is worth going on for longer.
const PROOF_END: u64 = 30_000_000;

pub fn further(shrinker: &mut Shrinker<'_>) {
    let (start, mut breeder) = (best_cells(shrinker), Breeder::new(&shrinker.subject));
    shrinker.until(FIRST_BREEDING_END, |shrinker| breed(shrinker, &mut breeder));
    if breeder.is_misled() {
        let mut draws = Draws::new(&Seed::new("wander"), 0);
        shrinker.until(SECOND_BREEDING_END, |shrinker| sequence::wander(shrinker, &mut draws));
    }
    if best_cells(shrinker) > USUAL_PROOF_CELLS {
        shrinker.until(LISTING_END, |shrinker| try_all(shrinker, USUAL_PROOF_CELLS));
        shrinker.until(SECOND_BREEDING_END, |shrinker| breed(shrinker, &mut breeder));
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
pub fn try_all(shrinker: &mut Shrinker<'_>, cells: usize) {
    for likelihood in Likelihood::BOTH {
        shrinker.try_every_case(0, cells, likelihood);
    }
}

fn breed(shrinker: &mut Shrinker<'_>, breeder: &mut Breeder) {
    while best_cells(shrinker) > USUAL_PROOF_CELLS && !breeder.is_misled() && !shrinker.is_spent() {
        breeder.breed(shrinker);
    }
}

fn best_cells(shrinker: &Shrinker<'_>) -> usize {
    shrinker.cases()[0].maze.area()
}
