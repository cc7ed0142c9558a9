//! Differential testing of a program: one finding for each verdict, or else warnings.

mod earlier;
mod generated;
mod joining;
mod run;
mod stages;
mod state;
#[cfg(test)]
mod tests;
mod warnings;
mod worker;

pub use run::run;
