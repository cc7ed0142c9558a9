//! The file in which a census keeps its progress.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::compare::Totals;
use crate::findings::FORMAT;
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
    /// A hash of their code and of the flags that they run with, in hexadecimal.
    pub fingerprint: String,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    census: Identity,
    #[serde(flatten)]
    position: Position,
}

pub struct Checkpoint {
    path: PathBuf,
    identity: Identity,
}

impl Checkpoint {
    pub(super) fn new(path: &Path, identity: Identity) -> Self {
        Self { path: path.to_owned(), identity }
    }

    /// The start, if there is no file yet. A file that is not this census's is refused.
    pub(super) fn load(&self) -> Result<Position> {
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
        let difference = if (theirs.rows, theirs.cols) != (ours.rows, ours.cols) {
            format!("is for the size {}x{}", theirs.rows, theirs.cols)
        } else if theirs.shard != ours.shard {
            format!("is for the shard {}", theirs.shard)
        } else if theirs.subjects != ours.subjects {
            format!("is for the subject {}", theirs.subjects.join(" and "))
        } else {
            format!("was saved before {} or its flags changed", ours.subjects.join(" or "))
        };
        ensure!(
            theirs == *ours,
            "{name} {difference}; remove it to start again, or name another file"
        );
        Ok(position)
    }

    pub fn save(&self, position: &Position) -> Result<()> {
        let stored =
            Stored { format: FORMAT, census: self.identity.clone(), position: position.clone() };
        let json = serde_json::to_string_pretty(&stored)? + "\n";
        AtomicFile::create(&self.path)?.finish(json.as_bytes())
    }
}
