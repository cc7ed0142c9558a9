//! Differential testing of a program: one finding for each verdict, and then warnings.

mod generated;
mod run;
mod stages;
#[cfg(test)]
mod tests;
mod warnings;

pub use run::run;
