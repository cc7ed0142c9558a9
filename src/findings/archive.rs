//! Reads a zip where it is, so that no name in it can lead outside.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use super::storage::Storage;
use crate::support::{encoding, files};

const MAX_ENTRIES: usize = 10_000;

#[derive(Debug)]
pub struct Archive {
    path: PathBuf,
    zip: Mutex<ZipArchive<File>>,
    /// The place in the zip of each entry that is not a folder.
    places: BTreeMap<PathBuf, usize>,
}

impl Archive {
    pub fn is_at(path: &Path) -> bool {
        let mut start = [0_u8; 2];
        path.is_file()
            && files::open(path).is_ok_and(|mut file| file.read_exact(&mut start).is_ok())
            && start == *b"PK"
    }

    pub fn open(path: &Path) -> Result<Self> {
        let shown = path.display();
        let zip = ZipArchive::new(files::open(path)?)
            .with_context(|| format!("cannot read the zip {shown}"))?;
        ensure!(zip.len() <= MAX_ENTRIES, "{shown} has over {MAX_ENTRIES} entries");
        ensure!(
            !zip.has_duplicate_names(),
            "{shown} has two entries with the same name, and a judge would use only one of them"
        );
        let mut places = BTreeMap::new();
        for (place, raw_name) in zip.file_names_raw().enumerate() {
            let name = encoding::decode(raw_name).replace('\\', "/");
            if !name.ends_with('/') {
                let is_repeated = places.insert(PathBuf::from(&name), place).is_some();
                ensure!(!is_repeated, "{shown} has two entries called {name}");
            }
        }
        Ok(Self { path: path.to_owned(), zip: Mutex::new(zip), places })
    }

    pub fn names(&self) -> Vec<PathBuf> {
        self.places.keys().cloned().collect()
    }
}

impl Storage for Archive {
    /// Bytes are counted as they come, because a zip's own figures can lie.
    fn read_start(&self, name: &Path, limit: u64) -> Result<Vec<u8>> {
        let shown = format!("{} in {}", name.display(), self.path.display());
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let entry =
            zip.by_index(self.places[name]).with_context(|| format!("cannot read {shown}"))?;
        files::read_all(entry.take(limit), &shown)
    }

    fn location(&self, name: &Path) -> PathBuf {
        // Joined as text, because a name may start with a slash.
        format!("{}/{}", self.path.display(), name.display()).into()
    }
}
