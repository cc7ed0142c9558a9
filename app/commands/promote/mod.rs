//! Moves a finding into a corpus.

mod command;
mod moving;

pub use command::Args;
