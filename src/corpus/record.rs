//! The JSON that is stored beside a finding or a case of a corpus.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::support::encoding;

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
    /// Whether some JSON is a record, and not another tool's file.
    pub fn is_in(bytes: &[u8]) -> bool {
        let value: Value = serde_json::from_str(&encoding::decode(bytes)).unwrap_or_default();
        let has_own_key = ["format", "note", "warning"].iter().any(|key| value.get(key).is_some());
        has_own_key && Self::deserialize(value).is_ok()
    }

    pub fn parse(bytes: &[u8], name: &str) -> Result<Self> {
        let record: Self = serde_json::from_str(&encoding::decode(bytes))
            .with_context(|| format!("{name} is not a finding's record"))?;
        let format = record.format;
        ensure!(format <= FORMAT, "{name} has format {format}, which needs a newer tempter");
        Ok(record)
    }
}
