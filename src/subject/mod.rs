//! A subject is what is under test. It takes a file of cases, and gives an outcome.
//!
//! A [`Solver`] answers cases in this process, and a [`Runner`] runs a program on bytes, within
//! limits. A [`Subject`] holds either, so every check takes both.

mod built_in;
mod effort;
pub mod fake;
mod outcome;
mod solver;
#[cfg(test)]
mod tests;
mod under_test;

pub use built_in::BuiltIn;
pub use effort::{Pace, effort_of};
pub use outcome::{Failure, Outcome, Reply, Verdict};
pub use solver::{Answer, Solver};
pub use under_test::{Fingerprints, Limits, Runner, Subject};
