//! The ways to test a solver. They differ only in where their files come from.

mod census;
mod diff;
pub mod fuzz_checks;
mod one_file;
mod report;
mod scope;
#[cfg(test)]
mod tests;

pub use census::{Census, CodeHashes, Position};
pub use diff::diff;
pub use one_file::check_file;
pub use report::{Progress, Reach, Report, Retested, Slowest, Status};
pub use scope::{Scope, Shard};
