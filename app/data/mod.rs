//! Reads anyone's test data into memory, from a file, a folder or a zip.

mod archive;
mod fps;
mod items;

pub use archive::list;
pub use fps::parse_xml;
pub use items::{FolderItem, readable};

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tempter::internal::corpus::entry::Entry;
use tempter::internal::corpus::{Listing, Unused};
use tempter::internal::support::files::{self, MIB};
use tempter::internal::support::message::message;

use crate::platform::encoding;

/// All the files together may hold this much, unpacked.
const MAX_TOTAL_BYTES: u64 = 256 * MIB;

/// Each judge's config has one of these names.
pub const CONFIG_NAMES: [&str; 7] = [
    "config.yaml",
    "config.yml",
    "config.ini",
    "init.yml",
    "problem.conf",
    "problem.yaml",
    "problem.xml",
];
/// An ICPC package keeps more settings in these.
const MORE_SETTINGS: [&str; 4] =
    ["testdata.yaml", "test_group.yaml", "domjudge-problem.ini", ".timelimit"];

#[derive(Default)]
pub struct StoredData {
    pub files: Vec<TestFile>,
    pub unused: Unused,
    /// Holds the name and the text of each file in which a judge keeps its groups, points and limits.
    pub configs: Vec<(String, String)>,
}

#[derive(Clone)]
pub struct TestFile {
    pub name: String,
    pub input: Vec<u8>,
    /// Holds each answer file's name and bytes.
    pub answers: Vec<(String, Vec<u8>)>,
    /// Holds the JSON record, if this is an entry of a corpus.
    pub record: Option<Vec<u8>>,
}

impl StoredData {
    /// Returns whether tempter saved some of it, as findings or in a regression corpus.
    pub fn is_corpus(&self) -> bool {
        let has_format = |record: &Vec<u8>| encoding::decode(record).contains("\"format\"");
        self.files.iter().any(|file| file.record.as_ref().is_some_and(has_format))
    }
}

/// Whether `path` is a folder, a zip or an XML package, and not one file of cases.
pub fn holds_several(path: &Path) -> bool {
    path.is_dir() || archive::Archive::is_at(path) || path.extension().is_some_and(|it| it == "xml")
}

pub fn load(path: &Path) -> Result<StoredData> {
    if let Some(data) = fps::load(path)? {
        return Ok(data);
    }
    let dmoj_archive = dmoj_archive(path)?;
    let tests = dmoj_archive.as_ref().map_or(path, |(archive, _)| archive);
    let Listing { entries, mut unused } = list(tests)?;
    let mut configs = Vec::from_iter(dmoj_archive.map(|(_, config)| config));
    let is_config = |name: &mut String| {
        CONFIG_NAMES.iter().chain(&MORE_SETTINGS).any(|known| Path::new(name).ends_with(known))
    };
    for name in unused.skipped.extract_if(.., is_config) {
        let bytes = entries[0].storage.read(name.as_ref())?;
        configs.push((name, encoding::decode(&bytes).into_owned()));
    }
    let mut total: u64 = 0;
    let mut stored = |entry: &Entry| {
        let mut read = |path: &Path| {
            let bytes = entry.storage.read(path)?;
            total += bytes.len() as u64;
            let limit_mib = MAX_TOTAL_BYTES / MIB;
            ensure!(total <= MAX_TOTAL_BYTES, message!("data-too-large", mib = limit_mib));
            Ok((path.display().to_string(), bytes))
        };
        let (name, input) = read(&entry.path)?;
        let answers = entry.answers.iter().map(|path| read(path)).collect::<Result<_>>()?;
        let record = entry.record.as_deref().map(read).transpose()?.map(|(_, bytes)| bytes);
        Ok(TestFile { name, input, answers, record })
    };
    let files = entries.iter().map(&mut stored).collect::<Result<_>>()?;
    Ok(StoredData { files, unused, configs })
}

/// A DMOJ folder may keep its tests in a zip. Returns that, with the name and the text of its config.
fn dmoj_archive(folder: &Path) -> Result<Option<(PathBuf, (String, String))>> {
    let path = folder.join("init.yml");
    if !path.is_file() {
        return Ok(None);
    }
    let config = encoding::decode(&files::read(&path)?).into_owned();
    let keys = serde_norway::from_str::<serde_norway::Value>(&config).unwrap_or_default();
    let archive = keys["archive"].as_str().map(|name| folder.join(name));
    Ok(archive.filter(|zip| zip.is_file()).map(|zip| (zip, (path.display().to_string(), config))))
}
