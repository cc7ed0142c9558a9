//! Measures test data against a solver's own source.
//!
//! Each mutant is the source with one small slip. The data should catch every mutant that is wrong.
//! One that passes the data is given generated mazes, so that a gap in the data comes with the input
//! that proves it, and a mutant that is really right is not counted against the data.

mod command;
mod files;
mod mutant;
mod report;
mod run;

pub use command::Args;
pub use files::DataFiles;
pub use mutant::{Fate, Mutant};
pub use run::{Catcher, Mutation, MutationPlan, Tested};
