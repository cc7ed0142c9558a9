//! Makes a subject of a source file, an executable or a command.

use std::ffi::OsString;
use std::io::Read;
use std::path::{self, Path};

use anyhow::{Result, ensure};

use super::compilation::{Built, Compilation, scratch_folder};
use super::function::Function;
use super::run::Program;
use super::runtime::Runtime;
use super::{Language, Settings, c, java, python, rust};
use crate::subject::Subject;
use crate::subject::runner::Limits;
use crate::support::files;

/// Enough for a `#!` line, or for the first NUL of any executable format.
const HEADER_BYTES: u64 = 200;

/// How a script and an executable for Linux, Windows and macOS begin.
const EXECUTABLE_MARKS: [&[u8]; 5] =
    [b"#!", b"\x7FELF", b"MZ", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE"];

pub enum Source<'a> {
    /// Source code or an executable.
    File(&'a Path),
    Command(&'a [OsString]),
}

impl Source<'_> {
    /// Compiles it if need be, in a scratch folder that lasts as long as the subject does.
    pub fn build(&self, settings: &Settings) -> Result<Subject<'static>> {
        let scratch = scratch_folder()?;
        let language = match self {
            Self::File(path) => Language::of(path),
            Self::Command(_) => None,
        };
        ensure!(
            !settings.sanitize || matches!(language, Some(Language::C | Language::Cpp)),
            "--sanitize needs a C or C++ source file"
        );
        ensure!(
            settings.flags.is_empty() || language.is_some(),
            "--flags needs a source file to compile"
        );
        let Built { command, runtime, is_function } = match (self, language) {
            (Self::File(source), Some(language)) => {
                let bytes = &files::read(source)?;
                compile(&Compilation {
                    language,
                    source,
                    bytes,
                    settings,
                    scratch: scratch.path(),
                })?
            }
            (Self::File(path), None) => executable(path)?,
            (Self::Command(words), _) => {
                let runtime = Runtime::named_by(words.first().and_then(|word| word.to_str()));
                Built::new(words.to_vec(), runtime)
            }
        };
        let limits = Limits::new(
            settings.time.unwrap_or(runtime.time),
            runtime.short_time,
            settings.memory_mib.unwrap_or(runtime.memory_mib),
        );
        let program = Program {
            name: self.name(),
            command,
            file: if let Self::File(path) = self { Some(path.to_path_buf()) } else { None },
            runtime,
            scratch,
        };
        Ok(if is_function {
            Subject::runner(&self.name(), Function(program), limits)
        } else {
            Subject::runner(&self.name(), program, limits)
        })
    }

    /// Whether `path` is a source file or an executable, and not a file of cases.
    pub fn is_program(path: &Path) -> bool {
        let is_executable =
            |header: Vec<u8>| EXECUTABLE_MARKS.iter().any(|mark| header.starts_with(mark));
        !path.is_dir()
            && (Language::of(path).is_some()
                || path.is_file() && header(path).is_ok_and(is_executable))
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Command(words) => words.join(" ".as_ref()).display().to_string(),
        }
    }
}

fn compile(compilation: &Compilation<'_>) -> Result<Built> {
    match compilation.language {
        Language::C | Language::Cpp => c::build(compilation),
        Language::Java => java::build(compilation),
        Language::Python => python::build(compilation),
        Language::Rust => rust::build(compilation),
    }
}

fn executable(path: &Path) -> Result<Built> {
    let header = header(path)?;
    let is_script = header.starts_with(b"#!");
    ensure!(
        is_script || header.contains(&0),
        "{} is neither an executable nor a source file that ends in .c, .cpp, .java, .py or .rs; \
         for another language, make it an executable script, or give `diff` its command after --",
        path.display()
    );
    let header = String::from_utf8_lossy(&header);
    let interpreter = if is_script { header.lines().next().unwrap_or("") } else { "" };
    Ok(Built::new(
        vec![path::absolute(path)?.into()],
        Runtime::named_by(interpreter.split_whitespace()),
    ))
}

fn header(path: &Path) -> Result<Vec<u8>> {
    let mut header = Vec::new();
    files::open(path)?.take(HEADER_BYTES).read_to_end(&mut header)?;
    Ok(header)
}
