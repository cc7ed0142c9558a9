//! What a run found, and its files on disk.

pub(crate) mod corpus;
mod finding;
mod promote;
mod recorder;
mod store;
mod warning;

pub(crate) use finding::Finding;
pub(crate) use promote::promote;
pub(crate) use recorder::Recorder;
pub(crate) use store::FORMAT;
pub(crate) use warning::{Warning, WarningKind};
