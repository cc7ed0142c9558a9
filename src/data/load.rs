//! Reads anyone's data into memory, from a file, a folder or a zip.

use std::path::Path;

use anyhow::{Result, ensure};

use super::corpus::Entry;
use super::{Listing, Unused};
use crate::support::encoding;
use crate::support::files::MIB;

/// The most that all the files may hold together, unpacked.
const MAX_TOTAL_BYTES: u64 = 256 * MIB;

#[derive(Default)]
pub struct StoredData {
    pub files: Vec<StoredFile>,
    pub unused: Unused,
}

#[derive(Clone)]
pub struct StoredFile {
    pub name: String,
    pub input: Vec<u8>,
    /// Each answer file's name and bytes.
    pub answers: Vec<(String, Vec<u8>)>,
    /// The JSON that an entry of a corpus has.
    pub record: Option<Vec<u8>>,
}

impl StoredData {
    /// Whether tempter saved some of it, as findings or in a regression corpus.
    pub fn is_corpus(&self) -> bool {
        let has_format = |record: &Vec<u8>| encoding::decode(record).contains("\"format\"");
        self.files.iter().any(|file| file.record.as_ref().is_some_and(has_format))
    }
}

pub fn load(path: &Path) -> Result<StoredData> {
    let Listing { entries, unused } = Listing::find(path)?;
    let mut total: u64 = 0;
    let mut stored = |entry: &Entry| {
        let mut read = |path: &Path| {
            let bytes = entry.storage.read(path)?;
            total += bytes.len() as u64;
            let limit_mib = MAX_TOTAL_BYTES / MIB;
            ensure!(total <= MAX_TOTAL_BYTES, "the data is over the limit of {limit_mib} MiB");
            Ok((path.display().to_string(), bytes))
        };
        let (name, input) = read(&entry.path)?;
        let answers = entry.answers.iter().map(|path| read(path)).collect::<Result<_>>()?;
        let record = entry.record.as_deref().map(read).transpose()?.map(|(_, bytes)| bytes);
        Ok(StoredFile { name, input, answers, record })
    };
    Ok(StoredData { files: entries.iter().map(&mut stored).collect::<Result<_>>()?, unused })
}
