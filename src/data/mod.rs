//! Test files in a folder or an archive: finding them, pairing them with answers, and reading them.

#[cfg(feature = "cli")]
mod archive;
pub(crate) mod corpus;
mod listing;
mod load;
mod pairing;
mod record;
mod role;
mod storage;

pub(crate) use listing::{Listing, Unused};
pub(crate) use load::{StoredData, StoredFile, load};
pub(crate) use record::{FORMAT, Record, WARNING_PREFIX};
pub(crate) use role::is_input;
