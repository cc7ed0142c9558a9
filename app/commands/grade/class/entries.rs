//! Finds the level of a download at which each file, folder or zip belongs to one student.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use regex::Regex;
use tempter::internal::support::files;

use super::projects;
use super::sources::{self, Sources};
use crate::data::FolderItem;

/// With more files than this, a folder is not worth reading twice to see if it is one program.
const MAX_FILES_OF_A_PROGRAM: usize = 12;
/// A zip can hold itself.
const MAX_ENCLOSING_LEVELS: usize = 8;
const MAX_SECTION_LEVELS: usize = 3;

/// A file, a folder or a zip.
#[derive(Clone)]
pub struct ClassEntry {
    pub name: String,
    pub shown: PathBuf,
    pub items: Vec<FolderItem>,
}

pub struct Download {
    /// The innermost folder or zip that holds all the entries.
    pub folder: PathBuf,
    pub entries: Vec<ClassEntry>,
    pub skipped: Vec<PathBuf>,
}

impl Download {
    /// A folder or zip whose name does not match `pattern` is expanded if a name inside it matches.
    pub fn open(path: &Path, pattern: Option<&Regex>) -> Result<Self> {
        let mut download = Self::of(path, &FolderItem::all_in(path)?);
        for _ in 0..MAX_ENCLOSING_LEVELS {
            if download.is_one_program() && !pattern.is_some_and(|it| download.has_several(it)) {
                return Ok(download.as_one_student());
            }
            if !download.try_unwrap_lone_entry(pattern) {
                break;
            }
        }
        if let Some(pattern) = pattern {
            download.open_sections(pattern, MAX_SECTION_LEVELS);
        }
        Ok(download)
    }

    fn of(folder: &Path, items: &[FolderItem]) -> Self {
        let loose: Vec<FolderItem> =
            items.iter().filter(|item| item.path.iter().count() == 1).cloned().collect();
        let (mut entries, mut skipped): (Vec<ClassEntry>, _) = (Vec::new(), Vec::new());
        for item in items {
            let depth = item.path.iter().count() - 1;
            let name = item.path.iter().next().unwrap_or_default().display().to_string();
            let shown = item.shown.ancestors().nth(depth).unwrap_or(&item.shown).to_owned();
            if sources::is_made_by_a_tool(name.as_ref())
                || depth == 0
                    && (sources::is_a_copy(item, &loose) || sources::is_a_receipt(item, &loose))
            {
                skipped.push(shown);
            } else if let Some(entry) = entries.iter_mut().rfind(|entry| entry.name == name) {
                entry.items.push(item.clone());
            } else {
                entries.push(ClassEntry { name, shown, items: vec![item.clone()] });
            }
        }
        skipped
            .extend(entries.extract_if(.., |entry| entry.is_about_the_class()).map(|it| it.shown));
        skipped.dedup();
        Self { folder: folder.to_owned(), entries, skipped }
    }

    fn without_documents(&self) -> Vec<&ClassEntry> {
        self.entries.iter().filter(|entry| !entry.is_a_document()).collect()
    }

    /// Replaces the only entry that is no document with its contents, and returns whether it did.
    /// Documents beside it, such as a course system's index, are kept.
    fn try_unwrap_lone_entry(&mut self, pattern: Option<&Regex>) -> bool {
        let [lone] = self.without_documents()[..] else { return false };
        // The class's own folder may match too, but only a student's holds nobody else.
        let may_be_a_class = |inner: &Self| {
            pattern.is_none_or(|it| student_in(&lone.name, it).is_none() || inner.has_several(it))
        };
        let Some(inner) = lone.opened().filter(may_be_a_class) else { return false };
        let is_a_class = inner.without_documents().len() > 1 && !inner.is_one_program();
        let is_a_lone_folder = self.entries.len() == 1 && !sources::is_zip(&lone.shown);
        if !(is_a_class || is_a_lone_folder) {
            return false;
        }
        self.entries.retain(ClassEntry::is_a_document);
        self.folder.clone_from(&inner.folder);
        self.take_all(inner);
        true
    }

    fn has_several(&self, pattern: &Regex) -> bool {
        names_several(self.entries.iter().map(|entry| &*entry.name), pattern)
    }

