//! The search for a small patch that makes a wrong program correct.
//!
//! `roles` learns what the program's variables are, and `candidates` proposes some hundreds of
//! changes. They go into one build, where `round` tries them alone and together on a few small
//! files (`probes`). What passes those is built as the user would build it, and `verify` puts it
//! through the whole campaign. A failure there becomes one more probe. `search` steers all this,
//! and starts a new round from the best patch so far when one round is not enough.
//!
//! A *candidate* is one way to edit the source, and its *remedy* is its kind. A [`Fix`] is a whole
//! patch with its evidence. It holds a [`PatchStep`] for each candidate that it has taken.

mod candidates;
mod fix;
mod probes;
mod remedy;
mod roles;
mod round;
mod search;
#[cfg(test)]
mod tests;
mod verify;

pub use fix::{Fix, PatchStep, UnifiedDiff};
use remedy::Remedy;
pub use search::{Depth, search};
