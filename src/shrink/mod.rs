//! Makes a failing file as small as it can, keeping the failure.
//!
//! `passes` drops and edits cases. Where that proves nothing, `search` looks further and tries every
//! smaller case. Each stage ends after a fixed effort, so the result does not depend on the clock or
//! on the number of threads.

mod breed;
mod candidates;
mod intermittent;
mod passes;
mod screen;
mod search;
mod sequence;
mod shrinker;
mod size;
mod stages;
#[cfg(test)]
mod tests;
mod time_out;

pub use shrinker::{Proof, Rate, ShrinkOptions, Shrunk};
pub use size::size;
pub use stages::shrink;
