//! A program whose files are held in memory, so that it is built where nobody else's are.

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempter::internal::support::files;
use tempter::internal::support::message::message;

use crate::platform::encoding;
use crate::syntax::{self, Language, Macros, Outline};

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
    pub helpers: Vec<Helper>,
}

#[derive(Debug)]
pub struct Helper {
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
    pub fn of_file(source: &Path, language: Language, is_submission: bool) -> Result<Self> {
        let bytes = files::read(source)?;
        // Python looks for modules beside the file that a link leads to.
        let real_source = if is_submission { source.to_owned() } else { source.canonicalize()? };
        let root = files::folder_of(&real_source);
        let main = PathBuf::from(source.file_name().unwrap_or_default());
        let mut all = vec![Helper { path: main.clone(), bytes, is_compiled: true }];
        let mut next = 0;
        while let Some(user) = all.get(next) {
            for path in files_used_by(user, language, root) {
                let real = root.join(&path).canonicalize()?;
                let within = real.strip_prefix(root.canonicalize()?).ok();
                let is_own = within == Some(&without_dots(&path))
                    && (is_header(&path) || !language.is_c_or_cpp());
                ensure!(
                    is_own || !is_submission,
                    message!("file-not-own", file = source, used = &path)
                );
                let path = without_dots(&path);
                if all.iter().all(|known| known.path != path) {
                    all.push(Helper { path, bytes: files::read(&real)?, is_compiled: false });
                }
            }
            next += 1;
        }
        let bytes = all.remove(0).bytes;
        Ok(Self { name: source.to_owned(), language, main, bytes, helpers: all })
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

    pub(super) fn write_helpers(&self, scratch: &Path) -> Result<()> {
        for path in self.helpers.iter().map(|helper| &helper.path).chain([&self.main]) {
            let is_within = path.components().all(|part| matches!(part, Component::Normal(_)));
            ensure!(is_within, message!("cannot-write", file = path));
            files::create_folder(files::folder_of(&scratch.join(FOLDER).join(path)))?;
        }
        for Helper { path, bytes, .. } in &self.helpers {
            fs::write(scratch.join(FOLDER).join(path), bytes)
                .with_context(|| message!("cannot-write", file = path))?;
        }
        Ok(())
    }

    pub(super) fn compiled_helpers(&self, scratch: &Path) -> Vec<PathBuf> {
        let compiled = self.helpers.iter().filter(|helper| helper.is_compiled);
        compiled.map(|helper| scratch.join(FOLDER).join(&helper.path)).collect()
    }
}

/// Returns the files that `user` includes or imports, relative to `root`.
fn files_used_by(user: &Helper, language: Language, root: &Path) -> Vec<PathBuf> {
    let text = encoding::decode_source(&user.bytes);
    let outline = Outline::of(&syntax::parse(language, &text, &Macros::on_the_judge()));
    let own_folder = user.path.parent().unwrap_or(Path::new(""));
    let includes = outline.includes.iter().filter(|name| !is_standard_header(name));
    let mut paths: Vec<PathBuf> = includes.map(|name| own_folder.join(name)).collect();
    let (extension, index) = match language {
        Language::Python => ("py", "__init__.py"),
        Language::Rust => ("rs", "mod.rs"),
        _ => ("", ""),
    };
    // An import names a module by the folders that lead to it, as in `rules.parity`.
    let mut folders: Vec<PathBuf> =
        user.path.with_extension("").ancestors().map(Path::to_owned).collect();
    while let Some(folder) = folders.pop().filter(|_| !extension.is_empty()) {
        for module in outline.needs.iter().map(|name| folder.join(name)) {
            paths.extend([module.with_extension(extension), module.join(index)]);
            folders.extend(root.join(&module).is_dir().then_some(module));
        }
    }
    // A package can import any of its modules without naming it in an `import`.
    if user.path.ends_with("__init__.py") {
        let beside = fs::read_dir(root.join(own_folder)).into_iter().flatten().flatten();
        let beside = beside.map(|file| own_folder.join(file.file_name()));
        paths.extend(beside.filter(|path| Language::of(path) == Some(language)));
    }
    paths.retain(|path| root.join(path).is_file());
    paths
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
