//! Files for reports in XML, SVG, HTML and CSV, and how users' text stays text in them.

use crate::support::text::printable;
use quick_xml::escape::escape;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::support::files::{self, AtomicFile};

/// How far into a file its signature is looked for.
const HEADER_BYTES: u64 = 512;

/// Opens a report for writing. It replaces only an earlier one, known by the
/// `signature` near its start, because `diff --junit my.cpp` is an easy slip.
pub fn create(path: &Path, signature: &str) -> Result<AtomicFile> {
    ensure!(path != Path::new("-"), "this output must go to a file, and - is not one");
    let mut start = Vec::new();
    if path.is_file() {
        files::open(path)?.take(HEADER_BYTES).read_to_end(&mut start)?;
    }
    ensure!(
        start.is_empty() || String::from_utf8_lossy(&start).contains(signature),
        "{} exists and is not an earlier report, so it is left alone",
        path.display()
    );
    AtomicFile::create(path)
}

/// Safe between tags and in a quoted attribute.
pub fn escaped(text: &str) -> String {
    escape(printable(text)).into_owned()
}
