//! An entry is a stored input, perhaps with its answers and a JSON record. It is read from a
//! [`Storage`]: the disk, a zip or the built-in corpus.

use std::fmt::Debug;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use walkdir::WalkDir;

use crate::hdu::{Note, Reader, Strictness, read_answers};
use crate::maze::Case;
use crate::support::message::message;
use crate::support::{files, text};

/// An entry's paths are relative to its storage.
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
    /// It was found in a folder, in a zip or in the built-in corpus.
    Listed,
    /// The user named it.
    Named,
}

pub struct Contents {
    /// Holds the input as it is stored.
    pub bytes: Vec<u8>,
    pub cases: Vec<Case>,
    pub notes: Vec<Note>,
    /// Holds the path and the answers of each answer file.
    pub answers: Vec<(PathBuf, Vec<bool>)>,
    pub note: Option<String>,
    /// If it was saved for a warning, this starts with the warning's name.
    pub warning: Option<String>,
}

impl Contents {
    pub fn longest_side(&self) -> usize {
        Case::longest_side(&self.cases)
    }
}

pub fn built_in() -> Vec<Entry> {
    let paths = CORPUS.files().map(|file| Path::new(CORPUS_FOLDER).join(file.path()));
    paths.filter(|path| is_input(path)).map(Entry::embedded).collect()
}

/// Returns the cases of the built-in entry called `name`.
pub fn built_in_cases(name: &str) -> Vec<Case> {
    let entry = Entry::embedded(Path::new(CORPUS_FOLDER).join(format!("{name}.in")));
    entry.load().expect("tests load the built-in corpus").cases
}

/// Returns the findings directly in `folder` that were saved for the program called `name`.
pub fn findings_of(name: &str, folder: &Path) -> Vec<Entry> {
    let is_its_finding = |input: &Path| {
        let record = Record::parse(&fs::read(sibling(input, "json")).ok()?, "").ok()?;
        let subject = record.subject.filter(|_| record.verdict.is_some())?;
        let is_same_file = || files::is_same_file(subject.as_ref(), name.as_ref());
        Some(subject == name || Path::new(name).is_file() && is_same_file())
    };
    let items = WalkDir::new(folder).max_depth(1).sort_by_file_name().into_iter().flatten();
    let inputs = items.map(|item| item.into_path()).filter(|path| is_input(path));
    inputs.filter(|input| is_its_finding(input) == Some(true)).map(Entry::on_disk).collect()
}

/// Returns the file beside `input` with another extension, in the same letter case as the input's.
pub fn sibling(input: &Path, extension: &str) -> PathBuf {
    let is_upper = input.extension().is_some_and(|extension| extension == "IN");
    input.with_extension(if is_upper { extension.to_uppercase() } else { extension.to_owned() })
}

impl Entry {
    /// Returns an input with the files that tempter itself would have saved beside it.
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

    /// Returns where a user would look for its input.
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

/// Returns whether `path` is a `.in` file.
pub fn is_input(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
        && !is_from_macos(path)
}

/// Returns whether `path` is the `._NAME` that macOS leaves beside a file.
pub(super) fn is_from_macos(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._"))
}

/// Every JSON object that is stored or printed has this version.
pub const FORMAT: u32 = 1;

/// The names of a warning's files begin with this.
pub const WARNING_PREFIX: &str = "warning-";

/// A record is stored as `NAME.json`. Readers ignore unknown keys, so a new key needs no new
/// version.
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
    /// Names the kind of warning, if the name of the file no longer does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
}

impl Record {
    /// Returns whether some JSON is a record, and not another tool's file.
    pub fn is_in(bytes: &[u8]) -> bool {
        let value: Value = serde_json::from_str(&text::decode(bytes)).unwrap_or_default();
        let has_own_key = ["format", "note", "warning"].iter().any(|key| value.get(key).is_some());
        has_own_key && Self::deserialize(value).is_ok()
    }

    pub fn parse(bytes: &[u8], name: &str) -> Result<Self> {
        let record: Self = serde_json::from_str(&text::decode(bytes))
            .with_context(|| format!("{name} is not a finding's record"))?;
        let format = record.format;
        ensure!(format <= FORMAT, "{name} has format {format}, which needs a newer tempter");
        Ok(record)
    }
}

static CORPUS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/corpus");
/// Reports show the built-in files as if they were in this folder.
const CORPUS_FOLDER: &str = "corpus";

pub trait Storage: Debug + Send + Sync {
    /// Returns the first `limit` bytes of a file.
    fn read_start(&self, path: &Path, limit: u64) -> Result<Vec<u8>>;

    fn read(&self, path: &Path) -> Result<Vec<u8>> {
        self.read_start(path, u64::MAX)
    }

    /// Returns where a user would look for the file.
    fn location(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }
}

/// Reads from the file system, where `-` is standard input.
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

/// Reads from the corpus that is built into the binary.
#[derive(Debug)]
struct Embedded;

impl Storage for Embedded {
    fn read_start(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        let file = CORPUS.get_file(path.strip_prefix(CORPUS_FOLDER)?);
        let file = file.with_context(|| format!("{} is not built in", path.display()))?;
        files::read_all(file.contents().take(limit), &path.display().to_string())
    }
}
