//! Real libFuzzer on a C or C++ function, with a process for each core.
//!
//! The fuzzer only raises suspicions. Each is run again as an ordinary subject, against tempter's
//! own oracles, and then shrunk as any other failure is.

mod command;
mod reach;
mod run;
mod seeds;
mod status;
mod worker;

pub use command::Args;
pub use run::Fuzzing;
pub use seeds::Seeds;
