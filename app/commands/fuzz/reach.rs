//! How much of the user's code the fuzzer reached.

use std::collections::BTreeSet;
use std::io::{Seek, Write};
use std::path::Path;

use tempter::internal::checks::Reach;

use super::status::Branch;
use crate::program::process::{self, Bounds, Launch, SandboxPolicy};

/// Where the standard library's templates and inline functions come from.
const SYSTEM_FOLDER: &str = "/usr/";

struct SymbolizedLine {
    file: String,
    line: u32,
}

/// `branches` are those of `executable`, which was built from `source`.
pub fn of(branches: &[Branch], executable: &Path, source: &Path) -> Reach {
    let Some(places) = source_lines(branches, executable) else {
        let reached = branches.iter().filter(|branch| branch.is_reached).count();
        return Reach { branches: branches.len(), reached, unreached_lines: None };
    };
    let (mut count, mut reached, mut lines) = (0, 0, BTreeSet::new());
    for (branch, place) in branches.iter().zip(places) {
        let is_in_source = Path::new(&place.file).file_name() == source.file_name();
        if is_in_source || !place.file.contains(SYSTEM_FOLDER) {
            count += 1;
            reached += usize::from(branch.is_reached);
        }
        if is_in_source && !branch.is_reached && place.line > 0 {
            lines.insert(place.line);
        }
    }
    Reach { branches: count, reached, unreached_lines: Some(lines.into_iter().collect()) }
}

/// `None` if addr2line cannot say.
fn source_lines(branches: &[Branch], executable: &Path) -> Option<Vec<SymbolizedLine>> {
    let addresses: String =
        branches.iter().map(|branch| format!("{:x}\n", branch.address)).collect();
    let mut input = tempfile::tempfile().ok()?;
    input.write_all(addresses.as_bytes()).and_then(|()| input.rewind()).ok()?;
    let words = ["addr2line".as_ref(), "-e".as_ref(), executable];
    let launch = Launch::new(words, SandboxPolicy::Unconfined).reading(input);
    let printed = process::run(&launch, Bounds::FOR_A_TOOL).ok()?.stdout;
    // As in `solver.c:12 (discriminator 3)`, with `?` for a line that it does not know.
    let parse = |place: &str| {
        let (file, rest) = place.rsplit_once(':')?;
        Some(SymbolizedLine {
            file: file.to_owned(),
            line: rest.split(' ').next()?.parse().unwrap_or(0),
        })
    };
    let places: Vec<SymbolizedLine> =
        String::from_utf8_lossy(&printed).lines().filter_map(parse).collect();
    (places.len() == branches.len()).then_some(places)
}
