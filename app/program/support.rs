//! The C files that are built together with a user's source.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::portability::WINDOWS_HEADERS;

pub const HEADER: &str = "tempter.h";
pub const DRIVER: &str = "driver.c";
pub const FUZZ_HARNESS: &str = "fuzz.c";
pub const MISSING_FUNCTIONS: &str = "functions.h";

/// Their folder is searched for every program's headers, so none may have a name such as `maze.h`.
const FILES: [(&str, &str); 7] = [
    (HEADER, include_str!("../../include/tempter.h")),
    (DRIVER, include_str!("../../assets/function/driver.c")),
    (FUZZ_HARNESS, include_str!("../../assets/function/fuzz.c")),
    ("tempter_grid.h", include_str!("../../assets/function/tempter_grid.h")),
    ("tempter_maze.h", include_str!("../../assets/function/tempter_maze.h")),
    ("tempter_sweep.h", include_str!("../../assets/function/tempter_sweep.h")),
    (MISSING_FUNCTIONS, include_str!("../../assets/windows/functions.h")),
];
const ALL_HEADERS: &str = include_str!("../../assets/all_headers.h");
const WINDOWS_STAND_IN: &str = include_str!("../../assets/windows/headers.h");

/// Writes them into `scratch`, and returns their folder.
pub fn write(scratch: &Path) -> Result<PathBuf> {
    let folder = scratch.join("support");
    let cannot_write = || format!("cannot write to {}", folder.display());
    fs::create_dir_all(folder.join("bits")).with_context(cannot_write)?;
    if cfg!(target_os = "macos") {
        fs::write(folder.join("bits/stdc++.h"), ALL_HEADERS).with_context(cannot_write)?;
    }
    let is_real =
        |name: &str| cfg!(windows) && ["windows.h", "tchar.h"].contains(&&*name.to_lowercase());
    let stand_ins = WINDOWS_HEADERS.into_iter().filter(|name| !is_real(name));
    for (name, text) in FILES.into_iter().chain(stand_ins.map(|name| (name, WINDOWS_STAND_IN))) {
        fs::write(folder.join(name), text).with_context(cannot_write)?;
    }
    Ok(folder)
}
