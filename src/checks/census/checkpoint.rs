//! The file in which a census keeps its progress.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

use crate::compare::Totals;
use crate::corpus::FORMAT;
use crate::support::encoding;
use crate::support::files::{self, AtomicFile};

/// How far a census has got. Only whole units count, so the totals are exact.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Position {
    pub units_done: u64,
    pub totals: Totals,
}

/// Which census a file belongs to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    pub rows: usize,
    pub cols: usize,
    pub shard: String,
    pub subjects: Vec<String>,
    /// The two of [`CodeHashes`], in hexadecimal. The first files had only this one.
    pub fingerprint: String,
    pub code: Option<String>,
}

/// What stands for the subjects' code. Both hashes also cover the flags that it runs with.
#[derive(Clone, Copy, Default)]
pub struct CodeHashes {
    /// Of a program's main files, or for a built-in solver of tempter itself.
    pub as_first_stored: u64,
    /// Of all the code that the user gave.
    pub users_code: u64,
    pub is_built_in: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    census: Identity,
    #[serde(flatten)]
    position: Position,
}

pub struct Checkpoint {
    pub(super) path: PathBuf,
    pub(super) identity: Identity,
    /// What could not be checked of the file that was loaded.
    pub caveat: Option<String>,
}

impl Checkpoint {
    /// The start, if there is no file yet. A file that is not this census's is refused.
    pub(super) fn load(&mut self, is_built_in: bool) -> Result<Position> {
        let bytes = if self.path.exists() { files::read(&self.path)? } else { Vec::new() };
        if bytes.is_empty() {
            return Ok(Position::default());
        }
        let name = self.path.display();
        let Stored { format, census: theirs, position } =
            serde_json::from_str(&encoding::decode(&bytes)).with_context(|| {
                format!("{name} is not the progress of a census, so it is left alone")
            })?;
        ensure!(format <= FORMAT, "{name} has format {format}, which needs a newer tempter");

        let ours = &self.identity;
        let is_same_code = match theirs.code {
            Some(_) => theirs.code == ours.code,
            None => is_built_in || theirs.fingerprint == ours.fingerprint,
        };
        let refusal = |difference: String| {
            Err(anyhow!("{name} {difference}; remove it to start again, or name another file"))
        };
        if (theirs.rows, theirs.cols) != (ours.rows, ours.cols) {
            return refusal(format!("is for the size {}x{}", theirs.rows, theirs.cols));
        } else if theirs.shard != ours.shard {
            return refusal(format!("is for the shard {}", theirs.shard));
        } else if theirs.subjects != ours.subjects {
            return refusal(format!("is for the subject {}", theirs.subjects.join(" and ")));
        } else if !is_same_code {
            let subjects = ours.subjects.join(" or ");
            return refusal(format!("was saved before {subjects} or its flags changed"));
        }
        if is_built_in && theirs.fingerprint != ours.fingerprint {
            self.caveat = Some(format!(
                "{name} is from another build of tempter, so the mazes that are done were put to that build's solvers"
            ));
        } else if theirs.code.is_none() {
            self.caveat = Some(format!(
                "{name} is from an earlier tempter, which did not record every header and module; they are taken to be unchanged"
            ));
        }
        Ok(position)
    }

    pub fn save(&self, position: &Position) -> Result<()> {
        let stored =
            Stored { format: FORMAT, census: self.identity.clone(), position: position.clone() };
        let json = serde_json::to_string_pretty(&stored)? + "\n";
        AtomicFile::create(&self.path)?.finish(json.as_bytes())
    }
}
