//! What makes a package the setter's own: its title, its author, its limits and its solutions.

use std::time::Duration;

use anyhow::{Result, ensure};
use tempter::internal::subject::Verdict;
use tempter::internal::support::message::message;
use tempter::internal::support::text::printable;

use crate::commands::grade::scoring::{FileLimits, Scoring};
use crate::syntax::Language;

pub const TITLE: &str = "Tempter of the Bone";
pub const USUAL_TIME: Duration = Duration::from_secs(1);
/// HDU allows 32 MiB and gives Java more, but these judges have one limit for all languages. A
/// plain Java solution peaks at 54 MiB. DOMjudge keeps 128 MiB back for the JVM, and with less
/// than that it turns Java off for every problem. It imports ICPC packages too.
pub const USUAL_MEMORY_MIB: u64 = 256;

#[derive(Clone)]
pub struct Problem {
    /// Without one, each language has its usual title.
    pub title: Option<String>,
    pub author: Option<String>,
    pub time: Duration,
    pub memory_mib: u64,
    /// Without any, the package gets tempter's examples.
    pub solutions: Vec<Solution>,
}

/// A solution that a package carries.
#[derive(Clone)]
pub struct Solution {
    /// The path and the bytes of each file. The first has `main`.
    pub files: Vec<(String, Vec<u8>)>,
    pub language: Language,
    /// Each way in which it fails, in the order of the files. An accepted one has none.
    pub verdicts: Vec<Verdict>,
    /// It passes some subtask, and fails another.
    pub earns_a_part: bool,
}

impl Default for Problem {
    fn default() -> Self {
        let (time, memory_mib) = (USUAL_TIME, USUAL_MEMORY_MIB);
        Self { title: None, author: None, time, memory_mib, solutions: Vec::new() }
    }
}

impl Problem {
    /// Takes what the flags give, and the rest from the `old` data.
    pub fn new(
        title: Option<String>,
        author: Option<String>,
        flags: FileLimits,
        old: &Scoring,
    ) -> Self {
        let kept = |text: &Option<String>| line_of_text(text.as_ref()?).ok();
        let limits = old.loosest_limits();
        Self {
            title: title.or(kept(&old.title).filter(|title| title != TITLE)),
            author: author.or(kept(&old.author)),
            time: flags.time.or(limits.time).unwrap_or(USUAL_TIME),
            memory_mib: flags.memory_mib.or(limits.memory_mib).unwrap_or(USUAL_MEMORY_MIB),
            solutions: Vec::new(),
        }
    }

    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(TITLE)
    }

    pub fn seconds(&self) -> f64 {
        self.time.as_millis() as f64 / 1000.0
    }

    pub fn has_whole_seconds(&self) -> bool {
        self.time.subsec_millis() == 0
    }

    pub fn has_own_limits(&self) -> bool {
        (self.time, self.memory_mib) != (USUAL_TIME, USUAL_MEMORY_MIB)
    }
}

/// Accepts a title or a name. Line breaks and control characters fit in no format.
pub fn line_of_text(text: &str) -> Result<String> {
    let is_plain = printable(text) == text && !text.contains(['\n', '\u{2028}', '\u{2029}']);
    ensure!(is_plain && !text.trim().is_empty(), message!("not-a-line-of-text"));
    Ok(text.trim().to_owned())
}
