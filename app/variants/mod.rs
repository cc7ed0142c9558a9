//! Builds and runs many edited copies of one program, for about the price of one build.
//!
//! The edits go into one source, where each stands beside the code that it changes, and a run says
//! which are active (`schema`). Loops and calls count their work there, so a copy that hangs is
//! stopped by a count and not by the clock. An edit that does not fit is built on its own.

mod builds;
mod schema;
#[cfg(all(test, unix))]
mod tests;

pub use builds::{Allowance, Original, Run, SharedBuild, Variant, Variants, fails_alike};
