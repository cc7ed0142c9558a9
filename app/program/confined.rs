//! What a confined program may read, and how to tell a denial from the program's own failure.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Result, bail};
use tempter::internal::subject::{Failure, Verdict};
use tempter::internal::support::interrupt;
use tempter::internal::support::message::message;

use super::compilation::{Compilation, create_scratch, launch};
use super::process::{self, Access, Bounds, Ending, SandboxPolicy};
use super::runtime::Runtime;
use super::tools::Tool;
use super::{java, portability};
use crate::syntax::Language;

/// The loader says this of a library that it cannot reach.
const NO_LIBRARY: &str = "cannot open shared object file";
const NO_MODULE: &str = "ModuleNotFoundError";
/// A program whose source has the first word and which fails with the second may have been denied.
const RISKY_WORDS: [(&str, &str); 5] = [
    // Python gets only the modules that its `import` lines name.
    ("sys.path", NO_MODULE),
    ("importlib", NO_MODULE),
    ("__import__", NO_MODULE),
    ("__file__", "No such file"),
    // The C library makes this file in `/tmp`, and a program crashes without a word if it cannot.
    ("tmpfile", ""),
];
/// Any program that fails with one of these has been denied a library, a system call or its user's name.
const SIGNS_FOR_ANY_SOURCE: [&str; 3] = [NO_LIBRARY, "not implemented", "getpwuid"];
const NO_PERMISSION: &str = "Permission denied";
/// Nothing is known of what an executable needs, so any file that it misses may be a denial.
const SIGNS_FOR_AN_EXECUTABLE: [&str; 4] = [NO_PERMISSION, NO_MODULE, "not found", "No such file"];

#[derive(Clone)]
pub struct Sandbox {
    readable: Vec<PathBuf>,
    /// If a run prints one of these on standard error, the sandbox may have broken it.
    signs_of_denial: Vec<&'static str>,
    /// A script can lose a command to the sandbox, and still exit with status 0.
    may_fail_quietly: bool,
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
        let mut signs_of_denial = Vec::from(SIGNS_FOR_ANY_SOURCE);
        let risky = RISKY_WORDS.iter().filter(|(word, _)| syntax.text.contains(word));
        signs_of_denial.extend(risky.map(|&(_, sign)| sign));
        // A judge would not have the file that a program opens, so that failure is the program's.
        let opens_a_file = portability::line_that_opens_a_file(syntax).is_some();
        signs_of_denial.extend((!opens_a_file).then_some(NO_PERMISSION));
        let mut module_folders = process::folders_in("PYTHONPATH");
        // PYTHONPATH often names a whole project, which may hold the answers.
        if settings.is_for_a_submission() && !module_folders.is_empty() {
            signs_of_denial.push(NO_MODULE);
        }
        module_folders.retain(|_| *language == Language::Python && !settings.is_for_a_submission());
        let own = vec![compilation.scratch.to_owned()];
        Ok(Some(Self {
            readable: [settings.libraries(*language), own, module_folders.clone()].concat(),
            signs_of_denial,
            may_fail_quietly: false,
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
        let signs_of_denial = [&SIGNS_FOR_ANY_SOURCE[..], &SIGNS_FOR_AN_EXECUTABLE].concat();
        Self { readable, signs_of_denial, may_fail_quietly: true, module_folders: Vec::new() }
    }

    pub fn policy(&self, folder: &Path) -> SandboxPolicy {
        SandboxPolicy::Confined(Access::for_program(self.readable.clone(), folder))
    }

    /// Fails if the run of `name` that printed `stderr` says nothing about the program.
    pub fn rule_out_denial(
        &self,
        name: &str,
        failure: Option<&Failure>,
        stderr: &str,
    ) -> Result<()> {
        let crash = failure.filter(|failure| failure.verdict == Verdict::RuntimeError);
        if crash.is_none() && !self.may_fail_quietly {
            return Ok(());
        }
        let cause = crash.and_then(|crash| crash.cause.as_ref()).map(ToString::to_string);
        let is_a_denial = |line: &&str| self.signs_of_denial.iter().any(|sign| line.contains(sign));
        let complaint = stderr.lines().chain(cause.as_deref()).find(is_a_denial);
        complaint.map_or(Ok(()), |complaint| Err(denied(name, complaint)))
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
