//! Finds the programs among one student's sources. Each is a file with `main`, and the files that it uses.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::path::{Component, Path, PathBuf};
use std::ptr;

use tempter::internal::support::files;

use super::shared::{self, Offer};
use super::sources::SourceFile;
use crate::platform::encoding;
use crate::program::{self, Helper, Project};
use crate::syntax::{self, FUNCTION_NAME, Include, Language, Macros, Outline, Syntax};

pub struct FoundProject {
    pub project: Project,
    /// The paths of its files, as they are shown to the user.
    pub sources: Vec<PathBuf>,
}

struct ParsedFile<'a> {
    file: &'a SourceFile,
    syntax: Syntax,
    outline: Outline,
    /// The names by which it is offered, if it is not the student's own.
    offered_as: Option<&'a [String]>,
}

/// Finds the programs in `own`, which may use `offers` too. If no file has `main`, each file that no other
/// uses counts as a program, so that its compiler can say what is wrong.
pub fn find(own: &[SourceFile], offers: &[Offer<'_>]) -> Vec<FoundProject> {
    let offered = offers.iter().map(|offer| ParsedFile::of(offer.file, Some(offer.names)));
    let all: Vec<ParsedFile<'_>> =
        own.iter().map(|file| ParsedFile::of(file, None)).chain(offered).collect();
    let gather = |main: usize| Gathering::starting_at(main, &all);
    let has_main = |&index: &usize| {
        all[index].outline.has_main || all[index].outline.defines.contains(FUNCTION_NAME)
    };
    let mut found: Vec<Gathering<'_>> =
        (0..own.len()).filter(has_main).filter_map(gather).collect();
    if found.is_empty() {
        found.extend((0..own.len()).filter_map(gather));
        let used: HashSet<usize> =
            found.iter().flat_map(|one| &one.taken[1..]).map(|file| file.index).collect();
        let is_whole = |one: &Gathering<'_>| !used.contains(&one.taken[0].index);
        if found.iter().any(is_whole) {
            found.retain(is_whole);
        }
    }
    found.into_iter().map(Gathering::finish).collect()
}

impl<'a> ParsedFile<'a> {
    fn of(file: &'a SourceFile, offered_as: Option<&'a [String]>) -> Self {
        let text = encoding::decode_source(&file.bytes);
        let syntax =
            syntax::parse(file.language.unwrap_or(Language::Cpp), &text, &Macros::unknown());
        let mut outline = Outline::of(&syntax);
        if matches!(syntax.language, Language::Python | Language::Rust) {
            let is_of_its_folder =
                ["__init__.py", "mod.rs"].iter().any(|name| file.path.ends_with(name));
            let module = if is_of_its_folder { files::folder_of(&file.path) } else { &file.path };
            outline.defines.extend(module.file_stem().map(|name| name.display().to_string()));
        }
        Self { file, syntax, outline, offered_as }
    }

    /// Whether `user` means this file by `name`.
    fn is_meant_by(&self, name: &str, user: &SourceFile) -> bool {
        let wanted = name.rsplit('/').next().unwrap_or(name).to_lowercase();
        match self.offered_as {
            // Anybody may have put a header at the top of the class.
            Some(names) => names.contains(&wanted) && !program::is_standard_header(name),
            None => shared::names_of_own(self.file, user).contains(&wanted),
        }
    }
}

/// The files of one program, as they are found.
struct Gathering<'a> {
    /// The student's own files come first, and then those that are offered.
    all: &'a [ParsedFile<'a>],
    language: Language,
    /// The first is the file with `main`.
    taken: Vec<TakenFile>,
}

struct TakenFile {
    /// Its index among all the sources.
    index: usize,
    /// The path that it gets in the build folder.
    path: PathBuf,
    is_compiled: bool,
}

