//! What is under test: give it a file of cases, and get an outcome.
//!
//! There are two ways to be tested. A [`Solver`] answers cases in this process, and a [`Runner`]
//! takes bytes and limits. A [`Subject`] holds either, so every mode takes both.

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
