//! Reads test data and downloads, from a folder or a zip.

mod archive;
mod items;
mod load;

pub use archive::list;
pub use items::{StoredItem, readable};
pub use load::{StoredData, StoredFile, load};
