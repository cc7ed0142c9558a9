//! Builds a `tempter_solve` into a libFuzzer executable.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, slice};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use tempfile::TempDir;

use super::compilation::{Compilation, create_scratch};
use super::confined::Sandbox;
use super::function::{C_SIGNATURE, RUST_SIGNATURE};
use super::process::{self, Bounds, Ending, Launch, SandboxPolicy};
use super::tools::Tool;
use super::{Code, Project, Settings, build, c, rust, support};
use crate::syntax::{FUNCTION_NAME, Language};

const HOW_TO_INSTALL: &str =
    "fuzz needs clang with its libFuzzer. On Debian or Ubuntu: apt install clang libclang-rt-dev";

/// Fixed addresses and DWARF 4 let any addr2line name the line of a branch.
const COMMON_FLAGS: [&str; 3] = ["-fsanitize=fuzzer", "-gdwarf-4", "-no-pie"];
/// With more optimization, comparisons that could guide the fuzzer are merged away.
const FUZZER_FLAGS: [&str; 1] = ["-O1"];
/// Sanitizers and the optimizer both add branches that the user never wrote.
const FOLLOWER_FLAGS: [&str; 2] = ["-O0", "-fno-sanitize-coverage=trace-cmp"];

const RUST_EXPORT: &str = include_str!("../../assets/function/export.rs");
/// Rust becomes a library with the counters that libFuzzer reads, and clang links it.
const RUST_FLAGS: [&str; 6] = [
    "--crate-type=staticlib",
    "-Cpanic=abort",
    "-Cdebug-assertions=off",
    "-Ccodegen-units=1",
    "-Cllvm-args=-sanitizer-coverage-inline-8bit-counters",
    "-Cllvm-args=-sanitizer-coverage-pc-table",
];
const RUST_FUZZER_FLAGS: [&str; 2] =
    ["-Copt-level=1", "-Cllvm-args=-sanitizer-coverage-trace-compares"];
/// Every block is counted, so that a line which is run is told from a panic on it which is not.
const RUST_FOLLOWER_FLAGS: [&str; 2] =
    ["-Cdebuginfo=1", "-Cllvm-args=-sanitizer-coverage-prune-blocks=0"];

pub struct FuzzBuild {
    pub fuzzer: PathBuf,
    /// The same function as it is written, for measuring how much of it the inputs reach.
    pub follower: PathBuf,
    pub language: Language,
    pub code: Code,
    pub scratch: TempDir,
    /// Builds the same function with the same compiler, to confirm and shrink what is found.
    pub settings: Settings,
    sandbox: Option<Sandbox>,
}

