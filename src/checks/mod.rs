//! These are the ways to test a solver. They differ only in where their files come from.

mod census;
mod diff;
pub mod fuzz_checks;
mod report;
#[cfg(test)]
mod tests;

pub use census::{Census, CodeHashes, Position};
pub use diff::{Scope, Shard, check_file, diff};
pub use report::{BranchCoverage, FileLines, Progress, Report, Retested, Slowest, Status};
