//! Lists everything in a folder or a zip, for a reader that must account for each item.

use std::io::Cursor;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};
use tempter::internal::corpus::{Disk, Storage};
use tempter::internal::support::message::message;
use tempter::internal::support::{files, text};
use walkdir::WalkDir;

use super::archive::{Archive, MAX_ENTRIES};
use crate::platform::encoding;

/// The outermost zip gets a higher limit, as it may hold a project for each of hundreds of people.
const MAX_OUTER_ENTRIES: usize = 100_000;

#[derive(Clone)]
pub struct FolderItem {
    /// This is relative to the folder or the zip. It has only plain names, so it cannot lead
    /// outside.
    pub path: PathBuf,
    /// A user would look for the item here.
    pub shown: PathBuf,
    pub is_on_disk: bool,
    content: Content,
}

#[derive(Clone)]
enum Content {
    Folder,
    /// The file has this name in this storage.
    File(Arc<dyn Storage>, PathBuf),
    /// A symbolic link cannot be read, unless [`FolderItem::followed_within`] allows that.
    Link,
    /// The item cannot be read, for this reason.
    Unreadable(String),
}

impl FolderItem {
    /// Returns the items of a folder or a zip, in the natural order of their names.
    pub fn all_in(path: &Path) -> Result<Vec<Self>> {
        if !path.is_dir() {
            let archive = Archive::read(path, Box::new(files::open(path)?), MAX_OUTER_ENTRIES)?;
            return Ok(Self::of_zip(archive));
        }
        let mut items = Vec::new();
        for found in WalkDir::new(path).min_depth(1) {
            let own =
                found.as_ref().map_or_else(|error| error.path().unwrap_or(path), |it| it.path());
            let content = match &found {
                Ok(entry) if entry.file_type().is_dir() => Content::Folder,
                Ok(entry) if entry.file_type().is_file() => {
                    Content::File(Arc::new(Disk), own.into())
                }
                Ok(entry) if entry.path_is_symlink() => Content::Link,
                Ok(_) => Content::Unreadable(message!("not-a-file").to_string()),
                Err(error) if error.depth() == 0 => bail!("{}: {error}", cannot_read(path)),
                Err(error) => Content::Unreadable(error.to_string()),
            };
            let within = plain(own.strip_prefix(path).unwrap_or(own));
            items.push(Self { path: within, shown: own.to_owned(), is_on_disk: true, content });
        }
        Ok(sorted(items))
    }

    /// Returns the item for a file that the user has named.
    pub fn named(path: &Path) -> Self {
        let content = Content::File(Arc::new(Disk), path.to_owned());
        let name = plain(path.file_name().unwrap_or_default().as_ref());
        Self { path: name, shown: path.to_owned(), is_on_disk: true, content }
    }

    /// If this item is a zip of a whole class, returns its entries.
    pub fn opened(&self) -> Result<Vec<Self>> {
        if self.is_on_disk && matches!(self.content, Content::File(..)) {
            return Self::all_in(&self.shown);
        }
        self.unpacked(self.read_start(files::MAX_FILE_BYTES)?)
    }

    /// If this is a link to one of `items`, returns it with the content of that one.
    pub fn followed_within(&self, items: &[Self]) -> Self {
        let is_link = |item: &Self| matches!(item.content, Content::Link);
        let real = is_link(self).then(|| self.shown.canonicalize().ok()).flatten();
        let is_at = |item: &Self, real: &Path| item.shown.canonicalize().is_ok_and(|it| it == real);
        let target = real.and_then(|real| items.iter().find(|it| !is_link(it) && is_at(it, &real)));
        Self { content: target.unwrap_or(self).content.clone(), ..self.clone() }
    }

    /// Returns the same item at another path.
    pub fn at(&self, path: PathBuf) -> Self {
        Self { path, ..self.clone() }
    }

    /// If this item is a zip that consists of `bytes`, returns its entries.
    pub fn unpacked(&self, bytes: Vec<u8>) -> Result<Vec<Self>> {
        Archive::read(&self.shown, Box::new(Cursor::new(bytes)), MAX_ENTRIES).map(Self::of_zip)
    }

    fn of_zip(archive: Archive) -> Vec<Self> {
        let archive = Arc::new(archive);
        let item = |name: &Path, content: Content| {
            let path = plain(name);
            Self { shown: archive.location(&path), path, is_on_disk: false, content }
        };
        let file = |name: PathBuf| item(&name, Content::File(archive.clone(), name.clone()));
        let folders = archive.folders.iter().map(|name| item(name, Content::Folder));
        sorted(folders.chain(archive.names().into_iter().map(file)).collect())
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }

    /// Reads at most `limit` bytes. A folder has none.
    pub fn read_start(&self, limit: u64) -> Result<Vec<u8>> {
        match &self.content {
            Content::Folder => Ok(Vec::new()),
            Content::File(storage, name) => storage.read_start(name, limit),
            Content::Link => {
                bail!(message!("link-not-followed", file = &self.shown))
            }
            Content::Unreadable(why) => bail!("{}: {why}", cannot_read(&self.shown)),
        }
    }
}

/// Unpacking a zip from Windows can leave names in GBK.
pub fn readable(path: &Path) -> String {
    let names = path.iter().map(|name| encoding::decode(name.as_encoded_bytes()).into_owned());
    PathBuf::from_iter(names).display().to_string()
}

fn plain(path: &Path) -> PathBuf {
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    readable(&PathBuf::from_iter(names)).into()
}

fn sorted(mut items: Vec<FolderItem>) -> Vec<FolderItem> {
    items.retain(|item| item.path.file_name().is_some());
    items.sort_by_cached_key(|item| text::natural_order(&item.path.display().to_string()));
    items
}

fn cannot_read(path: &Path) -> String {
    message!("cannot-read", file = path).to_string()
}
