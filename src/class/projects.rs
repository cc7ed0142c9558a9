//! Finds the programs among one student's sources. Each is a file with `main`, and the files that it uses.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use super::sources::{SourceFile, is_header};
use crate::source::{self, Language, Macros, Outline, Syntax};
use crate::subject::{self, FUNCTION_NAME, Helper, Project};
use crate::support::{encoding, files};

pub struct FoundProject {
    pub project: Project,
    /// The places among the sources of the file with `main`, and then of the others.
    pub sources: Vec<usize>,
    /// The headers that it includes from the disk, and that are nobody's own.
    pub shared_headers: Vec<PathBuf>,
    /// Some file that it uses could be run too.
    pub uses_a_program: bool,
}

struct ParsedFile<'a> {
    file: &'a SourceFile,
    syntax: Syntax,
    outline: Outline,
}

/// `class` is the folder that the student's entry is in. If no file has `main`, each that no other uses is
/// taken for a program, so that its compiler can say what is wrong.
pub fn find(sources: &[SourceFile], class: &Path) -> Vec<FoundProject> {
    let parsed: Vec<ParsedFile<'_>> = sources.iter().map(ParsedFile::of).collect();
    let mut found: Vec<FoundProject> =
        (0..parsed.len()).filter_map(|main| Gathering::from(main, &parsed, class)).collect();
    let has_main = |one: &FoundProject| {
        let outline = &parsed[one.sources[0]].outline;
        outline.has_main || outline.defines.contains(FUNCTION_NAME)
    };
    if found.iter().any(has_main) {
        found.retain(has_main);
    }
    let used: HashSet<usize> = found.iter().flat_map(|one| &one.sources[1..]).copied().collect();
    let is_whole = |one: &FoundProject| !used.contains(&one.sources[0]);
    if found.iter().any(is_whole) {
        found.retain(is_whole);
    }
    found
}

impl<'a> ParsedFile<'a> {
    fn of(file: &'a SourceFile) -> Self {
        let text = encoding::decode(&file.bytes).replace("\r\n", "\n").replace('\r', "\n");
        let syntax =
            source::parse(file.language.unwrap_or(Language::Cpp), &text, &Macros::unknown());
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
    all: &'a [ParsedFile<'a>],
    language: Language,
    /// The place of each among the sources, where it is to go, and whether it is compiled.
    taken: Vec<(usize, PathBuf, bool)>,
    shared_headers: Vec<PathBuf>,
}

impl<'a> Gathering<'a> {
    /// `None` for a header.
    fn from(main: usize, all: &'a [ParsedFile<'a>], class: &Path) -> Option<FoundProject> {
        let (language, taken) =
            (all[main].file.language?, vec![(main, all[main].file.path.clone(), true)]);
        let mut gathering = Self { all, language, taken, shared_headers: Vec::new() };
        let mut next = 0;
        // The headers come first, as one may define what another file does too.
        loop {
            while next < gathering.taken.len() {
                gathering.take_includes(next, class);
                next += 1;
            }
            let Some(helper) = gathering.next_helper() else { return Some(gathering.finish()) };
            gathering.take_helper(helper);
        }
    }

    fn take_includes(&mut self, taken: usize, class: &Path) {
        let (includer, place) = (self.taken[taken].0, self.taken[taken].1.clone());
        for name in &self.all[includer].outline.includes {
            let wanted = beside(&place, name)
                .filter(|wanted| self.taken.iter().all(|(_, path, _)| path != wanted));
            let file_name = name.rsplit('/').next().unwrap_or(name).to_lowercase();
            // Windows ignores case, and a course system may put a student's name before a file's.
            let has_the_name = |file: &ParsedFile<'_>| {
                let own = file.file.item.name().to_lowercase();
                own.strip_suffix(&file_name)
                    .is_some_and(|start| !start.ends_with(char::is_alphanumeric))
            };
            let own =
                wanted.and_then(|wanted| Some((self.nearest(&wanted, has_the_name)?, wanted)));
            match own {
                Some((header, wanted)) if self.taken.len() < 2 * self.all.len() => {
                    self.taken.push((header, wanted, false))
                }
                _ if taken == 0 => {
                    self.shared_headers.extend(shared_header(self.all[includer].file, name, class))
                }
                _ => {}
            }
        }
    }

    /// A file that defines something which those taken need.
    fn next_helper(&self) -> Option<usize> {
        let outlines = self.taken.iter().map(|&(place, ..)| &self.all[place].outline);
        let defined: HashSet<&String> =
            outlines.clone().flat_map(|outline| &outline.defines).collect();
        let lacking: HashSet<&String> = outlines
            .flat_map(|outline| &outline.needs)
            .filter(|name| !defined.contains(name))
            .collect();
        let helps = |other: &ParsedFile<'_>| {
            let suits = match other.file.language {
                Some(language) if language.is_c_or_cpp() => {
                    self.language.is_c_or_cpp() && !other.outline.has_main
                }
                language => language == Some(self.language),
            };
            suits && other.outline.defines.iter().any(|name| lacking.contains(name))
        };
        self.nearest(&self.taken[0].1, helps)
    }

    fn take_helper(&mut self, place: usize) {
        let ParsedFile { file, syntax, .. } = &self.all[place];
        let path = match self.language {
            Language::Java => file.path.with_file_name(subject::java_file_name(syntax)),
            _ => file.path.clone(),
        };
        self.taken.push((
            place,
            path,
            self.language.is_c_or_cpp() || self.language == Language::Java,
        ));
    }

    /// Of the files that are wanted, the one at `path`, or else the one whose folder is closest to it.
    fn nearest(&self, path: &Path, is_wanted: impl Fn(&ParsedFile<'_>) -> bool) -> Option<usize> {
        let distance = |&place: &usize| {
            let own = &self.all[place].file.path;
            let shared = own.iter().zip(path).take_while(|(one, other)| one == other).count();
            (Reverse(shared), own.iter().count())
        };
        (0..self.all.len()).filter(|&place| is_wanted(&self.all[place])).min_by_key(distance)
    }

    fn finish(self) -> FoundProject {
        let main = self.all[self.taken[0].0].file;
        let helper = |(place, path, is_compiled): &(usize, PathBuf, bool)| {
            let text = &self.all[*place].syntax.text;
            let text = if self.language == Language::Python {
                subject::python_in_utf8(text)
            } else {
                text.clone()
            };
            Helper { path: path.clone(), text, is_compiled: *is_compiled }
        };
        let helpers: Vec<Helper> = self.taken[1..].iter().map(helper).collect();
        let shares = !self.shared_headers.is_empty();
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
            shared_headers: shares.then(|| files::folder_of(&main.item.shown).to_owned()),
        };
        let sources = self.taken.iter().map(|&(place, ..)| place).collect();
        let uses_a_program =
            self.taken[1..].iter().any(|&(place, ..)| self.all[place].outline.has_main);
        FoundProject { project, sources, shared_headers: self.shared_headers, uses_a_program }
    }
}

/// The path that `name` has when `file` includes it. `None` if that is outside the student's files.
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

/// The header on the disk that `includer` calls `name`, unless it is in some student's folder.
fn shared_header(includer: &SourceFile, name: &str, class: &Path) -> Option<PathBuf> {
    let path = files::folder_of(&includer.item.shown).join(name).canonicalize().ok()?;
    let class = class.canonicalize().ok().filter(|_| includer.item.is_on_disk)?;
    let is_nobodys = path.parent() == Some(&class) || !path.starts_with(&class);
    (is_header(&path) && is_nobodys).then_some(path)
}
