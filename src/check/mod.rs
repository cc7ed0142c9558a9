//! Holding a subject to the oracles, and what happens when it falls short.

mod campaign;
mod census;
mod compare;
pub(crate) mod corpus;
mod diff;
mod exam;
mod finding;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
mod inquiry;
mod investigate;
pub(crate) mod library;
mod replay;
mod report;
mod shard;
mod shrink;
mod sitting;
mod store;
#[cfg(test)]
mod tests;

pub(crate) use census::Census;
pub(crate) use compare::{Failure, compare};
pub(crate) use diff::{Scope, diff};
pub(crate) use exam::Exam;
pub(crate) use finding::Finding;
pub(crate) use inquiry::{Inquiry, SHRINK_TIME};
pub(crate) use replay::replay;
pub(crate) use report::{Progress, Report, Status, Totals, Warning};
pub(crate) use shard::Shard;
pub(crate) use shrink::Proof;
pub(crate) use store::FORMAT;
