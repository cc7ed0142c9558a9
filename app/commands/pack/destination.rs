//! Writes a package as a zip, an XML file or a folder.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use tempter::internal::support::files::{self, AtomicFile};
use tempter::internal::support::message::message;
use tempter::internal::support::renaming;
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

use super::formats::Tree;
use super::leftovers::Leftovers;
use super::{DataSet, Format};

pub struct Destination {
    path: PathBuf,
    format: Format,
    may_replace: bool,
}

impl Destination {
    /// Refuses at once what would be refused at the end.
    pub fn new(path: &Path, format: Format, may_replace: bool) -> Result<Self> {
        let destination = Self { path: path.to_owned(), format, may_replace };
        destination.check()?;
        Ok(destination)
    }

    fn check(&self) -> Result<()> {
        let path = &self.path;
        ensure!(path != Path::new("-"), message!("data-needs-a-path"));
        ensure!(files::folder_of(path).is_dir(), message!("no-such-folder", file = path));
        let in_the_way = match self.is_folder() {
            true => message!("exists-not-a-folder", file = path),
            false => message!("exists-as-a-folder", file = path),
        };
        ensure!(!path.exists() || path.is_dir() == self.is_folder(), in_the_way);
        let is_free = fs::symlink_metadata(path).is_err()
            || fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_none());
        ensure!(is_free || self.may_replace, message!("exists-use-force", file = path));
        Ok(())
    }

    pub fn is_folder(&self) -> bool {
        !self.is_zip() && self.format != Format::Fps
    }

    pub fn is_zip(&self) -> bool {
        self.path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
    }

    /// Returns the package's name, which is the name of its folder or its zip.
    fn name(&self) -> String {
        let path = path::absolute(&self.path).unwrap_or_default();
        let name = if self.is_zip() { path.file_stem() } else { path.file_name() };
        name.unwrap_or_default().display().to_string()
    }

    /// Returns the package's name, if the format's checkers would refuse it.
    pub fn bad_name(&self) -> Option<String> {
        let is_plain = self.name().bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
        (self.format.restricts_name() && !is_plain).then(|| self.name())
    }

    pub fn write(&self, data: &DataSet) -> Result<Leftovers> {
        self.check()?;
        let tree = self.format.render(data);
        if self.is_zip() {
            let folder =
                if self.format.has_named_folder() { self.name() + "/" } else { String::new() };
            AtomicFile::create(&self.path)?.finish(&zip(&tree, &folder)?)?;
        } else if self.format == Format::Fps {
            AtomicFile::create(&self.path)?
                .finish(&tree.0.into_values().flatten().collect::<Vec<u8>>())?;
        } else if self.path.exists() {
            write_tree(&tree, &self.path)?;
            return Leftovers::clear(&tree, &self.path);
        } else {
            let draft = tempfile::Builder::new()
                .prefix(".tempter-")
                .tempdir_in(files::folder_of(&self.path));
            let cannot_write = || message!("cannot-write", file = &self.path);
            let draft = draft.with_context(cannot_write)?;
            let package = draft.path().join("package");
            // The draft's name would mean nothing to the user.
            write_tree(&tree, &package)
                .map_err(|error| anyhow!("{}: {}", cannot_write(), error.root_cause()))?;
            renaming::rename(&package, &self.path).with_context(cannot_write)?;
        }
        Ok(Leftovers::default())
    }
}

/// The date, system and mode are fixed, so that equal trees give equal bytes.
fn zip(tree: &Tree, folder: &str) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in &tree.0 {
        zip.start_file(format!("{folder}{name}"), options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn write_tree(tree: &Tree, root: &Path) -> Result<()> {
    let files: Vec<(PathBuf, &[u8])> =
        tree.0.iter().map(|(name, bytes)| (root.join(name), &bytes[..])).collect();
    for (path, _) in &files {
        files::create_folder(files::folder_of(path))?;
    }
    files::write_together(&files)
}
