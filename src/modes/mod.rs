//! The ways to test a subject. They differ only in where their files come from.

#[cfg(feature = "cli")]
pub(crate) mod bench;
#[cfg(feature = "cli")]
mod campaign;
mod census;
mod diff;
pub(crate) mod fuzz_checks;
#[cfg(feature = "cli")]
mod libfuzzer;
#[cfg(feature = "cli")]
pub(crate) mod mutate;
mod one_file;
#[cfg(feature = "cli")]
mod replay;
mod report;
mod scope;
#[cfg(all(test, feature = "cli"))]
mod tests;

pub(crate) use census::{Census, CodeHashes, Position};
pub(crate) use diff::diff;
#[cfg(feature = "cli")]
pub(crate) use libfuzzer::{Fuzzing, Seeds};
pub(crate) use one_file::check_file;
#[cfg(feature = "cli")]
pub(crate) use replay::{check_own_bytes, replay};
pub(crate) use report::{Progress, Report, Slowest, Status};
pub(crate) use scope::{Scope, Shard};
