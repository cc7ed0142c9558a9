//! The folder that a program is built and run in.

use std::env;
use std::path::{MAIN_SEPARATOR, Path};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::support::short_name;

pub fn create() -> Result<TempDir> {
    // On Windows the temporary folder has the user's name in it.
    let parent = short_name::of(&env::temp_dir());
    TempDir::with_prefix_in("tempter-", parent).context("cannot create a scratch folder")
}

/// `text` with the user's name for the source in place of `alias`, and with no scratch folder.
pub fn in_users_terms(text: &str, alias: Option<&str>, name: &str, scratch: &Path) -> String {
    let text = alias.map_or_else(|| text.to_owned(), |alias| text.replace(alias, name));
    text.replace(&format!("{}{MAIN_SEPARATOR}", scratch.display()), "")
}
