//! What a confined program may read, and how to tell a denial from the program's own failure.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Result, bail};
use tempter::internal::support::interrupt;
use tempter::internal::support::message::message;

use super::compilation::{Compilation, create_scratch, launch};
use super::java;
use super::process::{self, Access, Bounds, Ending, SandboxPolicy};
use super::runtime::Runtime;
use super::tools::Tool;
use crate::syntax::Language;

/// The loader says this of a library that it cannot reach.
const NO_LIBRARY: &str = "cannot open shared object file";
const NO_MODULE: &str = "ModuleNotFoundError";
/// Python code with one of these may import a file that its `import` lines do not name.
const IMPORT_TRICKS: [&str; 3] = ["sys.path", "importlib", "__import__"];
/// Nothing is known of what an executable needs, so any file that it misses may be a denial.
const ANY_MISSING_FILE: [&str; 6] =
    [NO_LIBRARY, NO_MODULE, "Permission denied", "not found", "No such file", "not implemented"];

#[derive(Clone)]
pub struct Sandbox {
    readable: Vec<PathBuf>,
    /// If a run prints one of these on standard error, the sandbox may have broken it.
    signs_of_denial: &'static [&'static str],
    /// The folders of Python modules that it keeps from the user's PYTHONPATH.
    pub module_folders: Vec<PathBuf>,
}

impl Sandbox {
    /// Returns `None` if the program is not confined, and an error if its runtime cannot be.
    pub fn of(compilation: &Compilation<'_>) -> Result<Option<Self>> {
        let Compilation { language, settings, syntax, .. } = compilation;
        if !settings.confinement.covers_runs(true) {
            return Ok(None);
        }
        if let Some(complaint) = runtime_failure(*language, settings.tool(*language)) {
            bail!(denied(&compilation.source.display().to_string(), complaint));
        }
        let is_own_python = *language == Language::Python && !settings.is_for_a_submission();
        let module_folders = if is_own_python { process::folders_in("PYTHONPATH") } else { vec![] };
        let hides_imports =
            is_own_python && IMPORT_TRICKS.iter().any(|it| syntax.text.contains(it));
        let own = vec![compilation.scratch.to_owned()];
        Ok(Some(Self {
            readable: [settings.libraries(*language), own, module_folders.clone()].concat(),
            signs_of_denial: if hides_imports { &[NO_LIBRARY, NO_MODULE] } else { &[NO_LIBRARY] },
            module_folders,
        }))
    }

    /// `interpreter` has the words of its `#!` line, if it is a script.
    pub fn of_executable(path: &Path, interpreter: &[&str]) -> Self {
        let mut readable = Vec::new();
        if Runtime::named_by(interpreter.iter().copied()) == Runtime::PYTHON {
            readable.extend_from_slice(&Tool::of(Language::Python, true).installation);
        }
        readable.extend(Tool::named(interpreter.iter().map(OsString::from).collect()).installation);
        readable.push(path.to_owned());
        Self { readable, signs_of_denial: &ANY_MISSING_FILE, module_folders: Vec::new() }
    }

    pub fn policy(&self, folder: &Path) -> SandboxPolicy {
        SandboxPolicy::Confined(Access::for_program(self.readable.clone(), folder))
    }

    /// Fails if the run of `name` that printed `stderr` says nothing about the program.
    pub fn rule_out_denial(&self, name: &str, stderr: &str) -> Result<()> {
        let is_a_denial = |line: &&str| self.signs_of_denial.iter().any(|sign| line.contains(sign));
        stderr.lines().find(is_a_denial).map_or(Ok(()), |complaint| Err(denied(name, complaint)))
    }
}

fn denied(file: &str, complaint: &str) -> anyhow::Error {
    anyhow::Error::msg(message!("sandbox-denied", file = file, complaint = complaint))
}

/// Starts the language's runtime in the sandbox with no program, once. Returns why it fails.
fn runtime_failure(language: Language, tool: &Tool) -> Option<&'static str> {
    static FAILURES: [OnceLock<Option<String>>; Language::COUNT] = [const { OnceLock::new() }; _];
    let words: Vec<OsString> = match language {
        Language::Java => [java::runtime(tool), vec!["-version".into()]].concat(),
        Language::Python => vec![tool.words[0].clone(), "-c".into(), "pass".into()],
        _ => return None,
    };
    let start = || -> Result<()> {
        let folder = create_scratch()?;
        let access = Access::for_program(tool.installation.clone(), folder.path());
        let launch = launch(&words, SandboxPolicy::Confined(access)).in_folder(folder.path());
        let finished = process::run(&launch, Bounds::FOR_A_TOOL)?;
        let printed = [finished.stderr, finished.stdout].concat();
        match finished.ending {
            Ending::Exited(0) => Ok(()),
            ending => bail!("{ending:?}: {}", String::from_utf8_lossy(&printed).trim()),
        }
    };
    let describe = |error| format!("{}: {error:#}", words[0].display());
    let failure = || interrupt::without_deadline(start).err().map(describe);
    FAILURES[language as usize].get_or_init(failure).as_deref()
}
