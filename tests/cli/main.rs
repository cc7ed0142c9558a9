//! The command, run as its users run it.

mod census;
mod diff;
mod generate;
mod harness;
mod replay;
#[cfg(unix)]
mod safety;
mod solve;
mod validate;
