//! Gathers the source code from what one student has handed in, and names all else.

use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Result, ensure};
use tempter::internal::corpus::{self, START_BYTES};
use tempter::internal::support::files::MIB;
use tempter::internal::support::message::message;

use crate::data::FolderItem;
use crate::platform::encoding;
use crate::program::is_header;
use crate::report::markup;
use crate::syntax::Language;

/// Zips may be nested this deep, counting the student's own.
const MAX_ZIP_DEPTH: usize = 3;
/// At most this much is read from one file, folder or zip of a student.
const MAX_ENTRY_BYTES: u64 = 64 * MIB;
const MAX_SOURCE_BYTES: u64 = MIB;
const MAX_SOURCES: usize = 200;

const DOCUMENT_EXTENSIONS: [&str; 10] =
    ["txt", "md", "pdf", "doc", "docx", "htm", "html", "in", "out", "ans"];
/// Such a file holds records about a class, and is nobody's work.
const RECORD_EXTENSIONS: [&str; 7] = ["csv", "xls", "xlsx", "json", "yml", "yaml", "xml"];
/// Only tools make folders and files with these names.
const TOOL_NAMES: [&str; 7] = [
    "__MACOSX",
    "__pycache__",
    "CMakeFiles",
    "site-packages",
    "node_modules",
    "Thumbs.db",
    "desktop.ini",
];
/// A folder that holds one of these was made by a tool.
const TOOL_MARKERS: [&str; 3] = ["pyvenv.cfg", "CMakeCache.txt", "CACHEDIR.TAG"];
/// Editors and compilers leave such files beside a source, as in `main.cpp.bak`.
const COPY_EXTENSIONS: [&str; 7] = ["bak", "orig", "old", "swp", "tmp", "d", "s"];
/// These strings give away the language of code that was saved as plain text.
const LANGUAGE_MARKS: [(&str, Language); 4] = [
    ("#include", Language::Cpp),
    ("static void main", Language::Java),
    ("input()", Language::Python),
    ("sys.stdin", Language::Python),
];

pub struct SourceFile {
    /// Its path among the student's files, with the usual extension of its language.
    pub path: PathBuf,
    pub item: FolderItem,
    /// `None` for a header.
    pub language: Option<Language>,
    pub bytes: Vec<u8>,
}

#[derive(Default)]
pub struct Sources {
    pub files: Vec<SourceFile>,
    /// A tool's folder is named once, for all that it holds.
    pub skipped: Vec<PathBuf>,
    /// The errors from reading anything that may hold code.
    pub errors: Vec<String>,
    bytes_read: u64,
}

impl Sources {
    pub fn of(items: &[FolderItem]) -> Self {
        let mut sources = Self::default();
        if let Err(error) = sources.add_all(items, Path::new(""), 0) {
            // Whatever was read by then may be only a part of a program.
            return Self { errors: vec![format!("{error:#}")], ..Self::default() };
        }
        sources.skipped.dedup();
        sources
    }

    /// `folder` is where the items are among the student's files. An error ends the reading.
    fn add_all(&mut self, items: &[FolderItem], folder: &Path, depth: usize) -> Result<()> {
        let marks = items.iter().filter(|item| TOOL_MARKERS.contains(&&*item.name()));
        let has_source = |folder: &&Path| {
            items.iter().any(|item| {
                let is_source =
                    Language::of(&item.path).is_some() || item.name() == "CMakeLists.txt";
                item.path.parent() == Some(folder) && is_source
            })
        };
        // Some build in the folder of their source.
        let marked = marks.filter_map(|mark| mark.path.parent());
        let tool_folders: Vec<&Path> = marked.filter(|folder| !has_source(folder)).collect();
        for item in items.iter().filter(|item| !item.is_folder()) {
            let is_from_a_tool =
                |part: &&Path| is_made_by_a_tool(part) || tool_folders.contains(part);
            let parts = item.path.ancestors().zip(item.shown.ancestors());
            if let Some((_, shown)) = parts.filter(|(part, _)| is_from_a_tool(part)).last() {
                self.skipped.push(shown.to_owned());
            } else if is_a_copy(item, items) {
                self.skipped.push(item.shown.clone());
            } else if let Err(error) = self.add(&item.followed_within(items), folder, depth) {
                self.errors.push(format!("{error:#}"));
            }
            let too_large =
                message!("student-too-large", file = &item.shown, mib = MAX_ENTRY_BYTES / MIB);
            ensure!(self.bytes_read <= MAX_ENTRY_BYTES, too_large);
            let too_many = message!("student-too-many", file = &item.shown, limit = MAX_SOURCES);
            ensure!(self.files.len() <= MAX_SOURCES, too_many);
        }
        Ok(())
    }

