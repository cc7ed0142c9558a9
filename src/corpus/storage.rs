//! Where stored cases are read from.

use std::fmt::Debug;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};

use crate::support::files;

static CORPUS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/corpus");

pub trait Storage: Debug + Send + Sync {
    /// The first `limit` bytes of a file.
    fn read_start(&self, path: &Path, limit: u64) -> Result<Vec<u8>>;

    fn read(&self, path: &Path) -> Result<Vec<u8>> {
        self.read_start(path, u64::MAX)
    }

    /// Where a user would look for the file.
    fn location(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }
}

/// The file system, where `-` is standard input.
#[derive(Debug)]
pub struct Disk;

impl Storage for Disk {
    fn read_start(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        if path == Path::new("-") {
            return files::read_all(io::stdin().take(limit), "standard input");
        }
        files::read_all(files::open(path)?.take(limit), &path.display().to_string())
    }
}

/// The corpus that is built into the binary.
#[derive(Debug)]
pub struct Embedded;

impl Embedded {
    /// The folder that its files are said to be in.
    pub const FOLDER: &str = "corpus";

    pub fn paths() -> impl Iterator<Item = PathBuf> {
        CORPUS.files().map(|file| Path::new(Self::FOLDER).join(file.path()))
    }
}

impl Storage for Embedded {
    fn read_start(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        let file = CORPUS.get_file(path.strip_prefix(Self::FOLDER)?);
        let file = file.with_context(|| format!("{} is not built in", path.display()))?;
        files::read_all(file.contents().take(limit), &path.display().to_string())
    }
}
