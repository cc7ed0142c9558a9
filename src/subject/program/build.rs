//! Makes a subject of a source file, an executable or a command.

use std::ffi::OsString;
use std::io::Read;
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};

use super::compile::Compilation;
use super::run::Program;
use super::runtime::Runtime;
use super::{Language, Settings};
use crate::subject::Subject;
use crate::subject::runner::Limits;
use crate::support::files;

/// Enough for a `#!` line, or for the first NUL of any executable format.
const HEADER_BYTES: u64 = 200;

pub enum Source<'a> {
    /// Source code or an executable.
    File(&'a Path),
    Command(&'a [OsString]),
}

impl Source<'_> {
    /// Compiles it if need be, in a scratch folder that lasts as long as the subject does.
    pub fn build(&self, settings: &Settings) -> Result<Subject<'static>> {
        let scratch = tempfile::Builder::new()
            .prefix("tempter-")
            .tempdir()
            .context("cannot create a scratch folder")?;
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
        let (command, runtime) = match (self, language) {
            (Self::File(source), Some(language)) => {
                let bytes = &files::read(source)?;
                Compilation { language, source, bytes, settings, scratch: scratch.path() }.run()?
            }
            (Self::File(path), None) => executable(path)?,
            (Self::Command(words), _) => {
                (words.to_vec(), Runtime::named_by(words.first().and_then(|word| word.to_str())))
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
            runs_in_scratch: matches!(self, Self::File(_)),
            runtime,
            scratch,
        };
        Ok(Subject::runner(&self.name(), program, limits))
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Command(words) => words.join(" ".as_ref()).display().to_string(),
        }
    }
}

fn executable(path: &Path) -> Result<(Vec<OsString>, Runtime)> {
    let mut header = Vec::new();
    files::open(path)?.take(HEADER_BYTES).read_to_end(&mut header)?;
    let is_script = header.starts_with(b"#!");
    ensure!(
        is_script || header.contains(&0),
        "{} is neither an executable nor a source file that ends in .c, .cpp, .java, .py or .rs; \
         for another language, make it an executable script, or give `diff` its command after --",
        path.display()
    );
    let header = String::from_utf8_lossy(&header);
    let interpreter = if is_script { header.lines().next().unwrap_or("") } else { "" };
    Ok((vec![path::absolute(path)?.into()], Runtime::named_by(interpreter.split_whitespace())))
}