    fn add(&mut self, item: &FolderItem, folder: &Path, depth: usize) -> Result<()> {
        let (path, file) = (folder.join(&item.path), &item.shown);
        if is_zip(&path) {
            let too_deep = message!("zip-too-deep", file = file, limit = MAX_ZIP_DEPTH);
            ensure!(depth < MAX_ZIP_DEPTH, too_deep);
            // One byte more shows that it is past the limit, which the caller then says.
            let bytes = self.read(item, MAX_ENTRY_BYTES + 1)?;
            return self.add_all(&item.unpacked(bytes)?, &path.with_extension(""), depth + 1);
        }
        let start = item.read_start(START_BYTES)?;
        corpus::refuse_other_archive(&item.shown, &start)?;
        let is_text = !start.contains(&0) || encoding::is_utf16(&start);
        let named = with_usual_extension(&path);
        let is_plain_text =
            path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("txt"));
        let may_be_code = Language::of(&path).is_some()
            || is_text && (named.is_some() || is_header(&path) || is_plain_text);
        if !may_be_code {
            self.skipped.push(item.shown.clone());
            return Ok(());
        }
        let bytes = self.read(item, MAX_SOURCE_BYTES + 1)?;
        let header = is_header(&path).then(|| path.clone());
        let Some(path) = named.or(header).or_else(|| named_by_content(&path, &bytes)) else {
            self.skipped.push(item.shown.clone());
            return Ok(());
        };
        let is_a_form = Language::of(&item.path).is_none() && starts_with_a_field(&start);
        ensure!(!is_a_form || is_header(&path), message!("code-among-text", file = file));
        let too_large = message!("file-too-large", file = file, mib = MAX_SOURCE_BYTES / MIB);
        ensure!(bytes.len() as u64 <= MAX_SOURCE_BYTES, too_large);
        let language = Language::of(&path);
        self.files.push(SourceFile { path, item: item.clone(), language, bytes });
        Ok(())
    }

    fn read(&mut self, item: &FolderItem, limit: u64) -> Result<Vec<u8>> {
        let bytes = item.read_start(limit)?;
        self.bytes_read += bytes.len() as u64;
        Ok(bytes)
    }
}

/// Whether the last part of `path` is hidden, or is known to be a tool's.
pub fn is_made_by_a_tool(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name.starts_with("cmake-build-") || TOOL_NAMES.contains(&&*name)
}

/// Whether it is a backup of one of `others`, or was built from one.
pub fn is_a_copy(item: &FolderItem, others: &[FolderItem]) -> bool {
    const BUILT_EXTENSIONS: [&str; 4] = ["exe", "o", "obj", "class"];
    let (name, extension) = (item.name(), extension(&item.path));
    let mut beside =
        others.iter().map(|other| &other.path).filter(|&other| Language::of(other).is_some());
    if name.ends_with('~') {
        beside.any(|other| *other == item.path.with_file_name(name.trim_end_matches('~')))
    } else if COPY_EXTENSIONS.contains(&&*extension) {
        beside.any(|other| *other == item.path.with_extension(""))
    } else {
        let is_built = BUILT_EXTENSIONS.contains(&&*extension)
            || extension.is_empty()
                && item.read_start(START_BYTES).is_ok_and(|start| start.contains(&0));
        is_built && beside.any(|other| other.with_extension("") == item.path.with_extension(""))
    }
}

/// Whether it is a document with no code in it. Code may have been saved as plain text.
pub fn is_a_document(item: &FolderItem) -> bool {
    let has_no_code = || {
        let Sources { files, errors, .. } = Sources::of(slice::from_ref(item));
        files.is_empty() && errors.is_empty()
    };
    DOCUMENT_EXTENSIONS.contains(&&*extension(&item.path)) && has_no_code()
}

/// Whether it is about the class: a sheet, a course system's records, or a page from tempter.
pub fn is_a_record(item: &FolderItem) -> bool {
    let is_our_page = || text_of(item, markup::HEADER_BYTES).contains(markup::PAGE_SIGNATURE);
    let extension = extension(&item.path);
    RECORD_EXTENSIONS.contains(&&*extension) || extension.starts_with("htm") && is_our_page()
}

/// Whether it is a text that lists one of `others`, whose name starts with its own.
pub fn is_a_receipt(item: &FolderItem, others: &[FolderItem]) -> bool {
    let Some(start) = item.name().strip_suffix(".txt").map(|stem| format!("{stem}_")) else {
        return false;
    };
    let mut covered = others.iter().map(FolderItem::name).filter(|name| name.starts_with(&start));
    covered.any(|name| text_of(item, MAX_SOURCE_BYTES).contains(&name)) && is_a_document(item)
}

fn text_of(item: &FolderItem, limit: u64) -> String {
    encoding::decode(&item.read_start(limit).unwrap_or_default()).into_owned()
}

/// Whether its first line is such as `Name: Li Ming`, which starts a form and no program.
fn starts_with_a_field(start: &[u8]) -> bool {
    let text = encoding::decode(start);
    let field = text.trim_start().lines().next().and_then(|line| line.split_once([':', '：']));
    field.is_some_and(|(label, value)| {
        label.chars().all(|symbol| symbol.is_alphabetic() || symbol == ' ')
            && !value.trim().is_empty()
            && !value.contains(['=', ';'])
    })
}

pub fn is_zip(path: &Path) -> bool {
    extension(path) == "zip"
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Returns `a.cpp` for `a.cpp`, `a.cpp.txt` and `a.cpp.cc14o2`.
pub fn with_usual_extension(path: &Path) -> Option<PathBuf> {
    [path.to_owned(), path.with_extension("")].into_iter().find(|name| Language::of(name).is_some())
}

fn named_by_content(path: &Path, bytes: &[u8]) -> Option<PathBuf> {
    let text = encoding::decode(bytes);
    let (_, language) = LANGUAGE_MARKS.into_iter().find(|(mark, _)| text.contains(mark))?;
    Some(path.with_extension(language.usual_extension()))
}