impl FuzzBuild {
    pub fn of(source: &Path, settings: &Settings) -> Result<Self> {
        let name = source.display();
        let Some(language) = Language::of(source).filter(|language| language.is_native()) else {
            bail!(
                "fuzz takes C, C++ or Rust source that defines {FUNCTION_NAME}. For any other program, use `tempter diff {name}`"
            );
        };
        let clang =
            env::var_os("CLANG").filter(|named| !named.is_empty()).unwrap_or("clang".into());
        let mut compiler = vec![clang.clone()];
        if language == Language::Cpp {
            compiler.push("--driver-mode=g++".into());
        }
        let compiler = language.is_c_or_cpp().then(|| Tool::named(compiler));
        let settings = Settings { compiler, ..settings.clone() };
        let (project, scratch) =
            (Project::of_file(source, language, &settings)?, create_scratch()?);
        let (code, project) = (Code::of(&project), Arc::new(project));
        // Code is appended to a Rust source, so it is built as a copy.
        let copied = (language == Language::Rust).then(|| Arc::clone(&project));
        let in_place = Settings { project: copied, ..settings.clone() };
        let compilation =
            Compilation::new(language, source, &project.bytes, &in_place, scratch.path());
        let signature = if language.is_c_or_cpp() { C_SIGNATURE } else { RUST_SIGNATURE };
        ensure!(
            code.text.contains(FUNCTION_NAME) || !c::mentions(&compilation, "main"),
            "{name} is a whole program, so use `tempter diff {name}`. fuzz takes a file that defines\n  {signature}"
        );
        ensure!(cfg!(target_os = "linux"), "fuzz works only on Linux");

        let support = support::write(scratch.path())?;
        let harness = support.join("fuzz.o");
        let harness_source = support.join(support::FUZZ_HARNESS);
        run_clang(&clang, &["-O2".into(), "-c".into(), harness_source.into()], &harness)?;
        let [fuzzer, follower] = ["fuzzer", "follower"].map(|name| support.join(name));
        let link_c = |executable: &Path, flags: &[&str]| {
            let mut more = c::declaration(&support);
            more.extend(flags.iter().chain(&COMMON_FLAGS).map(OsString::from));
            // A main of the user's would take the place of libFuzzer's.
            more.extend(["-Dmain=tempter_unused_main", "-x", "none"].map(OsString::from));
            more.push(harness.clone().into());
            c::compile(&compilation, &support, &more, executable).map(drop)
        };
        let link_rust = |executable: &Path, flags: &[&str]| {
            let library = executable.with_extension("a");
            let flags = [&rust::COVERAGE_FLAGS[..], &RUST_FLAGS, flags].concat();
            project.write_helpers(scratch.path(), &[])?;
            rust::compile(&compilation, RUST_EXPORT, &flags, &library)?;
            let mut arguments: Vec<OsString> = COMMON_FLAGS.map(OsString::from).into();
            arguments.extend([harness.clone().into(), library.into()]);
            run_clang(&clang, &arguments, executable)
        };
        // What only an exception reaches is not the user's code, unless that catches one.
        let no_cleanup: &[&str] =
            if code.text.contains("catch") { &[] } else { &["-fignore-exceptions"] };
        let linked = if language == Language::Rust {
            link_rust(&fuzzer, &RUST_FUZZER_FLAGS)
                .and_then(|()| link_rust(&follower, &RUST_FOLLOWER_FLAGS))
        } else {
            link_c(&fuzzer, &[&c::SANITIZER_FLAGS[..], &FUZZER_FLAGS].concat())
                .and_then(|()| link_c(&follower, &[&FOLLOWER_FLAGS, no_cleanup].concat()))
        };
        linked.map_err(|error| explain(error, &compilation))?;
        let sandbox = Sandbox::of(&compilation)?;
        Ok(Self { fuzzer, follower, language, code, scratch, settings, sandbox })
    }

    /// Returns the policy of a worker that writes in `folder`.
    pub fn policy(&self, folder: &Path) -> SandboxPolicy {
        self.sandbox.as_ref().map_or(SandboxPolicy::Unconfined, |sandbox| sandbox.policy(folder))
    }
}

fn explain(error: Error, compilation: &Compilation<'_>) -> Error {
    if format!("{error:#}").contains("libclang_rt") {
        return anyhow!("clang's runtime libraries are missing. {HOW_TO_INSTALL}");
    }
    // The ordinary build words a fault in the source better.
    build::compile(compilation).err().unwrap_or(error)
}

fn run_clang(clang: &OsString, arguments: &[OsString], output: &Path) -> Result<()> {
    let words = [slice::from_ref(clang), arguments, &["-o".into(), output.into()]].concat();
    let finished = process::run(&Launch::new(words, SandboxPolicy::Unconfined), Bounds::FOR_A_TOOL)
        .with_context(|| {
            format!("{HOW_TO_INSTALL}, or name yours in CLANG. Cannot run {}", clang.display())
        })?;
    let complaint = String::from_utf8_lossy(&finished.stderr);
    ensure!(finished.ending == Ending::Exited(0), "{HOW_TO_INSTALL}. It says:\n{complaint}");
    Ok(())
}
