//! Reads anyone's data into memory, from a file, a folder or a zip.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use crate::findings::corpus::{self, ANSWER_EXTENSIONS, is_input, sibling};
use crate::support::encoding;
use crate::support::files::{self, MIB};

/// The most that all the files may hold together, unpacked.
const MAX_TOTAL_BYTES: u64 = 256 * MIB;
const MAX_ZIP_ENTRIES: usize = 10_000;

pub struct StoredFile {
    pub name: String,
    pub input: Vec<u8>,
    /// Each answer file's name and bytes.
    pub answers: Vec<(String, Vec<u8>)>,
}

pub fn load(path: &Path) -> Result<Vec<StoredFile>> {
    let mut stored = if is_zip(path) { from_zip(path)? } else { from_disk(path)? };
    ensure!(!stored.is_empty(), "{} holds no cases: there is no .in file in it", path.display());
    // Shorter names first within a folder, so that 2.in comes before 10.in.
    stored.sort_by_cached_key(|file| {
        let (folder, name) = file.name.rsplit_once('/').unwrap_or(("", &file.name));
        (folder.to_owned(), name.bytes().take_while(u8::is_ascii_digit).count(), name.to_owned())
    });
    Ok(stored)
}

fn is_zip(path: &Path) -> bool {
    let mut start = [0_u8; 2];
    path.is_file()
        && files::open(path).is_ok_and(|mut file| file.read_exact(&mut start).is_ok())
        && start == *b"PK"
}

/// Packages keep inputs that are invalid on purpose, to test their validators.
fn is_test_data(path: &Path) -> bool {
    !path.iter().any(|part| part == "invalid_input" || part == "__MACOSX")
}

fn from_disk(path: &Path) -> Result<Vec<StoredFile>> {
    let entries = corpus::find(path)?
        .into_iter()
        .filter(|entry| is_test_data(entry.path.strip_prefix(path).unwrap_or(&entry.path)));
    gather(entries.map(|entry| entry.path).collect(), |path| path.is_file(), files::read_or_stdin)
}

fn from_zip(path: &Path) -> Result<Vec<StoredFile>> {
    let broken = || format!("cannot read the zip {}", path.display());
    let mut zip = ZipArchive::new(files::open(path)?).with_context(broken)?;
    ensure!(zip.len() <= MAX_ZIP_ENTRIES, "{} has over {MAX_ZIP_ENTRIES} entries", path.display());
    let mut entries: BTreeMap<PathBuf, usize> = BTreeMap::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).with_context(broken)?;
        if entry.is_file() {
            let name = encoding::decode(entry.name_raw()).replace('\\', "/");
            let is_repeated = entries.insert(PathBuf::from(&name), index).is_some();
            ensure!(!is_repeated, "{} has two entries called {name}", path.display());
        }
    }
    let inputs =
        entries.keys().filter(|name| is_input(name) && is_test_data(name)).cloned().collect();
    // Sizes are counted as the bytes come, because a zip's own figures can lie.
    let read = |name: &Path| {
        let shown = format!("{} in {}", name.display(), path.display());
        files::read_all(
            zip.by_index(entries[name]).with_context(|| format!("cannot read {shown}"))?,
            &shown,
        )
    };
    gather(inputs, |name| entries.contains_key(name), read)
}

fn gather(
    inputs: Vec<PathBuf>,
    exists: impl Fn(&Path) -> bool,
    mut read: impl FnMut(&Path) -> Result<Vec<u8>>,
) -> Result<Vec<StoredFile>> {
    let mut total: u64 = 0;
    let mut read = |path: &Path| {
        let bytes = read(path)?;
        total += bytes.len() as u64;
        ensure!(
            total <= MAX_TOTAL_BYTES,
            "the data is over the limit of {} MiB",
            MAX_TOTAL_BYTES / MIB
        );
        Ok((path.display().to_string(), bytes))
    };
    let stored = |path: PathBuf| {
        let (name, input) = read(&path)?;
        let beside = ANSWER_EXTENSIONS.map(|extension| sibling(&path, extension));
        let answers = beside
            .iter()
            .filter(|answers| exists(answers) && **answers != path)
            .map(|path| read(path));
        Ok(StoredFile { name, input, answers: answers.collect::<Result<_>>()? })
    };
    inputs.into_iter().map(stored).collect()
}
