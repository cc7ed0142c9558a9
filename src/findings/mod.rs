//! What a run found, and its files on disk.

#[cfg(feature = "cli")]
mod archive;
pub(crate) mod corpus;
mod finding;
mod listing;
mod pairing;
mod promote;
mod recorder;
mod role;
mod storage;
mod store;
mod warning;

pub(crate) use finding::Finding;
pub(crate) use listing::{Listing, Unused};
pub(crate) use promote::promote;
pub(crate) use recorder::Recorder;
pub(crate) use role::is_input;
pub(crate) use store::FORMAT;
pub(crate) use warning::{Warning, WarningKind};
