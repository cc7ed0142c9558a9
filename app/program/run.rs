//! Runs a program on one input, and says how it ended.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use tempfile::TempDir;
use tempter::internal::subject::{Failure, Fingerprints, Limits, Outcome, Runner, Verdict};
use tempter::internal::support::files::MIB;
use tempter::internal::support::message::message;

use super::compilation::{Built, Recipe, create_scratch, launch, printed_text, with_source_name};
use super::confined::Sandbox;
use super::process::{self, Bounds, Ending, Launch, SandboxPolicy};
use super::runtime::Runtime;
use super::{Code, fingerprints, tools, workarounds};
use crate::syntax::Language;

/// Output beyond the size of the input and this much more is a flood. Correct answers are shorter than
/// their cases, and the rest is room for debugging lines on a small file.
const SPARE_OUTPUT_BYTES: usize = 32 * 1024;
/// C++, Java, Python and Rust print one of these when memory is refused.
const OUT_OF_MEMORY: [&str; 3] = ["std::bad_alloc", "MemoryError", "memory allocation of"];

const MAX_WRITTEN_BYTES: u64 = 256 * MIB;
const KIB_PER_MIB: u64 = 1024;

const CANNOT_WRITE: &str = "cannot write to the scratch folder";

#[derive(Clone)]
pub struct Program {
    pub(super) name: String,
    pub(super) command: Vec<OsString>,
    /// Its source or executable. `None` for a user's command, which may name files, and so runs
    /// where the user is.
    pub(super) file: Option<PathBuf>,
    /// What its traces call the source, where that is not its name.
    pub(super) alias: Option<String>,
    /// For C and C++, the command that built it.
    pub(super) compiler_words: Option<Vec<OsString>>,
    pub(super) module_folder: Option<PathBuf>,
    /// Its code, if that cannot be told from its command or from its compiler's.
    pub(super) code: Vec<Vec<u8>>,
    pub(super) runtime: Runtime,
    /// `None` if it is not confined.
    pub(super) sandbox: Option<Sandbox>,
    pub(super) scratch: Arc<TempDir>,
}

impl Runner for Program {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Outcome> {
        self.run_with(&[], input, limits)
    }

    fn fingerprints(&self) -> Result<Fingerprints> {
        let compiler_words = self.compiler_words.as_deref();
        let scratch = self.scratch.path();
        match &self.code[..] {
            [] => fingerprints::of(self.file.as_deref(), &self.command, compiler_words, scratch),
            files => Ok(fingerprints::of_files(files)),
        }
    }
}

impl Program {
    pub(super) fn new(
        name: String,
        file: Option<&Path>,
        built: &Built,
        sandbox: Option<Sandbox>,
        scratch: TempDir,
    ) -> Self {
        Self {
            name,
            command: built.command.clone(),
            file: file.map(Path::to_owned),
            alias: built.alias.clone(),
            compiler_words: built.compiler_words.clone(),
            module_folder: built.module_folder.clone(),
            code: Vec::new(),
            runtime: built.runtime,
            sandbox,
            scratch: Arc::new(scratch),
        }
    }

    /// Java's command names none of its files, and a copy of Rust builds to other bytes each time.
    pub(super) fn made_of(self, code: &Code, recipe: &Recipe) -> Self {
        let is_copied_rust = recipe.language == Language::Rust && self.alias.is_some();
        let is_needed = recipe.language == Language::Java || is_copied_rust;
        let files = code.files.iter().filter(|_| is_needed).map(|file| file.bytes.clone());
        Self { code: files.collect(), ..self }
    }

    pub fn run_with(&self, arguments: &[&str], input: &[u8], limits: Limits) -> Result<Outcome> {
        // As on a judge, a file that it writes is seen by no other run. That is why this folder is
        // not in the scratch folder, which every run may read.
        let folder = create_scratch()?;
        let mut stdin = input_file(input, folder.path()).context(CANNOT_WRITE)?;
        let mut words = with_stack(&self.command, limits.stack_mib);
        words.extend(arguments.iter().map(OsString::from));
        let launch = self.launch(&words, folder.path())?.reading(stdin.try_clone()?);
        let finished = process::run(&launch, self.bounds(input, limits))
            .with_context(|| format!("cannot run {}", self.name))?;
        let stderr = workarounds::with_original_names(&printed_text(&finished.stderr));
        let stderr =
            with_source_name(&stderr, self.alias.as_deref(), &self.name, self.scratch.path());
        let failure = self.failure(&finished.ending, &stderr, limits);
        if let Some(sandbox) = &self.sandbox {
            sandbox.rule_out_denial(&self.name, failure.as_ref(), &stderr)?;
        }
        let has_files = || fs::read_dir(&folder).is_ok_and(|files| files.count() > 0);
        Ok(Outcome {
            failure,
            stderr,
            cpu: finished.cpu,
            // The program's copy of the file shares its position with this one.
            bytes_read: Some(stdin.stream_position()?),
            wrote_only_a_file: finished.stdout.is_empty() && self.file.is_some() && has_files(),
            ..Outcome::of_output(printed_text(&finished.stdout))
        })
    }

