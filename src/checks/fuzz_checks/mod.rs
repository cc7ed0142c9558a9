//! The checks behind libFuzzer targets in Rust, one file for each. `differential` serves anyone's
//! solver. The rest test tempter's own parts, and are compiled only for fuzzing and for tests.
//!
//! Each takes any bytes. Its error describes what is broken, in words and mazes.

mod differential;
#[cfg(any(test, feature = "fuzz"))]
mod fuzzer;
#[cfg(any(test, feature = "fuzz"))]
mod generator;
#[cfg(any(test, feature = "fuzz"))]
mod invariants;
#[cfg(any(test, feature = "fuzz"))]
mod reader;

#[cfg(any(test, feature = "fuzz"))]
mod shrinker;
#[cfg(test)]
mod tests;

pub use differential::{check_mazes, mazes};

#[cfg(feature = "fuzz")]
pub use fuzzer::{FuzzedSolver, Fuzzer, built_in_solvers};
