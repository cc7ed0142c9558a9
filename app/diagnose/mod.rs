//! Explains a program's failure by experiment. Nothing is said without evidence.
//!
//! `kinds/` has the experiments, and `order` says which are made and which mistake comes first.
//! They work from what the program does, so its style does not matter.

mod corridors;
mod failed_run;
mod kinds;
mod order;
pub mod report;
mod survey;
#[cfg(test)]
mod tests;
mod walks;

pub use failed_run::answers_in;
pub use order::on_threads;
