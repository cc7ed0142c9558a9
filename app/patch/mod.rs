//! The search for a small patch that makes a wrong program correct.
//!
//! `search` is the loop. `candidates` proposes some hundreds of changes, from what `roles` has learnt
//! of the program's variables. `round` tests them in one build, alone and together, on a few small
//! files (`probes`). `accept` holds the rule for what may be shown to the user, and `examples`
//! finds an input for each change that is shown.
//!
//! A *candidate* is one way to edit the source, and its *remedy* is its kind. A `Patch` holds a
//! [`PatchStep`] for each candidate that it has taken. A [`Fix`] is a patch that was accepted.

mod accept;
mod candidates;
mod examples;
mod fix;
mod probes;
mod remedy;
mod roles;
mod round;
mod search;
mod steps;
#[cfg(test)]
mod tests;

pub use fix::{Fix, UnifiedDiff};
use remedy::Remedy;
pub use search::{Depth, search};
pub use steps::PatchStep;