impl<'a> Gathering<'a> {
    /// Gathers the files that `main` uses. Returns `None` if it is a header.
    fn starting_at(main: usize, all: &'a [ParsedFile<'a>]) -> Option<Self> {
        let file = all[main].file;
        let taken = vec![TakenFile { index: main, path: file.path.clone(), is_compiled: true }];
        let mut gathering = Self { all, language: file.language?, taken };
        let mut next = 0;
        // The headers come first, as one may define what another file does too.
        loop {
            while next < gathering.taken.len() {
                gathering.take_includes(next);
                next += 1;
            }
            let Some(helper) = gathering.next_helper() else { return Some(gathering) };
            gathering.taken.push(helper);
        }
    }

    fn take_includes(&mut self, taken: usize) {
        let (includer, path) = (&self.all[self.taken[taken].index], self.taken[taken].path.clone());
        // Headers that include each other from ever deeper folders would never end.
        let max_files = 2 * self.all.len();
        for Include { name, .. } in includer.outline.includes.iter().filter(|it| it.is_quoted) {
            let is_new = |wanted: &PathBuf| self.taken.iter().all(|file| file.path != *wanted);
            let Some(wanted) = beside(&path, name).filter(is_new) else { continue };
            let header = self.nearest(&wanted, |other| other.is_meant_by(name, includer.file));
            if let Some(index) = header.filter(|_| self.taken.len() < max_files) {
                self.taken.push(TakenFile { index, path: wanted, is_compiled: false });
            }
        }
    }

    /// Finds a file that defines something which the files taken so far need.
    fn next_helper(&self) -> Option<TakenFile> {
        let is_of_modules = matches!(self.language, Language::Python | Language::Rust);
        let outlines = self.taken.iter().map(|file| &self.all[file.index].outline);
        let stems = self.taken.iter().filter_map(|file| file.path.file_stem()?.to_str());
        let defined = outlines.clone().flat_map(|outline| &outline.defines).map(String::as_str);
        let defined: HashSet<&str> =
            defined.chain(stems.clone().filter(|_| is_of_modules)).collect();
        let needed = outlines.flat_map(|outline| &outline.needs).map(String::as_str);
        let lacking: BTreeSet<&str> = needed.filter(|name| !defined.contains(name)).collect();
        // A module or a class is asked for by its name, and C by that of its header.
        let asked_as = |other: &ParsedFile<'_>| {
            let (extension, main) =
                (other.file.path.extension()?.display(), self.all[self.taken[0].index].file);
            let headers = stems.clone().skip(1).filter(|_| self.language.is_c_or_cpp());
            let mut names =
                lacking.iter().copied().chain(headers).map(|it| format!("{it}.{extension}"));
            names.find(|name| other.is_meant_by(name, main))
        };
        let helps = |other: &ParsedFile<'_>| {
            // A file with its own `main` is another attempt, unless it is asked for by name.
            let suits = match other.file.language {
                Some(language) if language.is_c_or_cpp() => {
                    self.language.is_c_or_cpp() && !other.outline.has_main
                }
                Some(Language::Java) if other.outline.has_main && asked_as(other).is_none() => {
                    false
                }
                language => language == Some(self.language),
            };
            let defines = other.outline.defines.iter().any(|name| lacking.contains(name.as_str()));
            let is_new = self.taken.iter().all(|file| !ptr::eq(&self.all[file.index], other));
            // Only loose files are renamed. In a folder, `my_random.py` is not meant by `import random`.
            let may_be_renamed = is_of_modules && other.file.path.iter().count() == 1;
            let is_wanted = || match other.offered_as {
                None => defines || may_be_renamed && asked_as(other).is_some(),
                Some(_) => (defines || is_of_modules) && asked_as(other).is_some(),
            };
            suits && is_new && is_wanted()
        };
        let index = self.nearest(&self.taken[0].path, helps)?;
        let helper = &self.all[index];
        let name = match self.language {
            Language::Java => Some(program::java_file_name(&helper.syntax)),
            _ => asked_as(helper).filter(|_| is_of_modules),
        };
        let path = &helper.file.path;
        let path = name.map_or(path.clone(), |name| path.with_file_name(name));
        Some(TakenFile { index, path, is_compiled: !is_of_modules })
    }

    /// Finds the student's own wanted file whose folder is closest to `path`, or else a shared one.
    fn nearest(&self, path: &Path, is_wanted: impl Fn(&ParsedFile<'_>) -> bool) -> Option<usize> {
        let distance = |&index: &usize| {
            let own = &self.all[index].file.path;
            let common = own.iter().zip(path).take_while(|(one, other)| one == other).count();
            (self.all[index].offered_as.is_some(), Reverse(common), own.iter().count())
        };
        (0..self.all.len()).filter(|&index| is_wanted(&self.all[index])).min_by_key(distance)
    }

    fn finish(self) -> FoundProject {
        let main = self.all[self.taken[0].index].file;
        let helper = |TakenFile { index, path, is_compiled }: &TakenFile| {
            let text = &self.all[*index].syntax.text;
            let text = match self.language {
                Language::Python => program::without_coding_line(text),
                _ => text.clone(),
            };
            let name = self.all[*index].file.item.shown.clone();
            Helper { name, path: path.clone(), bytes: text.into(), is_compiled: *is_compiled }
        };
        let helpers: Vec<Helper> = self.taken[1..].iter().map(helper).collect();
        let project = Project {
            name: main.item.shown.clone(),
            language: self.language,
            // Some compilers cannot open a folder with a Chinese name, so none is made without need.
            main: if helpers.is_empty() {
                main.path.file_name().unwrap_or_default().into()
            } else {
                main.path.clone()
            },
            bytes: main.bytes.clone(),
            helpers,
            include_folders: Vec::new(),
            folder_on_disk: None,
        };
        let sources =
            self.taken.iter().map(|file| self.all[file.index].file.item.shown.clone()).collect();
        FoundProject { project, sources }
    }
}

/// Resolves `name` as an include in `file`. Returns `None` if it is outside the student's files.
fn beside(file: &Path, name: &str) -> Option<PathBuf> {
    let mut path = file.parent()?.to_owned();
    for part in Path::new(name).components() {
        match part {
            Component::Normal(part) => path.push(part),
            Component::CurDir => {}
            Component::ParentDir if path.pop() => {}
            _ => return None,
        }
    }
    Some(path)
}
