//! Explains a program's failure by experiment. Nothing is said without evidence.
//!
//! `kinds/` has a file for each kind of mistake, and `order` says which are looked for and which
//! comes first. They work from what the program does, so its style does not matter.

mod corridors;
mod diagnosis;
mod kinds;
pub(crate) mod layout;
mod observe;
mod order;
pub(crate) mod report;
mod survey;
mod walks;

pub(crate) use diagnosis::{Diagnosis, Mistake};
pub(crate) use kinds::no_parity_check::is_on_wrong_parity;
pub(crate) use observe::FailedRun;
pub(crate) use order::diagnose;
