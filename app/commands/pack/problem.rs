//! What makes a package the setter's own: its title, its author, its limits and its solutions.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use tempter::internal::subject::Verdict;
use tempter::internal::support::message::message;
use tempter::internal::support::text::printable;

use crate::commands::grade::scoring::{FileLimits, Scoring};
use crate::platform::encoding;
use crate::program::{Project, java_file_name};
use crate::syntax::{self, Language, Macros};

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
    /// Its judge gives no points for a subtask.
    pub is_all_or_nothing: bool,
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
        Self {
            title: None,
            author: None,
            is_all_or_nothing: false,
            time,
            memory_mib,
            solutions: Vec::new(),
        }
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
            is_all_or_nothing: false,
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

impl Solution {
    /// Returns `project` as an accepted solution, under a name that every format allows and that none
    /// of `taken` has. Several files get a folder, and so does Java, whose file is named after its class.
    pub fn of(project: &Project, taken: &[Self]) -> Self {
        let own = project.main.file_stem().unwrap_or_default().to_string_lossy();
        let own = own.replace(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '-', "_");
        let own =
            Some(own.trim_matches(['_', '-'])).filter(|it| !it.is_empty()).unwrap_or("solution");
        let is_free =
            |name: &String| taken.iter().all(|other| !other.name().eq_ignore_ascii_case(name));
        let numbered = (2..).map(|number| format!("{own}-{number}"));
        let name = [own.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default();

        let within = |path: &Path| format!("{name}/{}", path.to_string_lossy().replace('\\', "/"));
        let main = match project.language {
            Language::Java => {
                let source = encoding::decode_source(&project.bytes);
                within(
                    java_file_name(&syntax::parse(Language::Java, &source, &Macros::unknown()))
                        .as_ref(),
                )
            }
            language if project.helpers.is_empty() => {
                format!("{name}.{}", language.usual_extension())
            }
            _ => within(&project.main),
        };
        let helpers =
            project.helpers.iter().map(|helper| (within(&helper.path), helper.bytes.clone()));
        let files = [(main, project.bytes.clone())].into_iter().chain(helpers).collect();
        Self { files, language: project.language, verdicts: Vec::new(), earns_a_part: false }
    }

    fn name(&self) -> &str {
        self.files[0].0.split(['.', '/']).next().unwrap_or("")
    }
}

/// Accepts a title or a name. Line breaks and control characters fit in no format.
pub fn line_of_text(text: &str) -> Result<String> {
    let is_plain = printable(text) == text && !text.contains(['\n', '\u{2028}', '\u{2029}']);
    ensure!(is_plain && !text.trim().is_empty(), message!("not-a-line-of-text"));
    Ok(text.trim().to_owned())
}
