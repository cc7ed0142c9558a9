//! Stored cases: an input, and perhaps its answers and a record.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use super::record::{Record, WARNING_PREFIX};
use super::role::is_input;
use super::storage::{Disk, Embedded, Storage};
use crate::hdu::{Note, Reader, Strictness, read_answers};
use crate::maze::Case;
use crate::support::files;
use crate::support::message::message;

/// Its paths are those within its storage.
#[derive(Clone, Debug)]
pub struct Entry {
    pub path: PathBuf,
    pub answers: Vec<PathBuf>,
    pub record: Option<PathBuf>,
    pub origin: Origin,
    pub storage: Arc<dyn Storage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Found in a folder, in a zip or in the built-in corpus.
    Listed,
    /// Named by the user.
    Named,
}

pub struct Contents {
    /// The input as it is stored.
    pub bytes: Vec<u8>,
    pub cases: Vec<Case>,
    pub notes: Vec<Note>,
    /// Each answer file and what it says.
    pub answers: Vec<(PathBuf, Vec<bool>)>,
    pub note: Option<String>,
    /// If it was saved for a warning, text that starts with the name of that.
    pub warning: Option<String>,
}

impl Contents {
    pub fn longest_side(&self) -> usize {
        Case::longest_side(&self.cases)
    }
}

pub fn built_in() -> Vec<Entry> {
    Embedded::paths().filter(|path| is_input(path)).map(Entry::embedded).collect()
}

/// The cases of the built-in entry called `name`.
pub fn built_in_cases(name: &str) -> Vec<Case> {
    let entry = Entry::embedded(Path::new(Embedded::FOLDER).join(format!("{name}.in")));
    entry.load().expect("tests load the built-in corpus").cases
}

/// The findings directly in `folder` that were saved for the program called `name`.
pub fn findings_of(name: &str, folder: &Path) -> Vec<Entry> {
    let is_its_finding = |input: &Path| {
        let record = Record::parse(&fs::read(sibling(input, "json")).ok()?, "").ok()?;
        let subject = record.subject.filter(|_| record.verdict.is_some())?;
        let is_same_file = || files::is_same_file(subject.as_ref(), name.as_ref());
        Some(subject == name || Path::new(name).is_file() && is_same_file())
    };
    let items = WalkDir::new(folder).max_depth(1).sort_by_file_name().into_iter().flatten();
    let paths = items
        .map(|item| item.into_path())
        .filter(|path| is_input(path) && is_its_finding(path) == Some(true));
    paths.map(Entry::on_disk).collect()
}

/// The file beside `input` with another extension, in the same letter case as the input's.
pub fn sibling(input: &Path, extension: &str) -> PathBuf {
    let is_upper = input.extension().is_some_and(|extension| extension == "IN");
    input.with_extension(if is_upper { extension.to_uppercase() } else { extension.to_owned() })
}

impl Entry {
    /// An input with the files that tempter itself would have saved beside it.
    pub fn on_disk(path: PathBuf) -> Self {
        let existing = |extension: &str| {
            Some(sibling(&path, extension)).filter(|beside| beside.is_file() && *beside != path)
        };
        let answers = ["ans", "out"].into_iter().filter_map(existing).collect();
        let record = existing("json");
        Self { path, answers, record, origin: Origin::Listed, storage: Arc::new(Disk) }
    }

    fn embedded(path: PathBuf) -> Self {
        let (answers, record) = (vec![sibling(&path, "ans")], Some(sibling(&path, "json")));
        Self { path, answers, record, origin: Origin::Listed, storage: Arc::new(Embedded) }
    }

    /// Where a user would look for its input.
    pub fn location(&self) -> PathBuf {
        self.storage.location(&self.path)
    }

    pub fn name(&self) -> String {
        self.location().display().to_string()
    }

    pub fn load(&self) -> Result<Contents> {
        let name = self.name();
        let bytes = self.storage.read(&self.path)?;
        let mut reader = Reader::new(&bytes[..], Strictness::Lenient);
        let cases: Vec<Case> =
            reader.by_ref().collect::<Result<_, _>>().map_err(|error| error.in_file(&name))?;
        ensure!(!cases.is_empty(), message!("file-empty", file = name));
        let notes = reader.notes().to_vec();
        drop(reader);
        let mut answers = Vec::new();
        for path in &self.answers {
            let location = self.storage.location(path);
            let stored = read_answers(&self.storage.read(path)?[..])
                .map_err(|error| error.in_file(&location.display().to_string()))?;
            answers.push((location, stored));
        }
        let parse =
            |path: &PathBuf| Record::parse(&self.storage.read(path)?, &path.display().to_string());
        let record = self.record.as_ref().map(parse);
        let Record { note, warning, .. } = record.transpose()?.unwrap_or_default();
        let by_name = || self.path.file_name()?.to_str()?.strip_prefix(WARNING_PREFIX);
        let warning = warning.or_else(|| by_name().map(str::to_owned));
        Ok(Contents { bytes, cases, notes, answers, note, warning })
    }
}
