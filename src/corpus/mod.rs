//! Findings and stored cases: what a run found, and how files of cases are saved, listed and read.

mod diagnosis;
pub mod entry;
mod finding;
mod follow_up;
mod listing;
mod pairing;
mod record;
mod role;
mod storage;
mod store;
mod warning;

pub use diagnosis::{Diagnosis, Mistake, SourceLine};
pub use finding::Finding;
pub use follow_up::{Diagnose, FollowUp};
pub use listing::{Listing, Unused, refuse_other_archive};
pub use record::{FORMAT, Record, WARNING_PREFIX};
pub use role::{START_BYTES, is_input};
pub use storage::{Disk, Storage};
pub use store::Store;
pub use warning::{Layout, RemarkKind, Warning, WarningKind};
