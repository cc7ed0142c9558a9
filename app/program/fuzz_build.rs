//! Builds a `tempter_solve` into a libFuzzer executable.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use tempfile::TempDir;
use tempter::internal::support::files;

use super::compilation::{Compilation, create_scratch};
use super::confined::Sandbox;
use super::process::{self, Bounds, Ending, Launch, SandboxPolicy};
use super::tools::Tool;
use super::{Settings, c, function, support};
use crate::syntax::Language;

const HOW_TO_INSTALL: &str =
    "fuzz needs clang with its libFuzzer. On Debian or Ubuntu: apt install clang libclang-rt-dev";

/// Fixed addresses and DWARF 4 let any addr2line name the line of a branch.
const COMMON_FLAGS: [&str; 3] = ["-fsanitize=fuzzer", "-gdwarf-4", "-no-pie"];
/// With more optimization, comparisons that could guide the fuzzer are merged away.
const FUZZER_FLAGS: [&str; 1] = ["-O1"];
/// Sanitizers and the optimizer both add branches that the user never wrote.
const FOLLOWER_FLAGS: [&str; 2] = ["-O0", "-fno-sanitize-coverage=trace-cmp"];

pub struct FuzzBuild {
    pub fuzzer: PathBuf,
    /// The same function as it is written, for measuring how much of it the inputs reach.
    pub follower: PathBuf,
    pub scratch: TempDir,
    /// Builds the same function with the same compiler, to confirm and shrink what is found.
    pub settings: Settings,
    sandbox: Option<Sandbox>,
}

impl FuzzBuild {
    pub fn of(source: &Path, settings: &Settings) -> Result<Self> {
        let (name, bytes) = (source.display(), &files::read(source)?);
        let Some(language @ (Language::C | Language::Cpp)) = Language::of(source) else {
            bail!(
                "fuzz takes C or C++ source that defines {}. For any other program, use `tempter diff {name}`",
                function::NAME
            );
        };
        let clang =
            env::var_os("CLANG").filter(|named| !named.is_empty()).unwrap_or("clang".into());
        let mut compiler = vec![clang.clone()];
        if language == Language::Cpp {
            compiler.push("--driver-mode=g++".into());
        }
        let settings = Settings { compiler: Some(Tool::named(compiler)), ..settings.clone() };
        let scratch = create_scratch()?;
        let compilation = Compilation::new(language, source, bytes, &settings, scratch.path());
        ensure!(
            c::mentions(&compilation, function::NAME) || !c::mentions(&compilation, "main"),
            "{name} is a whole program, so use `tempter diff {name}`. fuzz takes a file that defines\n  {}",
            function::SIGNATURE
        );
        ensure!(cfg!(target_os = "linux"), "fuzz works only on Linux");

        let support = support::write(scratch.path())?;
        let harness = compile_harness(&clang, &support)?;
        let link = |name: &str, flags: &[&str]| {
            let mut more = c::declaration(&support);
            more.extend(flags.iter().chain(&COMMON_FLAGS).map(OsString::from));
            // A main of the user's would take the place of libFuzzer's.
            more.extend(["-Dmain=tempter_unused_main", "-x", "none"].map(OsString::from));
            more.push(harness.clone().into());
            let executable = support.join(name);
            c::compile(&compilation, &support, &more, &executable)
                .map(|_| executable)
                .map_err(|error| explain(error, &compilation))
        };
        let fuzzer = link("fuzzer", &[&c::SANITIZER_FLAGS[..], &FUZZER_FLAGS].concat())?;
        let follower = link("follower", &FOLLOWER_FLAGS)?;
        let sandbox = Sandbox::of(&compilation)?;
        Ok(Self { fuzzer, follower, scratch, settings, sandbox })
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
    c::build(compilation).err().unwrap_or(error)
}

fn compile_harness(clang: &OsString, support: &Path) -> Result<PathBuf> {
    let object = support.join("fuzz.o");
    let source = support.join(support::FUZZ_HARNESS);
    let words = [clang.as_ref(), "-O2".as_ref(), "-c".as_ref(), &*source, "-o".as_ref(), &*object];
    let finished = process::run(&Launch::new(words, SandboxPolicy::Unconfined), Bounds::FOR_A_TOOL)
        .with_context(|| {
            format!("{HOW_TO_INSTALL}, or name yours in CLANG. Cannot run {}", clang.display())
        })?;
    let complaint = String::from_utf8_lossy(&finished.stderr);
    ensure!(finished.ending == Ending::Exited(0), "{HOW_TO_INSTALL}. It says:\n{complaint}");
    Ok(object)
}
