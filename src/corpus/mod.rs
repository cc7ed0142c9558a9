//! Describes what a run found, and saves, lists and reads files of cases.

pub mod entry;
mod finding;
mod listing;
mod pairing;
mod store;
mod warning;

pub use entry::{Disk, FORMAT, Record, Storage, WARNING_PREFIX, is_input};
pub use finding::{Diagnosis, Finding, Mistake, SourceLine};
pub use listing::{Listing, START_BYTES, Unused, refuse_other_archive};
pub use store::{Diagnose, FollowUp, Store};
pub use warning::{Layout, RemarkKind, Warning, WarningKind};
