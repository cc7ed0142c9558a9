//! Measures test data against a solver's own source.
//!
//! Each mutant is the source with one small slip. The data should catch every mutant that is wrong.
//! One that passes the data is given generated mazes, so that a gap in the data comes with the input
//! that proves it, and a mutant that is really right is not counted against the data.

mod files;
mod mutant;
mod run;

pub(crate) use files::DataFiles;
pub(crate) use mutant::{Fate, Mutant};
pub(crate) use run::{Catcher, Mutation, MutationPlan, Tested};
