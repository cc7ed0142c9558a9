//! Finds the test files in a folder or a zip, and accounts for every other file there.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};

use super::entry::{Disk, Entry, Origin, Record, Storage, is_from_macos, is_input};
use super::pairing;
use crate::maze::Tile;
use crate::support::message::message;
use crate::support::{files, text};

#[derive(Default)]
pub struct Listing {
    pub entries: Vec<Entry>,
    pub unused: Unused,
}

/// Holds the names of the files that no entry reads.
#[derive(Clone, Default)]
pub struct Unused {
    /// No input was found for these answer files.
    pub unpaired: Vec<String>,
    pub skipped: Vec<String>,
}

impl Listing {
    /// Lists the input at `path`, or every input in the folder there.
    pub fn find(path: &Path) -> Result<Self> {
        if path.is_dir() {
            return Self::of(files::below(path)?, path, Arc::new(Disk)).with_inputs(path);
        }
        refuse_archive_on_disk(path)?;
        Ok(Self { entries: vec![named(path)], unused: Unused::default() })
    }

    /// Fails if there is no input. `path` is what was listed.
    pub fn with_inputs(self, path: &Path) -> Result<Self> {
        if !self.entries.is_empty() {
            return Ok(self);
        }
        for name in &self.unused.skipped {
            refuse_archive_on_disk(name.as_ref())?;
        }
        bail!(message!("data-has-no-cases", file = path))
    }

    pub fn of(mut paths: Vec<PathBuf>, root: &Path, storage: Arc<dyn Storage>) -> Self {
        paths.sort_by_cached_key(|path| text::natural_order(&path.display().to_string()));
        let roles = roles(&paths, root, &*storage);
        let with_role = |wanted: Role| -> Vec<PathBuf> {
            let found = paths.iter().zip(&roles).filter(|&(_, &role)| role == wanted);
            found.map(|(path, _)| path.clone()).collect()
        };
        let inputs = with_role(Role::Input);
        let pairs = pairing::pair(&inputs, &with_role(Role::Answers));
        let by_stem = |path: PathBuf| (path.with_extension(""), path);
        let mut records = BTreeMap::from_iter(with_role(Role::Record).into_iter().map(by_stem));

        let entry = |(path, answers): (PathBuf, Vec<PathBuf>)| Entry {
            record: records.remove(&path.with_extension("")),
            path,
            answers,
            origin: Origin::Listed,
            storage: Arc::clone(&storage),
        };
        let entries = inputs.into_iter().zip(pairs.answers).map(entry).collect();
        let others = with_role(Role::Other).into_iter().chain(records.into_values());
        // A hidden folder is named once, for all that it holds.
        let name =
            |path: PathBuf| files::hidden_part(&path, root).unwrap_or(&path).display().to_string();
        let mut skipped: Vec<String> = others.map(name).collect();
        skipped.dedup();
        let unpaired = pairs.unpaired.iter().map(|path| path.display().to_string()).collect();
        Self { entries, unused: Unused { unpaired, skipped } }
    }
}

fn refuse_archive_on_disk(path: &Path) -> Result<()> {
    let start = if path.is_file() { Disk.read_start(path, START_BYTES)? } else { Vec::new() };
    refuse_other_archive(path, &start)
}

/// Fails if a file that begins with `start` is an archive other than a zip, which cannot be read.
pub fn refuse_other_archive(path: &Path, start: &[u8]) -> Result<()> {
    // Each kind of archive has these bytes at this offset.
    const MARKS: [(&str, usize, &[u8]); 7] = [
        ("RAR", 0, b"Rar!\x1A"),
        ("7z", 0, b"7z\xBC\xAF"),
        ("gzip", 0, b"\x1F\x8B"),
        ("bzip2", 0, b"BZh"),
        ("xz", 0, b"\xFD7zXZ"),
        ("zstd", 0, b"\x28\xB5\x2F\xFD"),
        ("tar", 257, b"ustar"),
    ];
    for (kind, offset, mark) in MARKS {
        let is_of_kind = start.get(offset..).is_some_and(|rest| rest.starts_with(mark));
        ensure!(!is_of_kind, message!("other-archive", file = path, kind = kind));
    }
    Ok(())
}

/// Returns whether a file is hidden, is in a hidden folder, or is an editor's copy such as `#1.in#`
/// or `1.in~`.
fn is_stray(path: &Path, root: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    files::hidden_part(path, root).is_some() || name.ends_with(b"#") || name.ends_with(b"~")
}

