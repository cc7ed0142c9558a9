//! Finds the smallest input that breaks a program or a solver.

mod command;
mod watch;

pub use command::Args;
