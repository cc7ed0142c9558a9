//! The ways to test a subject. They differ only in where their files come from.

mod campaign;
mod census;
mod diff;
pub(crate) mod fuzz;
#[cfg(feature = "cli")]
mod libfuzzer;
mod own_bytes;
mod replay;
mod report;
mod scope;
mod shard;
mod shrink;
#[cfg(test)]
mod tests;

pub(crate) use census::{Census, Position};
pub(crate) use diff::diff;
#[cfg(feature = "cli")]
pub(crate) use libfuzzer::{Fuzzing, Seeds};
pub(crate) use own_bytes::check_own_bytes;
pub(crate) use replay::replay;
pub(crate) use report::{Progress, Report, Slowest, Status};
pub(crate) use scope::Scope;
pub(crate) use shard::Shard;
pub(crate) use shrink::shrink;