    fn open_sections(&mut self, pattern: &Regex, levels: usize) {
        for entry in std::mem::take(&mut self.entries) {
            let is_a_student = |entry: &ClassEntry| pattern.is_match(&entry.name);
            let mut inner = (levels > 0 && !is_a_student(&entry)).then(|| entry.opened()).flatten();
            inner.iter_mut().for_each(|inner| inner.open_sections(pattern, levels - 1));
            match inner.filter(|inner| inner.entries.iter().any(is_a_student)) {
                Some(section) => self.take_all(section),
                None => self.entries.push(entry),
            }
        }
    }

    fn take_all(&mut self, inner: Self) {
        self.entries.extend(inner.entries);
        self.skipped.extend(inner.skipped);
    }

    fn is_one_program(&self) -> bool {
        if self.entries.len() > MAX_FILES_OF_A_PROGRAM
            || !self.entries.iter().all(ClassEntry::is_loose)
        {
            return false;
        }
        let sources = Sources::of(&self.items()).files;
        let [only] = &projects::find(&sources, &[])[..] else { return false };
        // A shared header alone does not make these files one program.
        let has_several_non_headers =
            sources.iter().filter(|source| source.language.is_some()).count() > 1;
        let uses_all = sources.len() > 1 && only.sources.len() == sources.len();
        uses_all && (has_several_non_headers || sources.len() == self.entries.len())
    }

    fn as_one_student(&self) -> Self {
        let name = self.folder.file_name().unwrap_or(self.folder.as_os_str()).display().to_string();
        Self {
            folder: files::folder_of(&self.folder).to_owned(),
            entries: vec![ClassEntry { name, shown: self.folder.clone(), items: self.items() }],
            skipped: self.skipped.clone(),
        }
    }

    fn items(&self) -> Vec<FolderItem> {
        self.entries.iter().flat_map(|entry| entry.items.clone()).collect()
    }
}

/// Returns the first group of `pattern` in the name of an entry.
pub fn student_in<'a>(name: &'a str, pattern: &Regex) -> Option<&'a str> {
    Some(pattern.captures(name)?.get(1)?.as_str()).filter(|student| !student.is_empty())
}

pub fn names_several<'a>(names: impl Iterator<Item = &'a str>, pattern: &Regex) -> bool {
    names.filter_map(|name| student_in(name, pattern)).collect::<HashSet<&str>>().len() > 1
}

impl ClassEntry {
    pub fn of_file(item: FolderItem) -> Self {
        Self { name: item.name(), shown: item.shown.clone(), items: vec![item] }
    }

    fn file(&self) -> Option<&FolderItem> {
        let [only] = &self.items[..] else { return None };
        (only.path == Path::new(&self.name) && !only.is_folder()).then_some(only)
    }

    /// Whether it is a file, and not a zip.
    pub fn is_loose(&self) -> bool {
        self.file().is_some_and(|file| !sources::is_zip(&file.path))
    }

    /// Whether it is a document, such as an index or a report.
    pub fn is_a_document(&self) -> bool {
        self.file().is_some_and(sources::is_a_document)
    }

    /// Whether it is a record, or a folder that holds tempter's pages and nothing but records.
    pub fn is_about_the_class(&self) -> bool {
        let is_seen =
            |item: &&FolderItem| !item.is_folder() && !sources::is_made_by_a_tool(&item.path);
        let mut files = self.items.iter().filter(is_seen);
        files.clone().all(sources::is_a_record)
            && files.any(|file| self.is_loose() || file.name().ends_with(".html"))
    }

    /// Returns what a folder or a zip holds. A zip that cannot be read stays an entry, whose row says why.
    fn opened(&self) -> Option<Download> {
        let items = match self.file() {
            Some(_) if self.is_loose() => return None,
            Some(zip) => zip.opened().ok()?,
            None => {
                let moved_up = |item: &FolderItem| item.at(item.path.iter().skip(1).collect());
                let items = self.items.iter().map(moved_up);
                items.filter(|item| item.path.file_name().is_some()).collect()
            }
        };
        Some(Download::of(&self.shown, &items))
    }
}
