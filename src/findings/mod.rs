//! What a run found, and its files on disk.

pub(crate) mod corpus;
mod finding;
mod recorder;
mod store;
mod warning;

pub(crate) use finding::Finding;
pub(crate) use recorder::Recorder;
pub(crate) use store::FORMAT;
pub(crate) use warning::{Warning, WarningKind};
