//! A program's files: its source, and the local headers or modules that it uses.
//!
//! They are held in memory, so that a copy can be built where nobody else's files are.

use std::path::{self, Component, Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use tempter::internal::support::files;
use tempter::internal::support::message::message;

use super::{Settings, python};
use crate::platform::encoding;
use crate::syntax::{self, Include, Language, Macros, Outline};

/// The folder within the scratch folder that the files are written to.
pub(super) const FOLDER: &str = "files";

const HEADER_EXTENSIONS: [&str; 7] = ["h", "hpp", "hh", "hxx", "inc", "inl", "tpp"];
/// The headers of standard C, and others that solutions expect from their system or from tempter.
const STANDARD_HEADERS: &str = "assert complex ctype errno fenv float inttypes iso646 limits locale \
    math setjmp signal stdalign stdarg stdatomic stdbit stdbool stdckdint stddef stdint stdio stdlib \
    stdnoreturn string tgmath threads time uchar wchar wctype \
    alloca conio fcntl malloc memory pthread strings tempter unistd windows";
const STANDARD_FOLDERS: [&str; 3] = ["bits/", "ext/", "sys/"];

#[derive(Debug)]
pub struct Project {
    /// What reports call the file with `main`. It need not be on the disk.
    pub name: PathBuf,
    pub language: Language,
    /// The path of that file within the project, with the usual extension of its language.
    pub main: PathBuf,
    pub bytes: Vec<u8>,
    /// A [`Place`](syntax::Place) counts these from 1.
    pub helpers: Vec<Helper>,
    /// The folders within the project that `-I` flags name.
    pub include_folders: Vec<PathBuf>,
    /// Where a copy of the user's own program finds a header that only its compiler knows of.
    pub folder_on_disk: Option<PathBuf>,
}

#[derive(Debug)]
pub struct Helper {
    /// What reports call it.
    pub name: PathBuf,
    /// Its path within the project.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// It is given to the compiler, and not merely included or imported.
    pub is_compiled: bool,
}

pub fn is_header(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    HEADER_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Whether `#include "name"` means a header of the system, for someone who has none by that name.
pub fn is_standard_header(name: &str) -> bool {
    let name = name.to_lowercase();
    STANDARD_HEADERS.split(' ').any(|known| name.strip_suffix(".h") == Some(known))
        || STANDARD_FOLDERS.iter().any(|folder| name.starts_with(folder))
}

impl Project {
    /// Reads a source, and the headers or modules that it uses from its folder.
    ///
    /// A submission's folder may hold other people's files too. So it gets no file that is behind a
    /// link or outside that folder, and includes nothing but headers.
    pub fn of_file(source: &Path, language: Language, settings: &Settings) -> Result<Self> {
        let (bytes, is_submission) = (files::read(source)?, settings.is_for_a_submission());
        // Python looks for modules beside the file that a link leads to.
        let follows_link = language == Language::Python && !is_submission && source.is_symlink();
        let real_source = if follows_link { source.canonicalize()? } else { source.to_owned() };
        let root = files::folder_of(&real_source);
        let include_folders = if is_submission { Vec::new() } else { local_folders(settings)? };
        let search = FileSearch { language, root, include_folders, is_submission };
        let main = PathBuf::from(source.file_name().unwrap_or_default());
        let absolute = |path: &Path| path::absolute(root.join(path)).map(|it| without_dots(&it));

        let mut all =
            vec![Helper { name: source.to_owned(), path: main, bytes, is_compiled: true }];
        let mut found = vec![absolute(&all[0].path)?];
        let mut next = 0;
        while let Some(user) = all.get(next) {
            for path in search.files_used_by(user) {
                ensure!(
                    !is_submission || search.is_own(&path)?,
                    message!("file-not-own", file = source, used = &path)
                );
                if !found.contains(&absolute(&path)?) {
                    found.push(absolute(&path)?);
                    let (name, bytes) = (shown(&root.join(&path)), files::read(&root.join(&path))?);
                    let is_compiled = language == Language::Java;
                    all.push(Helper { name, path: without_dots(&path), bytes, is_compiled });
                }
            }
            next += 1;
        }
        // The project starts at the deepest folder that holds all of it, so `../rules.h` still works.
        let mut include_folders = search.include_folders;
        include_folders.retain(|folder| found[1..].iter().any(|file| file.starts_with(folder)));
        let holds_all =
            |top: &&Path| found.iter().chain(&include_folders).all(|it| it.starts_with(top));
        let top = found[0].ancestors().skip(1).find(holds_all).unwrap_or(Path::new(""));
        let within = |path: &PathBuf| path.strip_prefix(top).unwrap_or(path).to_owned();
        all.iter_mut().zip(&found).for_each(|(file, path)| file.path = within(path));
        let Helper { name, path: main, bytes, .. } = all.remove(0);
        let include_folders = include_folders.iter().map(within).collect();
        let folder_on_disk = (!is_submission).then(|| root.to_owned());
        Ok(Self { name, language, main, bytes, helpers: all, include_folders, folder_on_disk })
    }

    /// Returns all its files as one text. Each header stands where it is first included, so that
    /// it is parsed as the compiler sees it.
    pub fn text(&self) -> String {
        let all = [&self.bytes].into_iter().chain(self.helpers.iter().map(|helper| &helper.bytes));
        let texts: Vec<String> = all.map(|bytes| encoding::decode_source(bytes)).collect();
        let mut pieces: Vec<(usize, &str)> = Vec::new();
        for file in 0..texts.len() {
            self.add_pieces(file, &texts, &mut pieces);
        }
        syntax::files::join(pieces)
    }

    fn add_pieces<'a>(&self, file: usize, texts: &'a [String], pieces: &mut Vec<(usize, &'a str)>) {
        if pieces.iter().any(|&(earlier, _)| earlier == file) {
            return;
        }
        let (text, mut start) = (&texts[file], 0);
        if self.language.is_c_or_cpp() && !self.helpers.is_empty() {
            for include in Include::all_in(&syntax::parse(self.language, text, &Macros::unknown()))
            {
                if let Some(header) = self.included_by(file, &include) {
                    pieces.push((file, &text[start..include.end]));
                    self.add_pieces(header, texts, pieces);
                    start = include.end;
                }
            }
        }
        pieces.push((file, &text[start..]));
    }

    /// Returns the index of the file that `include` names.
    fn included_by(&self, file: usize, include: &Include) -> Option<usize> {
        let paths: Vec<&PathBuf> = self.paths().collect();
        let mut wanted = places_of(include, [paths[file], &self.main], &self.include_folders);
        wanted.find_map(|wanted| paths.iter().position(|path| **path == without_dots(&wanted)))
    }

    /// Returns the path of each file within the project, the source first.
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.main].into_iter().chain(self.helpers.iter().map(|helper| &helper.path))
    }

    /// Returns a file beside a named source that the source names in quotes, and that was not copied.
    pub fn file_left_out(&self) -> Option<String> {
        let is_left_out = |name: &&str| {
            files::folder_of(&self.name).join(name).is_file()
                && self.helpers.iter().all(|helper| helper.path != without_dots(name.as_ref()))
        };
        encoding::decode(&self.bytes).split('"').find(is_left_out).map(str::to_owned)
    }

    /// Returns the folder that the file with `main` is written to.
    pub(super) fn folder(&self, scratch: &Path) -> PathBuf {
        scratch.join(FOLDER).join(self.main.parent().unwrap_or(Path::new("")))
    }

    /// `edited` is empty, or has a text to write in place of each helper.
    pub(super) fn write_helpers(&self, scratch: &Path, edited: &[String]) -> Result<()> {
        for path in self.paths() {
            let is_within = path.components().all(|part| matches!(part, Component::Normal(_)));
            ensure!(is_within, message!("cannot-write", file = path));
            files::create_folder(files::folder_of(&scratch.join(FOLDER).join(path)))?;
        }
        for (index, Helper { path, bytes, .. }) in self.helpers.iter().enumerate() {
            let edited = edited.get(index).map(|text| match self.language {
                Language::Python => python::without_coding_line(text).into_bytes(),
                _ => text.clone().into_bytes(),
            });
            fs::write(scratch.join(FOLDER).join(path), edited.as_ref().unwrap_or(bytes))
                .with_context(|| message!("cannot-write", file = path))?;
        }
        Ok(())
    }

    pub(super) fn compiled_helpers(&self, scratch: &Path) -> Vec<PathBuf> {
        let compiled = self.helpers.iter().filter(|helper| helper.is_compiled);
        compiled.map(|helper| scratch.join(FOLDER).join(&helper.path)).collect()
    }
}

