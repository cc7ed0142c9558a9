//! Files for reports in XML, SVG, HTML and CSV, and how users' text stays text in them.

use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};
use quick_xml::escape::escape;
use tempter::internal::support::files::{self, AtomicFile};
use tempter::internal::support::message::message;
use tempter::internal::support::text::printable;

/// How far into a file its signature is looked for.
pub const HEADER_BYTES: u64 = 512;
/// Every page from tempter has this near its start.
pub const PAGE_SIGNATURE: &str = "<meta name=\"generator\" content=\"tempter\">";

/// Opens a report for writing. It replaces only an earlier report, which has `signature` near its
/// start, because `diff --junit my.cpp` is an easy mistake.
pub fn create(path: &Path, signature: &str) -> Result<AtomicFile> {
    check_replaceable(path, signature)?;
    AtomicFile::create(path)
}

pub fn check_replaceable(path: &Path, signature: &str) -> Result<()> {
    ensure!(path != Path::new("-"), message!("output-needs-a-file"));
    let mut start = Vec::new();
    if path.is_file() {
        files::open(path)?.take(HEADER_BYTES).read_to_end(&mut start)?;
    }
    ensure!(
        start.is_empty() || String::from_utf8_lossy(&start).contains(signature),
        message!("not-an-earlier-report", file = path)
    );
    Ok(())
}

/// Makes `text` safe between tags and in a quoted attribute.
pub fn escaped(text: &str) -> String {
    escape(printable(text)).into_owned()
}
