//! The checks behind the libFuzzer targets, one file for each. They are compiled only for fuzzing
//! and for tests.
//!
//! Each takes any bytes. Its error describes what is broken, in words and mazes.

mod decode;
mod differential;
mod fuzzer;
mod generator;
mod invariants;
mod reader;
mod shrinker;
#[cfg(test)]
mod tests;

#[cfg(fuzzing)]
pub use fuzzer::Fuzzer;
