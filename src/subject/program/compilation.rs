//! What building any language needs: its tool, run never through a shell, and a scratch folder.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use anyhow::{Context, Error, Result, bail, ensure};

use super::errors::CompileError;
use super::runtime::Runtime;
use super::scratch::in_users_terms;
use super::{Language, Settings, errors, tools};
use crate::subject::code::Remark;
use crate::subject::process::{self, Bounds, Ending};
use crate::support::encoding;
use crate::support::message::message;

/// The status of the `python` that Windows has in place of a real one.
const NO_PYTHON_STATUS: i32 = 9009;
/// How the `c++` that macOS has in place of a real one starts its refusal.
const NO_XCODE_WORDS: &str = "xcode-select: ";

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

pub fn run_tool(words: &[OsString], scratch: &Path) -> Result<Attempt> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::null()).env("TMPDIR", scratch);
    // Its messages are read here, so they must not be translated.
    command.env("LANGUAGE", "C").env("PYTHONIOENCODING", "utf-8");
    if cfg!(windows) {
        // The parts of g++ look on PATH for the libraries that are beside it.
        let own = Path::new(&words[0]).parent().map(Path::to_owned);
        let path = env::var_os("PATH").unwrap_or_default();
        let folders =
            own.filter(|own| own.is_absolute()).into_iter().chain(env::split_paths(&path));
        command.env("PATH", env::join_paths(folders)?).env("TMP", scratch);
    }
    let finished = process::run(command, Bounds::FOR_A_TOOL)?;
    let Ending::Exited(status) = finished.ending else {
        bail!(CompileError(format!("the compiler did not finish ({:?})", finished.ending)));
    };
    let output = printed_text(&[finished.stdout, finished.stderr].concat()).replace('\t', " ");
    let is_stand_in =
        status == NO_PYTHON_STATUS || status != 0 && output.starts_with(NO_XCODE_WORDS);
    ensure!(!is_stand_in, io::Error::from(io::ErrorKind::NotFound));
    Ok(Attempt { succeeded: status == 0, output })
}

/// What a process printed, with the line ends that it would have had on Unix.
pub fn printed_text(bytes: &[u8]) -> String {
    if !cfg!(windows) {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    // There a program prints in the system's code page. Guessing it is slow, so UTF-8 is not guessed at.
    str::from_utf8(bytes).map_or_else(|_| encoding::decode(bytes), Into::into).replace("\r\n", "\n")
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
        self.scratch.join("solution").with_extension(env::consts::EXE_EXTENSION)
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

    pub fn compiler(&self) -> Vec<OsString> {
        self.settings.compiler.clone().unwrap_or_else(|| tools::command(self.language))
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
        match run_tool(words, self.scratch) {
            Err(error) if error.is::<io::Error>() => {
                bail!(tools::missing(
                    self.language,
                    words[0].display().to_string(),
                    error.to_string()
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

    /// What the compiler printed of `file`, as if that were the source.
    pub fn in_users_terms(&self, file: &Path, output: &str) -> String {
        in_users_terms(output, file.to_str(), &self.source.display().to_string(), self.scratch)
    }

    pub fn error(&self, file: &Path, output: &str) -> Error {
        let (name, output) = (self.source.display().to_string(), self.in_users_terms(file, output));
        let heading = message!("does-not-compile", file = name);
        CompileError(format!("{heading}\n{}", errors::first_few(&output))).into()
    }
}