fn roles(paths: &[PathBuf], root: &Path, storage: &dyn Storage) -> Vec<Role> {
    let usual_inputs = paths.iter().filter(|path| is_input(path));
    let taken: BTreeSet<PathBuf> =
        usual_inputs.flat_map(|path| [path.clone(), path.with_extension("")]).collect();
    // This gives `None` for a file that is skipped on purpose.
    let role = |path: &PathBuf| {
        // Packages keep inputs that are invalid on purpose, to test their validators.
        let is_invalid =
            path.strip_prefix(root).unwrap_or(path).iter().any(|part| part == "invalid_input");
        if is_invalid || is_stray(path, root) {
            return None;
        }
        // A copy is a file such as 1.in.orig or 1.bak, beside 1.in.
        let is_a_copy = !is_input(path) && taken.contains(&pairing::without_extension(path));
        Some(Role::of(path, storage)).filter(|&role| !(role == Role::Input && is_a_copy))
    };
    let by_content: Vec<Option<Role>> = paths.iter().map(role).collect();
    let is_test = |role: &Role| matches!(role, Role::Input | Role::Answers);
    let by_name: BTreeMap<Vec<u8>, Role> = (paths.iter().zip(&by_content))
        .filter_map(|(path, role)| Some((without_numbers(path), role.filter(is_test)?)))
        .collect();
    // If 1.ok holds answers then so should 2.ok, and it is reported if it does not.
    let role = |(path, role): (&PathBuf, Option<Role>)| match role {
        Some(Role::Other) => by_name.get(&without_numbers(path)).copied().unwrap_or(Role::Other),
        role => role.unwrap_or(Role::Other),
    };
    paths.iter().zip(by_content).map(role).collect()
}

/// Returns the path with a 0 in place of each number.
fn without_numbers(path: &Path) -> Vec<u8> {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    let mut name: Vec<u8> =
        bytes.map(|&byte| if byte.is_ascii_digit() { b'0' } else { byte }).collect();
    name.dedup_by(|one, next| one == next && *one == b'0');
    name
}

/// Returns one input, with the files beside it that differ from it only in their extension.
fn named(input: &Path) -> Entry {
    let lower = |name: Option<&OsStr>| name.map(|name| name.to_ascii_lowercase());
    let own_names = [lower(input.file_stem()), lower(input.file_name())];
    let beside = fs::read_dir(files::folder_of(input)).into_iter().flatten().flatten();
    let mut beside: Vec<PathBuf> = beside
        .map(|item| input.with_file_name(item.file_name()))
        .filter(|path| own_names.contains(&lower(path.file_stem())) && path.is_file())
        .filter(|path| path != input)
        .collect();
    beside.sort();
    let with_role = |role: Role| beside.iter().filter(move |path| Role::of(path, &Disk) == role);
    let answers: Vec<PathBuf> = with_role(Role::Answers).cloned().collect();
    Entry {
        path: input.to_owned(),
        answers: pairing::pair(&[input.to_owned()], &answers).answers.concat(),
        record: with_role(Role::Record).next().cloned(),
        origin: Origin::Named,
        storage: Arc::new(Disk),
    }
}

/// This is enough for the first line of an input, after any blank lines.
pub const START_BYTES: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Input,
    Answers,
    Record,
    Other,
}

impl Role {
    /// The usual extensions decide, so that a broken file is reported and not skipped. Any other
    /// file is known by how it starts.
    fn of(path: &Path, storage: &dyn Storage) -> Self {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            _ if is_from_macos(path) => Self::Other,
            Some("in") => Self::Input,
            // A compiler calls its executable a.out.
            Some("ans" | "out") if !start(path, storage).contains('\0') => Self::Answers,
            Some("json") if storage.read(path).is_ok_and(|bytes| Record::is_in(&bytes)) => {
                Self::Record
            }
            _ => Self::by_start(&start(path, storage)),
        }
    }

    fn by_start(text: &str) -> Self {
        let words: Vec<&str> = text.split_whitespace().collect();
        let is_answer = |word: &str| ["YES", "NO"].contains(&&*word.to_uppercase());
        let leading_numbers = words.iter().take_while(|word| word.parse::<u32>().is_ok()).count();
        let first_line = text.trim_start().lines().next().unwrap_or("");
        let is_row = |row: &&str| row.chars().all(|cell| Tile::from_symbol(cell).is_ok());
        match leading_numbers {
            3 if words.get(3).is_some_and(is_row) => Self::Input,
            0 if !words.is_empty() && first_line.split_whitespace().all(is_answer) => Self::Answers,
            _ => Self::Other,
        }
    }
}

/// Returns the start of a file, or nothing if it cannot be read.
fn start(path: &Path, storage: &dyn Storage) -> String {
    text::decode(&storage.read_start(path, START_BYTES).unwrap_or_default()).into_owned()
}
