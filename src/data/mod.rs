//! Test files in a folder or an archive: finding them, pairing them with answers, and reading them.

#[cfg(feature = "cli")]
mod archive;
pub(crate) mod corpus;
#[cfg(feature = "cli")]
mod items;
mod listing;
mod load;
mod pairing;
mod record;
mod role;
mod storage;

#[cfg(feature = "cli")]
pub(crate) use items::{StoredItem, readable};
pub(crate) use listing::{Listing, Unused, refuse_other_archive};
pub(crate) use load::{StoredData, StoredFile, load};
pub(crate) use record::{FORMAT, Record, WARNING_PREFIX};
pub(crate) use role::{START_BYTES, is_input};
