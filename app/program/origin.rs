//! What is known of a subject that was built from source.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use tempter::internal::checks::FileLines;
use tempter::internal::corpus::{RemarkKind, SourceLine};
use tempter::internal::subject::Subject;
use tempter::internal::support::message::Message;

use super::Project;
use super::compilation::Recipe;
use crate::syntax::{self, Place};

pub struct Origin {
    pub code: Code,
    pub recipe: Recipe,
    /// Only C and C++ without `--sanitize` has one.
    pub debug_build: Option<LazyLock<Option<DebugBuild>, MakeDebugBuild>>,
}

/// The same C or C++, built without optimization.
pub struct DebugBuild {
    pub subject: Subject<'static>,
    pub is_sanitized: bool,
}

pub type MakeDebugBuild = Box<dyn FnOnce() -> Option<DebugBuild> + Send>;

/// Each method returns nothing for an executable, a command or a built-in solver.
pub trait FromSource {
    fn code(&self) -> Option<&Code>;

    fn recipe(&self) -> Option<&Recipe>;

    /// Whether it was compiled here from C or C++, with no sanitizers.
    fn is_unsanitized_c_or_cpp(&self) -> bool;

    /// The first call compiles it, and any other waits for that.
    fn debug_build(&self) -> Option<&DebugBuild>;
}

impl FromSource for Subject<'_> {
    fn code(&self) -> Option<&Code> {
        Some(&self.origin::<Origin>()?.code)
    }

    fn recipe(&self) -> Option<&Recipe> {
        Some(&self.origin::<Origin>()?.recipe)
    }

    fn is_unsanitized_c_or_cpp(&self) -> bool {
        self.origin::<Origin>().is_some_and(|origin| origin.debug_build.is_some())
    }

    fn debug_build(&self) -> Option<&DebugBuild> {
        LazyLock::force(self.origin::<Origin>()?.debug_build.as_ref()?).as_ref()
    }
}

#[derive(Clone, Default)]
pub struct Code {
    /// The source comes first, and then its headers or modules.
    pub files: Vec<CodeFile>,
    /// All the files, joined into one text.
    pub text: String,
    /// What the compiler printed.
    pub compiler_output: String,
    pub remarks: Vec<Remark>,
    /// The first line of the source that opens a file.
    pub opens_file_at: Option<u32>,
}

#[derive(Clone)]
pub struct CodeFile {
    /// The file as the user would name it.
    pub name: String,
    /// Its path within the program's own folder.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// Each line ends in a line feed.
    pub text: String,
}

/// Something in the source that may not build or work on the judge.
#[derive(Clone, Debug)]
pub struct Remark {
    pub kind: RemarkKind,
    pub advice: Message,
    pub line: u32,
}

/// A warning of gcc or clang.
pub struct CompilerWarning<'a> {
    pub line: SourceLine,
    /// The message ends in its flag, as in `[-Wreturn-type]`.
    pub text: &'a str,
}

impl Code {
    pub fn of(project: &Project) -> Self {
        Self::with_text(project, project.text())
    }

    /// Returns the files of `project`, as `text` has them.
    pub(super) fn with_text(project: &Project, text: String) -> Self {
        let helpers = project.helpers.iter().map(|it| (&it.name, &it.path, &it.bytes));
        let all = [(&project.name, &project.main, &project.bytes)].into_iter().chain(helpers);
        let files =
            all.zip(syntax::files::split(&text)).map(|((name, path, bytes), text)| CodeFile {
                name: name.display().to_string(),
                path: path.clone(),
                bytes: bytes.clone(),
                text,
            });
        Self { files: files.collect(), text, ..Self::default() }
    }

    pub fn line(&self, place: Place) -> Option<SourceLine> {
        let file = self.files.get(place.file)?;
        let text = file.text.lines().nth(place.line.checked_sub(1)? as usize)?.trim().to_owned();
        Some(SourceLine { file: file.name.clone(), number: place.line, text })
    }

    /// Returns a line of the source itself.
    pub fn source_line(&self, line: u32) -> Option<SourceLine> {
        self.line(Place { file: 0, line })
    }

    /// Names a place as `12` if it is in `file`, and otherwise as `rules.h:12`.
    pub fn name_beside(&self, place: Place, file: usize) -> String {
        match place.file == file {
            true => place.line.to_string(),
            false => format!("{}:{}", self.shortest_name(place.file), place.line),
        }
    }

    /// Sorts `places` by their files.
    pub fn by_file(&self, places: impl IntoIterator<Item = Place>) -> Vec<FileLines> {
        let places = Vec::from_iter(BTreeSet::from_iter(places));
        let of_one_file = |places: &[Place]| FileLines {
            file: self.files[places[0].file].name.clone(),
            lines: places.iter().map(|place| place.line).collect(),
        };
        places.chunk_by(|one, next| one.file == next.file).map(of_one_file).collect()
    }

    /// Returns the places that a tool's report names, as `my.cpp:12` or `"my.py", line 12`, in order.
    pub fn places_named_in(&self, report: &str) -> Vec<Place> {
        let mut places: Vec<(usize, Place)> = Vec::new();
        for file in 0..self.files.len() {
            let name = self.shortest_name(file);
            let place_at = |(at, _): (usize, &str)| {
                let is_whole_name =
                    !report[..at].ends_with(|last: char| last.is_alphanumeric() || last == '_');
                let rest = Some(&report[at + name.len()..]).filter(|_| is_whole_name)?;
                let rest = rest.strip_prefix(':').or_else(|| rest.strip_prefix("\", line "))?;
                let line =
                    rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()?;
                Some((at, Place { file, line }))
            };
            places.extend(report.match_indices(&name).filter_map(place_at));
        }
        places.sort_unstable();
        places.into_iter().map(|(_, place)| place).collect()
    }

    pub fn lines_named_in(&self, report: &str) -> Vec<SourceLine> {
        self.places_named_in(report).into_iter().filter_map(|place| self.line(place)).collect()
    }

    /// Returns the name of a file, with its folders only if another file has that name too.
    fn shortest_name(&self, file: usize) -> String {
        let CodeFile { name, path, .. } = &self.files[file];
        let namesakes =
            self.files.iter().filter(|other| other.path.file_name() == path.file_name());
        let own = if file == 0 { Path::new(name) } else { path }.file_name().unwrap_or_default();
        if namesakes.count() > 1 { path.as_os_str() } else { own }.display().to_string()
    }

    pub fn compiler_warnings(&self) -> impl Iterator<Item = CompilerWarning<'_>> {
        self.compiler_output.lines().filter_map(|printed| {
            let (location, text) = printed.split_once(" warning: ")?;
            Some(CompilerWarning { line: self.lines_named_in(location).pop()?, text })
        })
    }
}

/// Returns the first name that a compiler's message quotes: `time` from `'int time'`, and `y1` from
/// `'int y1 [8]'`.
pub fn quoted_name(message: &str) -> Option<&str> {
    let quoted = message.split(['\'', '‘', '’']).nth(1)?;
    let declared = quoted.split(['[', '(']).next()?;
    declared
        .split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
        .rfind(|word| !word.is_empty())
}
