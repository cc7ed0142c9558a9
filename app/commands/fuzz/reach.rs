//! How much of the user's code the fuzzer reached.

use std::collections::BTreeSet;
use std::io::{Seek, Write};
use std::path::Path;

use tempter::internal::checks::Reach;

use super::worker::Branch;
use crate::program::process::{self, Bounds, Launch, SandboxPolicy};

/// Where the standard library's templates and inline functions come from.
const SYSTEM_FOLDER: &str = "/usr/";

/// `branches` are those of `executable`, which was built from `source`.
pub fn of(branches: &[Branch], executable: &Path, source: &Path) -> Reach {
    let Some(locations) = source_lines(branches, executable) else {
        let reached = branches.iter().filter(|branch| branch.is_reached).count();
        return Reach { branches: branches.len(), reached, unreached_lines: None };
    };
    let (mut count, mut reached, mut lines) = (0, 0, BTreeSet::new());
    for (branch, (file, line)) in branches.iter().zip(locations) {
        let is_in_source = Path::new(&file).file_name() == source.file_name();
        if is_in_source || !file.contains(SYSTEM_FOLDER) {
            count += 1;
            reached += usize::from(branch.is_reached);
        }
        if is_in_source && !branch.is_reached && line > 0 {
            lines.insert(line);
        }
    }
    Reach { branches: count, reached, unreached_lines: Some(lines.into_iter().collect()) }
}

/// Returns the file and the line of each branch, or `None` if addr2line cannot tell.
fn source_lines(branches: &[Branch], executable: &Path) -> Option<Vec<(String, u32)>> {
    let addresses: String =
        branches.iter().map(|branch| format!("{:x}\n", branch.address)).collect();
    let mut input = tempfile::tempfile().ok()?;
    input.write_all(addresses.as_bytes()).and_then(|()| input.rewind()).ok()?;
    let words = ["addr2line".as_ref(), "-e".as_ref(), executable];
    let launch = Launch::new(words, SandboxPolicy::Unconfined).reading(input);
    let printed = process::run(&launch, Bounds::FOR_A_TOOL).ok()?.stdout;
    // A location looks like `solver.c:12 (discriminator 3)`, with `?` for an unknown line.
    let parse = |location: &str| {
        let (file, rest) = location.rsplit_once(':')?;
        Some((file.to_owned(), rest.split(' ').next()?.parse().unwrap_or(0)))
    };
    let locations: Vec<(String, u32)> =
        String::from_utf8_lossy(&printed).lines().filter_map(parse).collect();
    (locations.len() == branches.len()).then_some(locations)
}