/// Looks on the disk for the files that a source uses.
struct FileSearch<'a> {
    language: Language,
    /// The source's folder. Paths are relative to it, or absolute.
    root: &'a Path,
    include_folders: Vec<PathBuf>,
    is_submission: bool,
}

impl FileSearch<'_> {
    fn files_used_by(&self, user: &Helper) -> Vec<PathBuf> {
        // The user's flags may switch on any branch of an `#if`.
        let macros = if self.is_submission { Macros::on_the_judge() } else { Macros::unknown() };
        let text = encoding::decode_source(&user.bytes);
        let outline = Outline::of(&syntax::parse(self.language, &text, &macros));
        let exists = |path: &PathBuf| self.root.join(path).is_file();
        // A copy would still include the original of a header that has a full path.
        let is_local = |include: &&Include| match self.is_submission {
            true => !is_standard_header(&include.name),
            false => Path::new(&include.name).is_relative(),
        };
        let header = |include: &Include| {
            places_of(include, [&user.path, Path::new("")], &self.include_folders).find(exists)
        };
        let headers = outline.includes.iter().filter(is_local).filter_map(header);
        headers.chain(self.modules_used_by(user, &outline).into_iter().filter(exists)).collect()
    }

    /// Returns each path at which one of its modules or classes may be.
    fn modules_used_by(&self, user: &Helper, outline: &Outline) -> Vec<PathBuf> {
        let index = match self.language {
            Language::Python => "__init__.py",
            Language::Rust => "mod.rs",
            // A class beside a submission is a classmate's.
            Language::Java if !self.is_submission => "package-info.java",
            _ => return Vec::new(),
        };
        let needs: Vec<&String> = outline.needs.difference(&outline.defines).collect();
        let mut paths: Vec<PathBuf> = Vec::new();
        // An import names a module by the folders that lead to it, as in `rules.parity`.
        let mut folders: Vec<PathBuf> =
            user.path.with_extension("").ancestors().map(Path::to_owned).collect();
        while let Some(folder) = folders.pop() {
            for module in needs.iter().map(|name| folder.join(name)) {
                let file = module.with_extension(self.language.usual_extension());
                paths.extend([file, module.join(index)]);
                folders.extend(self.root.join(&module).is_dir().then_some(module));
            }
        }
        // A package can import any of its modules without naming it in an `import`.
        if let Some(package) = user.path.parent().filter(|_| user.path.ends_with("__init__.py")) {
            let beside = fs::read_dir(self.root.join(package)).into_iter().flatten().flatten();
            let beside = beside.map(|file| package.join(file.file_name()));
            paths.extend(beside.filter(|path| Language::of(path) == Some(self.language)));
        }
        // The order of the files must be the same in every run.
        paths.sort();
        paths
    }

    /// Returns whether a submission may use the file at `path`.
    fn is_own(&self, path: &Path) -> Result<bool> {
        let real = self.root.join(path).canonicalize()?;
        Ok(real.strip_prefix(self.root.canonicalize()?).ok() == Some(&without_dots(path))
            && (is_header(path) || !self.language.is_c_or_cpp()))
    }
}

