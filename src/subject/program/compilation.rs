//! What building any language needs: its tool, run never through a shell, and a scratch folder.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use super::runtime::Runtime;
use super::{Language, Settings};
use crate::subject::process::{self, Bounds, Ending};
use crate::support::encoding;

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
}

impl Built {
    pub fn new(command: Vec<OsString>, runtime: Runtime) -> Self {
        Self { command, runtime, is_function: false }
    }
}

pub fn scratch_folder() -> Result<TempDir> {
    TempDir::with_prefix("tempter-").context("cannot create a scratch folder")
}

impl Compilation<'_> {
    pub fn text(&self) -> Cow<'_, str> {
        encoding::decode(self.bytes)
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

    /// Returns what the compiler printed. If no dialect builds, the error is that of the first.
    pub fn compile(&self, arguments: &[OsString]) -> Result<Vec<u8>> {
        let (compiler, (variable, _, package)) = (self.compiler(), self.language.compiler());
        let names_a_dialect =
            |flag: &String| flag.starts_with("-std=") || flag.starts_with("--edition");
        let is_chosen = self.settings.flags.iter().any(names_a_dialect);
        let dialects: &[&[&str]] = if is_chosen { &[&[]] } else { self.language.dialects() };
        let mut complaints: Vec<String> = Vec::new();
        for &dialect in dialects {
            let mut command = Command::new(&compiler[0]);
            command.args(&compiler[1..]).args(dialect).args(arguments);
            command.stdin(Stdio::null()).env("TMPDIR", self.scratch);
            let finished = match process::run(command, Bounds::FOR_A_TOOL) {
                Err(error) if error.is::<io::Error>() => bail!(
                    "cannot run {} ({error}): install {package}, or name it in {variable}",
                    compiler[0].display()
                ),
                finished => finished?,
            };
            let ending = finished.ending;
            ensure!(
                matches!(ending, Ending::Exited(_)),
                "the compiler did not finish ({ending:?})"
            );
            if ending == Ending::Exited(0) {
                return Ok(finished.stdout);
            }
            let printed = [finished.stdout, finished.stderr].concat();
            complaints.push(String::from_utf8_lossy(&printed).replace('\t', " "));
        }
        bail!("{} does not compile:\n{}", self.source.display(), complaints[0].trim_end())
    }
}
