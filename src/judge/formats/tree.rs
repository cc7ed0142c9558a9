//! A package before it is written.

use std::collections::BTreeMap;

/// Text files by their relative paths.
pub type Tree = BTreeMap<String, String>;