/// Returns where a compiler looks for `include`: beside the two `files`, and then in `folders`.
fn places_of<'a>(
    include: &'a Include,
    files: [&'a Path; 2],
    folders: &'a [PathBuf],
) -> impl Iterator<Item = PathBuf> {
    let beside = files.into_iter().filter(|_| include.is_quoted);
    let beside = beside.map(|file| file.parent().unwrap_or(Path::new("")));
    beside.chain(folders.iter().map(PathBuf::as_path)).map(|folder| folder.join(&include.name))
}

/// Returns the folders that `-I` flags name, apart from those of installed libraries. A folder is
/// local if its path is relative, or is below the current folder.
fn local_folders(settings: &Settings) -> Result<Vec<PathBuf>> {
    let current = env::current_dir()?;
    let named = settings.include_folders().into_iter();
    let local = named.filter(|folder| folder.is_relative() || folder.starts_with(&current));
    Ok(local.map(|folder| without_dots(&current.join(folder))).collect())
}

/// Returns the shortest plain name of a file.
fn shown(path: &Path) -> PathBuf {
    let below_current = env::current_dir().ok().and_then(|current| path.strip_prefix(current).ok());
    without_dots(below_current.unwrap_or(path))
}

/// Turns `a/../b.h` into `b.h`. A path that leaves its folder keeps its first `..`.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components().filter(|part| *part != Component::CurDir) {
        let goes_back = part == Component::ParentDir && plain.file_name().is_some() && plain.pop();
        if !goes_back {
            plain.push(part);
        }
    }
    plain
}
