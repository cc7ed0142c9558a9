//! Finds the programs among one student's sources. Each is a file with `main`, and the files that it uses.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use tempter::internal::support::files;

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
}

/// Finds the programs in `own`. `shared` are the headers that anybody may include. If no file has `main`,
/// each file that no other uses counts as a program, so that its compiler can say what is wrong.
pub fn find(own: &[SourceFile], shared: &[SourceFile]) -> Vec<FoundProject> {
    let all: Vec<ParsedFile<'_>> = own.iter().chain(shared).map(ParsedFile::of).collect();
    let gather = |main: usize| Gathering::starting_at(main, &all, own.len());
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
    fn of(file: &'a SourceFile) -> Self {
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
        Self { file, syntax, outline }
    }
}

/// The files of one program, as they are found.
struct Gathering<'a> {
    /// The student's own files come first, and then the shared headers.
    all: &'a [ParsedFile<'a>],
    own_count: usize,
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
    fn starting_at(main: usize, all: &'a [ParsedFile<'a>], own_count: usize) -> Option<Self> {
        let file = all[main].file;
        let taken = vec![TakenFile { index: main, path: file.path.clone(), is_compiled: true }];
        let mut gathering = Self { all, own_count, language: file.language?, taken };
        let mut next = 0;
        // The headers come first, as one may define what another file does too.
        loop {
            while next < gathering.taken.len() {
                gathering.take_includes(next);
                next += 1;
            }
            let Some(helper) = gathering.next_helper() else { return Some(gathering) };
            gathering.take_helper(helper);
        }
    }

    fn take_includes(&mut self, taken: usize) {
        let (includer, path) = (&self.all[self.taken[taken].index], self.taken[taken].path.clone());
        // Headers that include each other from ever deeper folders would never end.
        let max_files = 2 * self.all.len();
        for Include { name, .. } in includer.outline.includes.iter().filter(|it| it.is_quoted) {
            let is_new = |wanted: &PathBuf| self.taken.iter().all(|file| file.path != *wanted);
            let Some(wanted) = beside(&path, name).filter(is_new) else { continue };
            let header =
                self.nearest(&wanted, |other| is_meant_by(name, includer.file, other.file));
            // Anybody may have put a header at the top of the class.
            let header = header
                .filter(|&index| index < self.own_count || !program::is_standard_header(name));
            if let Some(index) = header.filter(|_| self.taken.len() < max_files) {
                self.taken.push(TakenFile { index, path: wanted, is_compiled: false });
            }
        }
    }

    /// Finds a file that defines something which the files taken so far need.
    fn next_helper(&self) -> Option<usize> {
        let outlines = self.taken.iter().map(|file| &self.all[file.index].outline);
        let defined: HashSet<&str> =
            outlines.clone().flat_map(|outline| &outline.defines).map(String::as_str).collect();
        let needed = outlines.flat_map(|outline| &outline.needs).map(String::as_str);
        let lacking: HashSet<&str> = needed.filter(|name| !defined.contains(name)).collect();
        let helps = |other: &ParsedFile<'_>| {
            let stem = other.file.path.file_stem();
            let is_named = stem.is_some_and(|name| lacking.contains(&*name.to_string_lossy()));
            // A file with its own `main` is another attempt, unless it is asked for by name.
            let suits = match other.file.language {
                Some(language) if language.is_c_or_cpp() => {
                    self.language.is_c_or_cpp() && !other.outline.has_main
                }
                Some(Language::Java) if other.outline.has_main && !is_named => false,
                language => language == Some(self.language),
            };
            suits && other.outline.defines.iter().any(|name| lacking.contains(name.as_str()))
        };
        self.nearest(&self.taken[0].path, helps)
    }

    fn take_helper(&mut self, index: usize) {
        let ParsedFile { file, syntax, .. } = &self.all[index];
        let path = match self.language {
            Language::Java => file.path.with_file_name(program::java_file_name(syntax)),
            _ => file.path.clone(),
        };
        let is_compiled = self.language.is_c_or_cpp() || self.language == Language::Java;
        self.taken.push(TakenFile { index, path, is_compiled });
    }

    /// Finds the student's own wanted file whose folder is closest to `path`, or else a shared one.
    fn nearest(&self, path: &Path, is_wanted: impl Fn(&ParsedFile<'_>) -> bool) -> Option<usize> {
        let distance = |&index: &usize| {
            let own = &self.all[index].file.path;
            let common = own.iter().zip(path).take_while(|(one, other)| one == other).count();
            (index >= self.own_count, Reverse(common), own.iter().count())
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

/// Windows ignores case, and a course system may start each of a student's files with their name.
fn is_meant_by(included: &str, includer: &SourceFile, file: &SourceFile) -> bool {
    let wanted = included.rsplit('/').next().unwrap_or(included).to_lowercase();
    let (name, includers) = (file.item.name().to_lowercase(), includer.item.name().to_lowercase());
    let Some(prefix) = name.strip_suffix(&wanted) else { return false };
    let first_word =
        prefix.split_inclusive(|symbol: char| !symbol.is_alphanumeric()).next().unwrap_or("");
    !prefix.ends_with(char::is_alphanumeric) && includers.starts_with(first_word)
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
