//! What the formats share.

use std::collections::BTreeMap;

pub const TIME_LIMIT_SECONDS: u32 = 1;
pub const MEMORY_LIMIT_MIB: u32 = 32;

/// Text files by their relative paths.
pub type Tree = BTreeMap<String, String>;
