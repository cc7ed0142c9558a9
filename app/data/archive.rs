//! Reads a zip where it is, so that no name in it can lead outside.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::io::{Read, Seek};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use tempter::internal::corpus::{Listing, Storage};
use tempter::internal::support::files;
use tempter::internal::support::message::message;
use zip::ZipArchive;

use crate::platform::encoding;

pub const MAX_ENTRIES: usize = 10_000;
/// A link that needs more steps than this goes round in a circle.
const MAX_LINK_STEPS: usize = 8;
const MAX_LINK_BYTES: u64 = 4096;

/// A zip is read from a file, or from its bytes if it is inside another zip.
pub trait ZipBytes: Read + Seek + Send + Debug {}

impl<T: Read + Seek + Send + Debug> ZipBytes for T {}

#[derive(Debug)]
pub struct Archive {
    path: PathBuf,
    zip: Mutex<ZipArchive<Box<dyn ZipBytes>>>,
    /// Lists the folders that have an entry of their own, as an empty one must.
    pub folders: Vec<PathBuf>,
    /// Maps each file to its index in the zip, or to `None` for a link that leads to no file in it.
    indices: BTreeMap<PathBuf, Option<usize>>,
}

impl Archive {
    pub fn is_at(path: &Path) -> bool {
        let mut start = [0_u8; 2];
        path.is_file()
            && files::open(path).is_ok_and(|mut file| file.read_exact(&mut start).is_ok())
            && start == *b"PK"
    }

    /// `path` is only for messages.
    pub fn read(path: &Path, bytes: Box<dyn ZipBytes>, max_entries: usize) -> Result<Self> {
        let unreadable = || message!("zip-unreadable", file = path);
        let too_many = || message!("zip-too-many", file = path, limit = max_entries.to_string());
        let mut zip = ZipArchive::new(bytes).with_context(unreadable)?;
        ensure!(zip.len() <= max_entries, too_many());
        ensure!(!zip.has_duplicate_names(), message!("zip-same-names", file = path));
        let (mut indices, mut folders) = (BTreeMap::new(), Vec::new());
        for (index, raw_name) in zip.file_names_raw().enumerate() {
            let name = encoding::decode(raw_name).replace('\\', "/");
            if name.ends_with('/') {
                folders.push(PathBuf::from(name));
            } else {
                let is_repeated = indices.insert(PathBuf::from(&name), Some(index)).is_some();
                ensure!(!is_repeated, message!("zip-name-twice", file = path, name = name));
            }
        }
        follow_links(&mut zip, &mut indices, max_entries).with_context(unreadable)?;
        Ok(Self { path: path.to_owned(), zip: Mutex::new(zip), folders, indices })
    }

    pub fn names(&self) -> Vec<PathBuf> {
        self.indices.keys().cloned().collect()
    }
}

/// Gives each link the file, or the files of the folder, that it would lead to once unpacked.
fn follow_links(
    zip: &mut ZipArchive<Box<dyn ZipBytes>>,
    indices: &mut BTreeMap<PathBuf, Option<usize>>,
    max_entries: usize,
) -> Result<()> {
    let mut links: Vec<(PathBuf, PathBuf)> = Vec::new();
    for (name, slot) in indices.iter_mut() {
        let Some(index) = *slot else { continue };
        if zip.by_index_raw(index)?.is_symlink() {
            let target = files::read_up_to(MAX_LINK_BYTES, zip.by_index(index)?, "a link")?;
            let target = encoding::decode(&target);
            links.push((name.clone(), link_target(name, Path::new(&*target))));
            *slot = None;
        }
    }
    for (link, target) in links.iter().cycle().take(MAX_LINK_STEPS * links.len()) {
        let below = indices.range(target.clone()..).map_while(|(name, &index)| {
            let rest = name.strip_prefix(target).ok()?;
            Some((link.iter().chain(rest).collect::<PathBuf>(), index))
        });
        let found: Vec<_> = below.filter(|(_, index)| index.is_some()).collect();
        if !found.is_empty() && !link.starts_with(target) {
            indices.remove(link);
            indices.extend(found);
        }
        let too_many = || message!("zip-too-many-links", limit = max_entries.to_string());
        ensure!(indices.len() <= max_entries, too_many());
    }
    Ok(())
}

/// Returns the name in the zip that `link` points to.
fn link_target(link: &Path, target: &Path) -> PathBuf {
    let mut name = link.parent().unwrap_or(link).to_owned();
    for part in target.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if name.file_name().is_some() => drop(name.pop()),
            _ => name.push(part),
        }
    }
    name
}

impl Storage for Archive {
    /// Bytes are counted as they come, because a zip's own figures can lie.
    fn read_start(&self, name: &Path, limit: u64) -> Result<Vec<u8>> {
        let shown = message!("in-zip", name = name, file = &self.path).to_string();
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let index = self.indices[name].context(message!("zip-dead-link", name = &*shown))?;
        let entry = zip.by_index(index).with_context(|| message!("cannot-read", file = &*shown))?;
        files::read_all(entry.take(limit), &shown)
    }

    fn location(&self, name: &Path) -> PathBuf {
        // They are joined as text, because a name may start with a slash.
        format!("{}/{}", self.path.display(), name.display()).into()
    }
}

/// Lists the input at `path`, or every input in the folder or the zip there.
pub fn list(path: &Path) -> Result<Listing> {
    if !Archive::is_at(path) {
        return Listing::find(path);
    }
    let archive = Archive::read(path, Box::new(files::open(path)?), MAX_ENTRIES)?;
    Listing::of(archive.names(), Path::new(""), Arc::new(archive)).with_inputs(path)
}
