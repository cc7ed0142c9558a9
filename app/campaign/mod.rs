//! Differential testing of a program: one finding for each verdict, or else warnings.
//!
//! The seed fixes a list of jobs (`stages`): small files before large, cheap before costly, and
//! then generated mazes without end. Jobs run on all cores (`worker`), and their results are taken
//! in the list's order (`run`), so the first failure is the same on any number of threads. It is
//! shrunk, saved and diagnosed with nothing else running. The list then goes on for a fixed effort,
//! in case the program has another verdict to show.
//!
//! A program that is slow on near-open mazes is spared the files that hold them. Nothing else about
//! it changes which mazes it gets.

mod earlier;
mod generated;
mod replay;
mod run;
mod stages;
#[cfg(test)]
mod tests;
pub mod warnings;
mod worker;

pub use replay::{check_own_bytes, replay};
pub use run::run;
pub use stages::files_for_many_programs;
