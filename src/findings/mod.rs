//! What a run found, and its files on disk.

mod finding;
mod follow_up;
#[cfg(feature = "cli")]
mod promote;
mod store;
#[cfg(feature = "cli")]
mod warning;

pub(crate) use finding::Finding;
pub(crate) use follow_up::FollowUp;
#[cfg(feature = "cli")]
pub(crate) use promote::promote;
pub(crate) use store::Store;
#[cfg(feature = "cli")]
pub(crate) use warning::{Warning, WarningKind};
