//! Stored cases: a `.in` file, and beside it perhaps its answers and a record.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};
use walkdir::WalkDir;

use super::WarningKind;
use super::store::{Record, WARNING_PREFIX};
use crate::hdu::{Note, Reader, Strictness, read_answers};
use crate::maze::Case;
use crate::support::files;
use crate::support::message::message;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/corpus");
/// The folder that built-in entries are said to be in.
const BUILT_IN_FOLDER: &str = "corpus";

/// Where an input's answers may be, in order of preference.
pub const ANSWER_EXTENSIONS: [&str; 2] = ["ans", "out"];

#[derive(Clone, Debug)]
pub struct Entry {
    pub path: PathBuf,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    BuiltIn,
    /// Found in a folder.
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
    /// The warning that it was saved for, if that is one which its cases show.
    pub warning: Option<WarningKind>,
}

impl Contents {
    pub fn longest_side(&self) -> usize {
        self.cases.iter().map(|case| case.maze.longer_side()).max().unwrap_or(0)
    }
}

pub fn built_in() -> Vec<Entry> {
    let paths = BUILT_IN.files().map(|file| Path::new(BUILT_IN_FOLDER).join(file.path()));
    paths
        .filter(|path| is_input(path))
        .map(|path| Entry { path, origin: Origin::BuiltIn })
        .collect()
}

/// The cases of the built-in entry called `name`.
pub fn built_in_cases(name: &str) -> Vec<Case> {
    let entry =
        Entry { path: format!("{BUILT_IN_FOLDER}/{name}.in").into(), origin: Origin::BuiltIn };
    entry.load().expect("tests load the built-in corpus").cases
}

/// The file at `path`, or every `.in` file below it.
pub fn find(path: &Path) -> Result<Vec<Entry>> {
    if !path.is_dir() {
        return Ok(vec![Entry { path: path.to_owned(), origin: Origin::Named }]);
    }
    let entries = list(path)?;
    ensure!(!entries.is_empty(), "{} holds no cases: there is no .in file in it", path.display());
    Ok(entries)
}

/// Every `.in` file below the folder at `path`.
pub fn list(path: &Path) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for item in WalkDir::new(path).follow_links(true).sort_by_file_name() {
        let item = item.with_context(|| format!("cannot read {}", path.display()))?;
        if item.file_type().is_file() && is_input(item.path()) {
            entries.push(Entry { path: item.into_path(), origin: Origin::Listed });
        }
    }
    Ok(entries)
}

/// The findings directly in `folder` that were saved for the program called `name`.
pub fn findings_of(name: &str, folder: &Path) -> Vec<Entry> {
    let is_its_finding = |input: &Path| {
        let record = Record::parse(&fs::read(sibling(input, "json")).ok()?, "").ok()?;
        let subject = record.subject.filter(|_| record.verdict.is_some())?;
        Some(
            subject == name
                || Path::new(name).is_file()
                    && files::is_same_file(subject.as_ref(), name.as_ref()),
        )
    };
    let items = WalkDir::new(folder).max_depth(1).sort_by_file_name().into_iter().flatten();
    let paths = items
        .map(|item| item.into_path())
        .filter(|path| is_input(path) && is_its_finding(path) == Some(true));
    paths.map(|path| Entry { path, origin: Origin::Listed }).collect()
}

/// A `.in` file, but not the `._NAME.in` that macOS leaves beside one.
pub fn is_input(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
        && !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._"))
}

/// The file beside `input` with another extension, in the same letter case as the input's.
pub fn sibling(input: &Path, extension: &str) -> PathBuf {
    let is_upper = input.extension().is_some_and(|extension| extension == "IN");
    input.with_extension(if is_upper { extension.to_uppercase() } else { extension.to_owned() })
}

impl Entry {
    pub fn name(&self) -> String {
        self.path.display().to_string()
    }

    pub fn load(&self) -> Result<Contents> {
        let name = self.name();
        let bytes = self.read(&self.path)?;
        let mut reader = Reader::new(&bytes[..], Strictness::Lenient);
        let cases: Vec<Case> =
            reader.by_ref().collect::<Result<_, _>>().map_err(|error| error.in_file(&name))?;
        ensure!(!cases.is_empty(), message!("file-empty", file = name));
        let notes = reader.notes().to_vec();
        drop(reader);
        let mut answers = Vec::new();
        for path in ANSWER_EXTENSIONS.iter().filter_map(|extension| self.existing(extension)) {
            let stored = read_answers(&self.read(&path)?[..])
                .map_err(|error| error.in_file(&path.display().to_string()))?;
            answers.push((path, stored));
        }
        let record = self
            .existing("json")
            .map(|path| Record::parse(&self.read(&path)?, &path.display().to_string()));
        let Record { note, warning, .. } = record.transpose()?.unwrap_or_default();
        let by_name = || self.path.file_name()?.to_str()?.strip_prefix(WARNING_PREFIX);
        let label = warning.as_deref().or_else(by_name).unwrap_or("");
        let warning = WarningKind::OF_CASES.into_iter().find(|kind| label.starts_with(kind.name()));
        Ok(Contents { bytes, cases, notes, answers, note, warning })
    }

    fn existing(&self, extension: &str) -> Option<PathBuf> {
        Some(sibling(&self.path, extension)).filter(|path| match self.origin {
            Origin::BuiltIn => embedded(path).is_some(),
            _ => path.is_file() && *path != self.path,
        })
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>> {
        match embedded(path) {
            Some(bytes) if self.origin == Origin::BuiltIn => Ok(bytes.to_vec()),
            _ => files::read_or_stdin(path),
        }
    }
}

fn embedded(path: &Path) -> Option<&'static [u8]> {
    Some(BUILT_IN.get_file(path.strip_prefix(BUILT_IN_FOLDER).ok()?)?.contents())
}
