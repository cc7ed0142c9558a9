//! What is known of a subject that was built from source.

use std::path::Path;
use std::sync::LazyLock;

use tempter::internal::corpus::{RemarkKind, SourceLine};
use tempter::internal::subject::Subject;
use tempter::internal::support::message::Message;

use super::compilation::Recipe;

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

#[derive(Clone)]
pub struct Code {
    /// The file as the user named it.
    pub name: String,
    pub bytes: Vec<u8>,
    /// Each line ends in a line feed.
    pub text: String,
    /// What the compiler printed.
    pub compiler_output: String,
    pub remarks: Vec<Remark>,
    /// The first line that opens a file.
    pub opens_file_at: Option<u32>,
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
    /// Lines are counted from 1.
    pub fn line(&self, number: u32) -> Option<SourceLine> {
        let text = self.text.lines().nth(number.checked_sub(1)? as usize)?.trim().to_owned();
        Some(SourceLine { file: self.name.clone(), number, text })
    }

    /// Returns the lines of this file that a tool's report names, as `my.cpp:12` or `"my.py", line 12`.
    pub fn lines_named_in(&self, report: &str) -> Vec<SourceLine> {
        let file_name = Path::new(&self.name).file_name().unwrap_or_default().to_string_lossy();
        let line_at = |at: usize| {
            let is_whole_name =
                !report[..at].ends_with(|last: char| last.is_alphanumeric() || last == '_');
            let rest = Some(&report[at + file_name.len()..]).filter(|_| is_whole_name)?;
            let rest = rest.strip_prefix(':').or_else(|| rest.strip_prefix("\", line "))?;
            self.line(rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()?)
        };
        report.match_indices(&*file_name).filter_map(|(at, _)| line_at(at)).collect()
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
