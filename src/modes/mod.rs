//! The ways to test a subject. They differ only in where their files come from.

mod campaign;
mod census;
mod diff;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzz;
mod replay;
mod report;
mod scope;
mod shard;
mod shrink;
#[cfg(test)]
mod tests;

pub(crate) use census::Census;
pub(crate) use diff::diff;
pub(crate) use replay::replay;
pub(crate) use report::{Progress, Report, Status};
pub(crate) use scope::Scope;
pub(crate) use shard::Shard;
pub(crate) use shrink::shrink;
