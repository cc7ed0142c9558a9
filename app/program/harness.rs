//! A program that is built to do many runs from one process, and to count the work of each.
//!
//! `assets/harness/` has the code that does it in each language, and describes the jobs.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tempter::internal::subject::{
    Failure, Fingerprints, Limits, Outcome, Runner, Subject, Verdict,
};
use tempter::internal::support::exclusive;
use tempter::internal::support::message::message;

use super::compilation::{Built, Compilation, Recipe, create_scratch, run_tool};
use super::confined::Sandbox;
use super::run::Program;
use super::runtime::Runtime;
use super::tools::Tool;
use super::{CompileError, build, c, function, python, rust};
use crate::syntax::{self, Language};

const C_HARNESS: &str = include_str!("../../assets/harness/harness.c");
const C_HARNESS_HEADER: &str = include_str!("../../assets/harness/harness.h");
const RUST_HARNESS: &str = include_str!("../../assets/harness/harness.rs");
const JAVA_HARNESS: &str = include_str!("../../assets/harness/Harness.java");
const PYTHON_HARNESS: &str = include_str!("../../assets/harness/harness.py");
/// This starts the line that follows each job's output.
const REPORT_MARK: &str = "\n\u{1e}tempter ";
/// A process is given jobs up to this size, as it holds them all in memory.
const MAX_JOBS_BYTES: usize = 2 << 20;
/// This leaves room for the harness, and for a copy of the program's memory while it forks.
const SPARE_MEMORY_MIB: u64 = 32;
/// A build that counts blocks gets this many time limits, so that its count is what stops it.
const COUNTING_SLOWDOWN: u32 = 10;
/// Every harness can read it, even as a floating-point number.
const UNLIMITED_WORK: u64 = 1 << 52;

/// A copy that has written over the C library's locks waits for ever. A busy one is never ended by this.
const LONGEST_IDLE: Duration = Duration::from_millis(60);

/// A check then needs no library, and takes no time to report.
const TRAP: &str = "-fsanitize-undefined-trap-on-error";
const COUNT_BLOCKS: &str = "-fsanitize-coverage=trace-pc";
const PATTERN: &str = "-ftrivial-auto-var-init=pattern";

/// How native code is compiled for a harness. Rust checks every index itself, so it has no traps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Instrument {
    /// It is built like the user's own program.
    Optimized,
    /// It builds quickly.
    Unoptimized,
    /// It is unoptimized, and it crashes where a function ends without its value.
    TrappingReturns,
    /// It also crashes on a bad index, and has a pattern in each variable that is not set.
    TrappingAll,
    /// It has the sanitizers, and a pattern in each variable that is not set.
    Sanitized,
    /// It is built like the user's own program, and each basic block counts as one unit of work.
    CountingBlocks,
}

pub struct Harness {
    program: Program,
    language: Language,
    is_function: bool,
    /// The path of each of the program's files within its folder.
    paths: Vec<PathBuf>,
    limits: Limits,
}

#[derive(Clone, Copy)]
pub struct HarnessJob<'a> {
    /// Which edits are active. For Python, it is the whole program.
    pub selection: &'a str,
    pub input: &'a [u8],
    /// If the job does more work than this, it ends as a time-out.
    pub max_work: u64,
}

impl Harness {
    /// `text` is the source of `recipe`, with whatever counts its work and selects its edits.
    pub fn build(recipe: &Recipe, text: &str, instrument: Instrument) -> Result<Self> {
        let scratch = create_scratch()?;
        let mut compilation = Compilation::of_edited(recipe, text, scratch.path());
        let built = match recipe.language {
            Language::Java => with_java_harness(&mut compilation)?,
            Language::Python => with_python_harness(&compilation)?,
            Language::Rust => with_rust_harness(&mut compilation, instrument)?,
            _ => with_c_harness(&mut compilation, instrument)?,
        };
        let memory_mib =
            recipe.settings.memory_mib.unwrap_or(built.runtime.memory_mib) + SPARE_MEMORY_MIB;
        let slowdown = if instrument == Instrument::CountingBlocks { COUNTING_SLOWDOWN } else { 1 };
        let usual = built
            .runtime
            .limits(recipe.settings.time.max(Some(built.runtime.time)), Some(memory_mib));
        let limits = usual.with_cpu(usual.cpu * slowdown).with_wall(usual.wall);
        let (name, sandbox) =
            (recipe.project.name.display().to_string(), Sandbox::of(&compilation)?);
        let program = Program::new(name, Some(&recipe.project.name), &built, sandbox, scratch);
        Ok(Self {
            program,
            language: recipe.language,
            is_function: recipe.choices.is_function,
            paths: recipe.project.paths().cloned().collect(),
            limits,
        })
    }

