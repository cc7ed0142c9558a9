//! Findings on disk: `NAME.in`, `NAME.ans` and `NAME.json`.

use std::path::{Path, PathBuf};
use std::{fs, iter};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::support::text::fingerprint;
use crate::support::{encoding, files};

/// The version of every JSON object that is stored or printed.
pub const FORMAT: u32 = 1;

/// How the name of a warning's files begins.
pub const WARNING_PREFIX: &str = "warning-";

/// `NAME.json`. Readers ignore keys that they do not know, so adding one needs no new version.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub format: u32,
    pub subject: Option<String>,
    pub verdict: Option<String>,
    pub printed: Option<String>,
    pub seed: Option<String>,
    pub version: Option<String>,
    pub note: Option<String>,
    /// The kind of warning, once the name of the file no longer says so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
}

impl Record {
    pub fn new(subject: &str, seed: Option<String>) -> Self {
        let version = Some(env!("CARGO_PKG_VERSION").to_owned());
        Self { format: FORMAT, subject: Some(subject.to_owned()), seed, version, ..Self::default() }
    }

    /// Whether some JSON is a record, and not another tool's file.
    pub fn is_in(bytes: &[u8]) -> bool {
        let value: Value = serde_json::from_str(&encoding::decode(bytes)).unwrap_or_default();
        let has_own_key = ["format", "note", "warning"].iter().any(|key| value.get(key).is_some());
        has_own_key && Self::deserialize(value).is_ok()
    }

    pub fn parse(bytes: &[u8], name: &str) -> Result<Self> {
        let record: Self = serde_json::from_str(&encoding::decode(bytes))
            .with_context(|| format!("{name} is not a finding's record"))?;
        ensure!(
            record.format <= FORMAT,
            "{name} has format {}, which needs a newer tempter",
            record.format
        );
        Ok(record)
    }
}

pub struct Saved {
    /// The `.in` file.
    pub path: PathBuf,
    created: Vec<PathBuf>,
}

impl Saved {
    /// Removes what this save wrote, and nothing that was there before.
    pub fn discard(self) {
        // A leftover is a larger copy of a finding that is safe elsewhere, so errors do no harm.
        for path in self.created.iter().rev() {
            let _ = fs::remove_file(path);
        }
    }
}

/// Saves under `label` and a hash of the content. No existing file is changed.
pub fn save(
    folder: &Path,
    label: &str,
    input: &[u8],
    answers: &str,
    record: &Record,
) -> Result<Saved> {
    files::create_folder(folder)?;
    let json = serde_json::to_string_pretty(record)? + "\n";
    let subject = record.subject.as_deref().unwrap_or("");
    // Half of the hash is enough to tell findings apart, and a clash only adds a number.
    let hash = fingerprint(&[subject.as_bytes(), input].concat()) >> u32::BITS;
    let is_free = |path: PathBuf, bytes: &[u8]| {
        !path.exists() || fs::read(path).is_ok_and(|held| held == bytes)
    };
    let name = format!("{label}-{hash:08x}");
    let numbered = (2..u32::MAX).map(|copy| format!("{name}-{copy}"));
    let stem = iter::once(name.clone())
        .chain(numbered)
        .map(|name| folder.join(name))
        .find(|stem| {
            is_free(stem.with_extension("in"), input)
                && is_free(stem.with_extension("ans"), answers.as_bytes())
        })
        .context("no free name")?;
    // The input comes last, because it is what makes a finding visible.
    let missing: Vec<(PathBuf, &[u8])> =
        [("json", json.as_bytes()), ("ans", answers.as_bytes()), ("in", input)]
            .map(|(extension, bytes)| (stem.with_extension(extension), bytes))
            .into_iter()
            .filter(|(path, _)| !path.exists())
            .collect();
    files::write_together(&missing)?;
    Ok(Saved {
        path: stem.with_extension("in"),
        created: missing.into_iter().map(|(path, _)| path).collect(),
    })
}
