//! What building any language needs: its tool, run never through a shell, and a scratch folder.

use std::ffi::{OsStr, OsString};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use anyhow::{Context, Error, Result, bail, ensure};
use tempfile::TempDir;

use super::errors::CompileError;
use super::runtime::Runtime;
use super::{Language, Settings, errors};
use crate::subject::code::Remark;
use crate::subject::process::{self, Bounds, Ending};
use crate::support::encoding;
use crate::support::message::message;

pub struct Compilation<'a> {
    pub language: Language,
    pub source: &'a Path,
    pub bytes: &'a [u8],
    pub settings: &'a Settings,
    pub scratch: &'a Path,
}

/// How to run what was built.
pub struct Built {
    pub command: Vec<OsString>,
    pub runtime: Runtime,
    /// It is a `tempter_solve` with the driver.
    pub is_function: bool,
    /// What the compiler printed.
    pub compiler_output: String,
    pub remarks: Vec<Remark>,
    /// For C and C++, the compiler's command up to the name of the executable.
    pub compiler_words: Option<Vec<OsString>>,
    /// What its traces call the source, where that is not the user's name for it.
    pub alias: Option<String>,
}

/// How one run of a compiler went.
pub struct Attempt {
    pub succeeded: bool,
    pub output: String,
}

impl Built {
    pub fn new(command: Vec<OsString>, runtime: Runtime) -> Self {
        Self {
            command,
            runtime,
            is_function: false,
            compiler_output: String::new(),
            remarks: Vec::new(),
            compiler_words: None,
            alias: None,
        }
    }
}

pub fn scratch_folder() -> Result<TempDir> {
    TempDir::with_prefix("tempter-").context("cannot create a scratch folder")
}

pub fn run_tool(words: &[OsString], scratch: &Path) -> Result<Attempt> {
    let mut command = Command::new(&words[0]);
    // Its messages are read here, so they must not be translated.
    command.args(&words[1..]).stdin(Stdio::null()).env("TMPDIR", scratch).env("LANGUAGE", "C");
    let finished = process::run(command, Bounds::FOR_A_TOOL)?;
    let ending = finished.ending;
    let has_run_away = !matches!(ending, Ending::Exited(_));
    ensure!(!has_run_away, CompileError(format!("the compiler did not finish ({ending:?})")));
    let succeeded = ending == Ending::Exited(0);
    let output =
        String::from_utf8_lossy(&[finished.stdout, finished.stderr].concat()).replace('\t', " ");
    Ok(Attempt { succeeded, output })
}

/// `text` with the user's name for the source in place of `alias`, and with no scratch folder.
pub fn in_users_terms(text: &str, alias: Option<&str>, name: &str, scratch: &Path) -> String {
    let text = alias.map_or_else(|| text.to_owned(), |alias| text.replace(alias, name));
    text.replace(&format!("{}{MAIN_SEPARATOR}", scratch.display()), "")
}

impl Compilation<'_> {
    /// With a line feed wherever a compiler sees a line end.
    pub fn text(&self) -> String {
        encoding::decode(self.bytes).replace("\r\n", "\n").replace('\r', "\n")
    }

    pub fn flags(&self) -> impl Iterator<Item = OsString> {
        self.settings.flags.iter().map(OsString::from)
    }

    pub fn executable(&self) -> PathBuf {
        self.scratch.join("solution")
    }

    /// The source, or a UTF-8 copy of it. In GBK, a comment can end in the byte of a backslash
    /// and so swallow the next line.
    pub fn in_utf8(&self) -> Result<PathBuf> {
        if str::from_utf8(self.bytes).is_err() {
            return self.copy(self.source.file_name().unwrap_or_default(), &self.text());
        }
        let looks_like_a_flag =
            matches!(self.source.as_os_str().as_encoded_bytes().first(), Some(b'-' | b'@'));
        Ok(if looks_like_a_flag {
            Path::new(".").join(self.source)
        } else {
            self.source.to_owned()
        })
    }

    pub fn copy(&self, name: &OsStr, text: &str) -> Result<PathBuf> {
        let copy = self.scratch.join(name);
        fs::write(&copy, text).with_context(|| format!("cannot write {}", copy.display()))?;
        Ok(copy)
    }

    /// The variable may hold a path with spaces, or several words as in `ccache g++`.
    pub fn compiler(&self) -> Vec<OsString> {
        if let Some(chosen) = &self.settings.compiler {
            return chosen.clone();
        }
        let (variable, usual, _) = self.language.compiler();
        let named = env::var_os(variable).unwrap_or_default();
        match named.to_str().filter(|named| !Path::new(named).is_file()).and_then(shlex::split) {
            Some(words) if words.is_empty() => vec![usual.into()],
            Some(words) => words.into_iter().map(OsString::from).collect(),
            None => vec![named],
        }
    }

    /// The flags to try in turn, unless the user has chosen.
    pub fn dialects(&self) -> &'static [&'static [&'static str]] {
        let names_a_dialect =
            |flag: &String| flag.starts_with("-std=") || flag.starts_with("--edition");
        if self.settings.flags.iter().any(names_a_dialect) {
            &[&[]]
        } else {
            self.language.dialects()
        }
    }

    pub fn words(&self, dialect: &[&str], arguments: &[OsString]) -> Vec<OsString> {
        [self.compiler(), dialect.iter().map(OsString::from).collect(), arguments.to_vec()].concat()
    }

    pub fn attempt(&self, words: &[OsString]) -> Result<Attempt> {
        let (variable, _, package) = self.language.compiler();
        match run_tool(words, self.scratch) {
            Err(error) if error.is::<io::Error>() => {
                let (tool, error) = (words[0].display().to_string(), error.to_string());
                bail!(message!(
                    "no-compiler",
                    tool = tool,
                    error = error,
                    package = package,
                    variable = variable
                ))
            }
            attempt => attempt,
        }
    }

    /// Returns what the compiler printed. If no dialect builds, the error is that of the first.
    /// `file` is the source or its copy, as `arguments` name it.
    pub fn compile(&self, file: &Path, arguments: &[OsString]) -> Result<String> {
        let mut outputs: Vec<String> = Vec::new();
        for &dialect in self.dialects() {
            let attempt = self.attempt(&self.words(dialect, arguments))?;
            if attempt.succeeded {
                return Ok(attempt.output);
            }
            outputs.push(attempt.output);
        }
        Err(self.error(file, &outputs[0]))
    }

    pub fn error(&self, file: &Path, output: &str) -> Error {
        let name = self.source.display().to_string();
        let output = in_users_terms(output, file.to_str(), &name, self.scratch);
        let heading = message!("does-not-compile", file = name);
        CompileError(format!("{heading}\n{}", errors::first_few(&output))).into()
    }
}