    /// Returns one selection, as a subject of its own.
    pub fn subject(self: &Arc<Self>, selection: String, max_work: u64) -> Subject<'static> {
        let runner = Selected { harness: Arc::clone(self), selection, max_work };
        Subject::runner(&self.program.name, runner, self.limits, self.program.runtime.pace)
    }

    /// Returns an outcome for each job. One that ends the whole process costs the others nothing.
    pub fn run_each(&self, jobs: &[HarnessJob<'_>]) -> Result<Vec<Outcome>> {
        let wall = if self.language.is_native() { LONGEST_IDLE } else { self.limits.wall };
        exclusive::as_a_program(|| self.run_within(jobs, self.limits.with_wall(wall)))
    }

    fn run_within(&self, jobs: &[HarnessJob<'_>], limits: Limits) -> Result<Vec<Outcome>> {
        let mut outcomes: Vec<Outcome> = Vec::new();
        while outcomes.len() < jobs.len() {
            let whole = self.program.run(&self.written(&jobs[outcomes.len()..]), limits)?;
            outcomes.extend(split_by_job(whole));
        }
        outcomes.truncate(jobs.len());
        // A copy with a bad index may have written over its own count.
        for (outcome, job) in outcomes.iter_mut().zip(jobs) {
            outcome.work = outcome.work.min(job.max_work);
        }
        Ok(if self.is_function {
            outcomes.into_iter().map(function::without_last_line).collect()
        } else {
            outcomes
        })
    }

    /// Returns as many of the first jobs as one process should get.
    fn written(&self, jobs: &[HarnessJob<'_>]) -> Vec<u8> {
        let mut written: Vec<u8> = Vec::new();
        for job in jobs {
            let selection = match self.language {
                Language::Python => self.python_files(job.selection),
                _ => job.selection.to_owned(),
            };
            let (max_work, input_bytes) = (job.max_work.min(UNLIMITED_WORK), job.input.len());
            written.extend(
                format!("{max_work} {} {input_bytes}\n{selection}", selection.len()).bytes(),
            );
            written.extend(job.input);
            if written.len() > MAX_JOBS_BYTES {
                break;
            }
        }
        written
    }

    /// Returns a JSON list with the path and the text of each file in `text`.
    fn python_files(&self, text: &str) -> String {
        let file = |(index, text): (usize, &String)| {
            let path = self.paths.get(index).map(|path| path.to_string_lossy());
            json!([path.unwrap_or_default(), python::without_coding_line(text)])
        };
        syntax::files::split(text).iter().enumerate().map(file).collect::<Value>().to_string()
    }
}

/// Returns the outcomes of the jobs that a process got through, and always at least one.
fn split_by_job(whole: Outcome) -> Vec<Outcome> {
    let (mut outcomes, mut rest) = (Vec::new(), &*whole.stdout);
    let part = |printed: &str, failure: Option<Failure>, [work, nodes]: [u64; 2]| Outcome {
        failure,
        work,
        nodes,
        stderr: whole.stderr.clone(),
        cpu: whole.cpu,
        ..Outcome::of_output(printed.to_owned())
    };
    while let Some((printed, after)) = rest.split_once(REPORT_MARK)
        && let Some((report, later)) = after.split_once('\n')
    {
        let mut words = report.split(' ');
        let ending = words.next().unwrap_or("");
        let counts = [(); 2].map(|()| words.next().and_then(|word| word.parse().ok()).unwrap_or(0));
        let failure = match ending {
            "ok" => None,
            "exit" => whole.failure.clone(),
            "slow" => Some(Failure::new(Verdict::TimeLimit, message!("cause-work"))),
            _ => Some(Failure::new(Verdict::RuntimeError, None)),
        };
        outcomes.push(part(printed, failure, counts));
        rest = later;
    }
    // The limits are for one job, so a later job that meets them starts again in a new process.
    if outcomes.is_empty() {
        outcomes.push(part(rest, whole.failure.clone(), [0; 2]));
    }
    outcomes
}

struct Selected {
    harness: Arc<Harness>,
    selection: String,
    max_work: u64,
}

impl Runner for Selected {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Outcome> {
        let job = HarnessJob { selection: &self.selection, input, max_work: self.max_work };
        Ok(self.harness.run_within(&[job], limits)?.remove(0))
    }

    fn is_function(&self) -> bool {
        self.harness.is_function
    }

    fn fingerprints(&self) -> Result<Fingerprints> {
        self.harness.program.fingerprints()
    }
}

fn write_into(scratch: &Path, name: &str, text: &str) -> Result<PathBuf> {
    let path = scratch.join("tempter").join(name);
    let written = fs::create_dir_all(scratch.join("tempter")).and_then(|()| fs::write(&path, text));
    written.with_context(|| format!("cannot write {}", path.display())).map(|()| path)
}

/// Compiles harness.c apart with `compiler`, as it is C whatever the source is.
fn harness_object(compilation: &Compilation<'_>, compiler: Vec<OsString>) -> Result<PathBuf> {
    let source = write_into(compilation.scratch, "harness.c", C_HARNESS)?;
    let object = source.with_extension("o");
    // A search for a patch makes many builds, and this would be a third of a small one.
    static OBJECTS: Mutex<BTreeMap<Vec<OsString>, Vec<u8>>> = Mutex::new(BTreeMap::new());
    let known = || OBJECTS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(bytes) = known().get(&compiler) {
        return fs::write(&object, bytes).map(|()| object).context("cannot write the harness");
    }
    let mut words = compiler.clone();
    words.extend(["-O2", "-w", "-c", "-x", "c", "-std=gnu99"].map(OsString::from));
    words.extend([source.into(), "-o".into(), object.clone().into()]);
    let attempt = run_tool(&words, compilation.scratch, compilation.policy())?;
    ensure!(attempt.succeeded, CompileError::new(attempt.output));
    known().insert(compiler, fs::read(&object)?);
    Ok(object)
}

fn with_rust_harness(compilation: &mut Compilation<'_>, instrument: Instrument) -> Result<Built> {
    // Elsewhere rustc links with the C compiler, so there is one.
    ensure!(cfg!(unix), CompileError::new("the harness for Rust needs Unix".to_owned()));
    let compiler = Tool::of(Language::C, compilation.settings.is_for_a_submission());
    let mut link = OsString::from("-Clink-arg=");
    link.push(harness_object(compilation, compiler.words.clone())?);
    let flags: &[&str] = match instrument {
        Instrument::Optimized => &[],
        Instrument::CountingBlocks => {
            &[&rust::COVERAGE_FLAGS[..], &["-Cllvm-args=-sanitizer-coverage-trace-pc"]].concat()
        }
        // With no optimization at all, every iterator would be a call.
        _ => &["-Copt-level=1", "-Cdebug-assertions=off"],
    };
    let flags = flags.iter().chain(&["--error-format=short"]);
    compilation.extra = flags.map(OsString::from).chain([link]).collect();
    compilation.syntax.text += RUST_HARNESS;
    build::compile(compilation)
}

fn with_c_harness(compilation: &mut Compilation<'_>, instrument: Instrument) -> Result<Built> {
    let object = harness_object(compilation, compilation.compiler())?;
    let header = write_into(compilation.scratch, "harness.h", C_HARNESS_HEADER)?;
    let flags: &[&str] = match instrument {
        Instrument::Optimized => &[],
        // Otherwise clang links a library that is not needed, and may be missing.
        Instrument::CountingBlocks
            if compilation.compiler()[0].to_string_lossy().contains("clang") =>
        {
            &[COUNT_BLOCKS, "-fno-sanitize-link-runtime"]
        }
        Instrument::CountingBlocks => &[COUNT_BLOCKS],
        Instrument::Unoptimized => &["-O0"],
        Instrument::TrappingReturns => &["-O0", TRAP, "-fsanitize=return"],
        Instrument::TrappingAll => {
            &["-O0", TRAP, "-fsanitize=return,bounds", "-D_GLIBCXX_ASSERTIONS", PATTERN]
        }
        Instrument::Sanitized => {
            &[&c::SANITIZER_FLAGS[..], &["-O0", "-g0", "-D_GLIBCXX_ASSERTIONS", PATTERN]].concat()
        }
    };
    compilation.extra = flags.iter().chain(&["-w", "-include"]).map(OsString::from).collect();
    compilation.extra.extend([header.into(), object.into()]);
    let built = build::compile(compilation)?;
    Ok(if instrument == Instrument::Sanitized {
        Built { runtime: Runtime::SANITIZED, ..built }
    } else {
        built
    })
}

fn with_java_harness(compilation: &mut Compilation<'_>) -> Result<Built> {
    compilation.extra = vec![write_into(compilation.scratch, "Harness.java", JAVA_HARNESS)?.into()];
    let mut built = build::compile(compilation)?;
    let main = built.command.pop();
    // A method that holds many edits is too long for the JVM to compile unasked.
    built.command.insert(1, "-XX:-DontCompileHugeMethods".into());
    built
        .command
        .extend(["tempter.Harness".into(), compilation.scratch.into()].into_iter().chain(main));
    Ok(built)
}

fn with_python_harness(compilation: &Compilation<'_>) -> Result<Built> {
    let mut built = build::compile(compilation)?;
    built.command.pop();
    built.command.push(write_into(compilation.scratch, "harness.py", PYTHON_HARNESS)?.into());
    Ok(built)
}
