//! Somebody's solution, run as a judge would run it. This is no sandbox.

mod compile;
mod java;
mod language;
mod process;
mod runtime;
#[cfg(unix)]
mod unix;

use std::ffi::OsString;
use std::io::{Read, Seek, Write};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use self::compile::Compilation;
pub use self::language::Language;
use self::process::{Bounds, Ending, Finished};
use self::runtime::Runtime;
use super::{Abort, Outcome, Reply, Verdict};
use crate::support::files;
use crate::support::text::clipped;

/// Output beyond the size of the input and this much more is a flood.
const SPARE_OUTPUT_BYTES: usize = 1 << 20;

/// What C++, Java, Python and Rust print when memory is refused.
const OUT_OF_MEMORY: [&str; 3] = ["std::bad_alloc", "MemoryError", "memory allocation of"];

pub enum Source<'a> {
    /// Source code or an executable.
    File(&'a Path),
    Command(&'a [OsString]),
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// For the compiler.
    pub flags: Vec<String>,
    pub sanitize: bool,
    pub time: Option<Duration>,
    pub memory_mib: Option<u64>,
}

#[derive(Clone)]
pub struct Program {
    built: Arc<Built>,
    time: Duration,
    wall: Duration,
}

struct Built {
    name: String,
    command: Vec<OsString>,
    /// A user's command may name files, so it runs where the user is.
    runs_in_scratch: bool,
    /// A `void main` exits with whatever was in a register.
    has_exit_status: bool,
    runtime: Runtime,
    memory_mib: u64,
    scratch: TempDir,
}

impl Program {
    /// Compiles it if need be, in a scratch folder that lasts as long as the program does.
    pub fn build(source: &Source<'_>, settings: &Settings) -> Result<Self> {
        let scratch = tempfile::Builder::new()
            .prefix("tempter-")
            .tempdir()
            .context("cannot create a scratch folder")?;
        let language = if let Source::File(path) = source { Language::of(path) } else { None };
        ensure!(
            !settings.sanitize || matches!(language, Some(Language::C | Language::Cpp)),
            "--sanitize needs a C or C++ source file"
        );
        ensure!(
            settings.flags.is_empty() || language.is_some(),
            "--flags needs a source file to compile"
        );
        let mut has_exit_status = true;
        let (name, (command, runtime)) = match (source, language) {
            (Source::File(path), Some(language)) => {
                let bytes = &files::read(path)?;
                let compilation = Compilation {
                    language,
                    source: path,
                    bytes,
                    settings,
                    scratch: scratch.path(),
                };
                has_exit_status = compilation.void_main().is_none();
                (path.display().to_string(), compilation.run()?)
            }
            (Source::File(path), None) => (path.display().to_string(), executable(path)?),
            (Source::Command(words), _) => {
                let name = words.join(" ".as_ref()).display().to_string();
                (
                    name,
                    (
                        words.to_vec(),
                        Runtime::named_by(words.first().and_then(|word| word.to_str())),
                    ),
                )
            }
        };
        let memory_mib = settings.memory_mib.unwrap_or(runtime.memory_mib);
        let built = Built {
            name,
            command,
            runs_in_scratch: matches!(source, Source::File(_)),
            has_exit_status,
            runtime,
            memory_mib,
            scratch,
        };
        let program = Self { built: Arc::new(built), time: Duration::ZERO, wall: Duration::ZERO };
        Ok(program.with_time(settings.time.unwrap_or(runtime.time)))
    }

    pub fn name(&self) -> &str {
        &self.built.name
    }

    /// The limit on CPU time.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// The wall limit is loose, so that a busy machine cannot cause a time-out.
    pub fn with_time(&self, time: Duration) -> Self {
        Self { built: Arc::clone(&self.built), time, wall: 4 * time + Duration::from_secs(1) }
    }

    /// With just enough time for a small input, to spot a hang cheaply. A time-out proves nothing.
    pub fn with_short_limit(&self) -> Self {
        let time = self.time.min(self.built.runtime.brief_time);
        Self { wall: 3 * time, ..self.with_time(time) }
    }

    pub fn run(&self, input: &[u8]) -> Result<Outcome> {
        let Built { command: words, runtime, scratch, .. } = &*self.built;
        // A file, unlike a pipe, cannot block on a program that never reads.
        let stdin = tempfile::tempfile_in(scratch).and_then(|mut file| {
            file.write_all(input)?;
            file.rewind().map(|()| file)
        });
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(stdin.context("cannot write to the scratch folder")?);
        if self.built.runs_in_scratch {
            command.current_dir(scratch);
        }
        if *runtime == Runtime::SANITIZED {
            command.env("ASAN_OPTIONS", "detect_leaks=0");
        }
        let bounds = Bounds {
            cpu: self.time,
            wall: self.wall,
            memory: (self.built.memory_mib + runtime.overhead_mib) << 20,
            output: input.len() + SPARE_OUTPUT_BYTES,
            // A user's executable may have been built with a sanitizer.
            limits_mappings: *runtime == Runtime::NATIVE
                && Path::new(&words[0]).starts_with(scratch),
        };
        let finished =
            process::run(command, bounds).with_context(|| format!("cannot run {}", self.name()))?;
        Ok(self.outcome(&finished))
    }

    fn outcome(&self, finished: &Finished) -> Outcome {
        let stderr = String::from_utf8_lossy(&finished.stderr).into_owned();
        let abort = self.abort(&finished.ending, &stderr).map(|(verdict, cause)| Abort {
            verdict,
            index: None,
            cause,
        });
        let stdout = String::from_utf8_lossy(&finished.stdout);
        // Like most judges, it forgives spaces at the end of a line and blank lines at the end.
        let lines =
            stdout.trim_ascii_end().lines().take(if abort.is_some() { 100 } else { usize::MAX });
        let replies = lines.map(|line| match line.trim_ascii_end() {
            "YES" => Reply::Answer(true),
            "NO" => Reply::Answer(false),
            other => Reply::Other(clipped(other, 200).into()),
        });
        Outcome { replies: replies.collect(), abort, stderr, cpu: finished.cpu }
    }

    fn abort(&self, ending: &Ending, stderr: &str) -> Option<(Verdict, String)> {
        let over_memory = || {
            (
                Verdict::MemoryLimit,
                format!("it needed more than {} MiB (--memory-limit)", self.built.memory_mib),
            )
        };
        let sanitizer_spoke = stderr.contains("Sanitizer") || stderr.contains("runtime error:");
        Some(match ending {
            Ending::Exited(0) => return None,
            Ending::OverCpu => (
                Verdict::TimeLimit,
                format!("it used more than {:?} of CPU time (--time-limit)", self.time),
            ),
            Ending::OverWall => (
                Verdict::TimeLimit,
                format!("it was still running after {:?}, mostly idle", self.wall),
            ),
            Ending::OverOutput => (
                Verdict::OutputLimit,
                "it does not stop printing: does the input loop end at 0 0 0?".to_owned(),
            ),
            Ending::OverMemory => over_memory(),
            _ if OUT_OF_MEMORY.iter().any(|sign| stderr.contains(sign)) => over_memory(),
            _ if sanitizer_spoke && self.built.runtime == Runtime::SANITIZED => {
                (Verdict::RuntimeError, "a sanitizer stopped it".to_owned())
            }
            Ending::Exited(_) if !self.built.has_exit_status => return None,
            Ending::Exited(status) => {
                (Verdict::RuntimeError, format!("it exited with status {status}, not 0"))
            }
            Ending::Killed(signal) => (Verdict::RuntimeError, format!("it was killed by {signal}")),
        })
    }
}

fn executable(path: &Path) -> Result<(Vec<OsString>, Runtime)> {
    let mut start = Vec::new();
    files::open(path)?.take(200).read_to_end(&mut start)?;
    let is_script = start.starts_with(b"#!");
    ensure!(
        is_script || start.contains(&0),
        "{} is neither an executable nor a source file that ends in .c, .cpp, .java, .py or .rs; \
         for another language, make it an executable script, or give `diff` its command after --",
        path.display()
    );
    let first_line = String::from_utf8_lossy(&start)
        .lines()
        .next()
        .filter(|_| is_script)
        .unwrap_or("")
        .to_owned();
    let absolute: PathBuf = path::absolute(path)?;
    Ok((vec![absolute.into()], Runtime::named_by(first_line.split_whitespace())))
}