    fn launch(&self, words: &[OsString], folder: &Path) -> Result<Launch> {
        let policy =
            self.sandbox.as_ref().map_or(SandboxPolicy::Unconfined, |it| it.policy(folder));
        // Printing a backtrace takes a Rust program more memory than the limit allows.
        let mut launch = launch(words, policy).with("RUST_BACKTRACE", "0");
        if self.file.is_some() {
            launch = launch.in_folder(folder);
        }
        if let Some(sandbox) = &self.sandbox {
            launch = launch.with("PYTHONPATH", env::join_paths(&sandbox.module_folders)?);
        }
        if let Some(folder) = &self.module_folder {
            launch = launch.with_first("PYTHONPATH", folder)?;
        }
        if self.runtime == Runtime::SANITIZED {
            launch = launch.with("ASAN_OPTIONS", "detect_leaks=0");
            if let Some(words) = self.compiler_words.as_ref().filter(|_| cfg!(windows)) {
                for folder in tools::sanitizer_folders(&words[0]).iter().rev() {
                    launch = launch.with_first("PATH", folder)?;
                }
            }
        }
        Ok(launch)
    }

    fn bounds(&self, input: &[u8], limits: Limits) -> Bounds {
        // A user's own executable may have been built with a sanitizer.
        let was_built_here = Path::new(&self.command[0]).starts_with(self.scratch.path());
        Bounds {
            cpu: limits.cpu,
            wall: limits.wall,
            memory_bytes: (limits.memory_mib + self.runtime.overhead_mib) * MIB,
            output_bytes: input.len() + SPARE_OUTPUT_BYTES,
            disk_bytes: MAX_WRITTEN_BYTES,
            limits_mappings: self.runtime == Runtime::NATIVE && was_built_here,
            is_sanitized: self.runtime == Runtime::SANITIZED,
        }
    }

    fn failure(&self, ending: &Ending, stderr: &str, limits: Limits) -> Option<Failure> {
        let over_memory = || {
            let cause = message!("cause-memory", mib = limits.memory_mib);
            (Verdict::MemoryLimit, cause)
        };
        let sanitizer_spoke = stderr.contains("Sanitizer") || stderr.contains("runtime error:");
        let (verdict, cause) = match ending {
            Ending::Exited(0) => return None,
            Ending::OverCpu => {
                (Verdict::TimeLimit, message!("cause-cpu", limit = format!("{:?}", limits.cpu)))
            }
            Ending::OverWall => {
                (Verdict::TimeLimit, message!("cause-idle", limit = format!("{:?}", limits.wall)))
            }
            Ending::OverOutput => (Verdict::OutputLimit, message!("cause-flood")),
            Ending::OverDisk => (Verdict::OutputLimit, message!("cause-disk")),
            Ending::OverMemory => over_memory(),
            _ if OUT_OF_MEMORY.iter().any(|sign| stderr.contains(sign)) => over_memory(),
            _ if sanitizer_spoke && self.runtime == Runtime::SANITIZED => {
                (Verdict::RuntimeError, message!("cause-sanitizer"))
            }
            Ending::Exited(status) => {
                (Verdict::RuntimeError, message!("cause-status", status = status.to_string()))
            }
            Ending::Killed(signal) => {
                (Verdict::RuntimeError, message!("cause-signal", signal = &**signal))
            }
        };
        Some(Failure::new(verdict, cause))
    }
}

/// A file, unlike a pipe, cannot block on a program that never reads. It has no name, but it is in
/// the run's `folder`, so that a confined program may open it again as `/dev/stdin`.
fn input_file(input: &[u8], folder: &Path) -> io::Result<File> {
    let mut file = tempfile::tempfile_in(folder)?;
    file.write_all(input)?;
    file.rewind()?;
    Ok(file)
}

/// A shell sets the size, as macOS lets only a main thread lower it. On Windows the linker has set it.
fn with_stack(command: &[OsString], stack_mib: Option<u64>) -> Vec<OsString> {
    let Some(mib) = stack_mib.filter(|_| cfg!(unix)) else { return command.to_vec() };
    // macOS allows about 64 MiB at most.
    let script = format!(
        r#"ulimit -s {} 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec "$@""#,
        mib * KIB_PER_MIB
    );
    [&["/bin/sh", "-c", &script, "sh"].map(OsString::from), command].concat()
}
