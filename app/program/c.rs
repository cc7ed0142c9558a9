//! Builds C and C++: a whole program, or a `tempter_solve` with the driver.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use tempter::internal::support::log_error;
use tempter::internal::support::message::message;

use super::compilation::{
    BuildChoices, Built, Compilation, Recipe, create_scratch, make_runnable, run_tool,
};
use super::errors::CompileError;
use super::process::SandboxPolicy;
use super::runtime::Runtime;
use super::workarounds::{self, Workarounds};
use super::{function, portability, support};
use crate::platform::shell;
use crate::syntax::{FUNCTION_NAME, Kind, Language, Macros};

pub const JUDGE_FLAGS: [&str; 2] = ["-O2", "-DONLINE_JUDGE"];
const SANITIZERS: &str = "-fsanitize=address,undefined";
pub const SANITIZER_FLAGS: [&str; 5] = [
    "-g",
    SANITIZERS,
    "-fno-sanitize-recover=all",
    "-fno-omit-frame-pointer",
    // Or a global called `mmap` would take the place of the function that the sanitizer calls.
    "-fvisibility=hidden",
];
/// The compiler's warnings are evidence for diagnoses. These would only crowd them out.
const WARNING_FLAGS: [&str; 5] = [
    "-Wall",
    "-Wno-unused-variable",
    "-Wno-unused-result",
    "-Wno-sign-compare",
    "-Wno-char-subscripts",
];

/// The source only says what to try. The linker decides, as either may be under an `#if` or in
/// another file.
pub fn build(compilation: &Compilation<'_>) -> Result<Built> {
    if let Some(original) = compilation.original {
        return if original.is_function {
            as_function(compilation)
        } else {
            as_program(compilation)
        };
    }
    let (has_main, has_function) =
        (mentions(compilation, "main"), mentions(compilation, FUNCTION_NAME));
    if has_function && !has_main {
        return as_function(compilation)
            .map_err(|error| function::with_signature(error, function::C_SIGNATURE));
    }
    let error = match as_program(compilation) {
        Err(error) if has_function || !has_main => error,
        built => return built,
    };
    // Linkers word it in many ways and languages, but all of them name what is missing.
    let names =
        |error: &anyhow::Error, name: &str| format!("{error:#}").to_lowercase().contains(name);
    match as_function(compilation) {
        Err(other) if !has_main && names(&error, "main") && names(&other, FUNCTION_NAME) => {
            let (file, name) = (compilation.source.display().to_string(), FUNCTION_NAME);
            let missing = message!("no-main", file = file, function = name);
            bail!(CompileError::new(format!("{missing}\n  {}", function::C_SIGNATURE)))
        }
        Err(_) => Err(error),
        built => built,
    }
}

/// Whether the code calls or defines a function called `name`.
pub fn mentions(compilation: &Compilation<'_>, name: &str) -> bool {
    let syntax = &compilation.syntax;
    syntax
        .all(Kind::Name)
        .any(|word| word.text() == name && syntax.text[word.end()..].trim_start().starts_with('('))
}

/// Asks the compiler which macros it defines, with the flags of `recipe`.
pub fn predefined_macros(recipe: &Recipe) -> Result<Macros> {
    let scratch = create_scratch()?;
    let compilation = Compilation::of_edited(recipe, "", scratch.path());
    let empty = scratch.path().join("empty").with_extension(recipe.language.usual_extension());
    fs::write(&empty, "")?;
    let mut arguments: Vec<OsString> = JUDGE_FLAGS.map(OsString::from).into();
    arguments.extend(["-dM".into(), "-E".into(), empty.into()]);
    arguments.extend(compilation.flags().filter(|flag| Language::of(flag.as_ref()).is_none()));
    let attempt = compilation.attempt(&compilation.words(recipe.choices.dialect, &arguments))?;
    ensure!(attempt.succeeded, attempt.output);
    Ok(Macros::predefined(&attempt.output))
}

fn as_program(compilation: &Compilation<'_>) -> Result<Built> {
    link(compilation, &support::write(compilation.scratch)?, Vec::new())
}

fn as_function(compilation: &Compilation<'_>) -> Result<Built> {
    let support = support::write(compilation.scratch)?;
    let mut more = declaration(&support);
    more.push(support.join(support::DRIVER).into());
    let built = link(compilation, &support, more)?;
    Ok(Built { choices: BuildChoices { is_function: true, ..built.choices }, ..built })
}

/// Declaring the function first checks its types, and in C++ gives it C linkage.
pub fn declaration(support: &Path) -> Vec<OsString> {
    vec!["-include".into(), support.join(support::HEADER).into()]
}

fn link(compilation: &Compilation<'_>, support: &Path, mut more: Vec<OsString>) -> Result<Built> {
    let is_sanitized = compilation.settings.sanitize;
    if is_sanitized {
        ensure!(may_have_sanitizers(&compilation.compiler()), message!("no-sanitizers-in-mingw"));
        more.extend(SANITIZER_FLAGS.map(OsString::from));
    }
    let built = compile(compilation, support, &more, &compilation.executable())?;
    let runtime = if is_sanitized { Runtime::SANITIZED } else { Runtime::NATIVE };
    Ok(Built { runtime, ..built })
}

/// MinGW's gcc has none.
pub fn may_have_sanitizers(compiler: &[OsString]) -> bool {
    !cfg!(windows) || compiler[0].to_string_lossy().contains("clang")
}

/// Builds the source with `more` arguments. If that fails, it tries workarounds and then other dialects.
pub fn compile(
    compilation: &Compilation<'_>,
    support: &Path,
    more: &[OsString],
    executable: &Path,
) -> Result<Built> {
    // A workaround for one dialect may break another, so each starts afresh.
    let build = |dialect: &'static [&'static str]| {
        let mut workarounds = compilation
            .original
            .map_or_else(Workarounds::default, |original| original.workarounds.clone());
        loop {
            let adapted = workarounds.applied_to(&compilation.syntax);
            let file = file_to_build(compilation, &adapted)?;
            let words = compilation
                .words(dialect, &arguments(compilation, &file, support, more, &workarounds));
            let mut attempt =
                compilation.attempt(&[&words[..], &["-o".into(), executable.into()]].concat())?;
            let is_final = attempt.succeeded || compilation.original.is_some();
            if is_final || !workarounds.add_for(&attempt.output, compilation.language) {
                attempt.output = workarounds::with_original_lines(
                    &attempt.output,
                    &adapted,
                    &compilation.syntax.text,
                );
                return Ok((
                    attempt,
                    file.clone(),
                    (file, words, BuildChoices { dialect, workarounds, ..BuildChoices::default() }),
                ));
            }
        }
    };
    let (compiler_output, (file, words, choices)) = compilation.in_some_dialect(build)?;
    make_runnable(executable)?;
    let is_own = |header: &str| compilation.own_folder().join(header).exists();
    let on_the_judge = compilation.as_on_the_judge();
    Ok(Built {
        compiler_output,
        remarks: [
            portability::remarks(&on_the_judge, is_own),
            choices.workarounds.remarks(&compilation.syntax),
        ]
        .concat(),
        choices,
        compiler_words: Some(words),
        alias: (file != compilation.source).then(|| file.display().to_string()),
        ..Built::new(vec![executable.into()], Runtime::NATIVE)
    })
}

/// Returns the source, or a copy if it had to be `adapted` or cannot be opened where it is.
fn file_to_build(compilation: &Compilation<'_>, adapted: &str) -> Result<PathBuf> {
    if !shell::is_openable(compilation.source) {
        let name = Path::new("source")
            .with_extension(Path::new(compilation.file_name()).extension().unwrap_or_default());
        return compilation.copy(name.as_os_str(), adapted);
    }
    if adapted == compilation.syntax.text {
        return compilation.in_utf8();
    }
    compilation.copy(compilation.file_name(), adapted)
}

fn arguments(
    compilation: &Compilation<'_>,
    file: &Path,
    support: &Path,
    more: &[OsString],
    workarounds: &Workarounds,
) -> Vec<OsString> {
    let language = if compilation.language == Language::C { "c" } else { "c++" };
    let mut arguments: Vec<OsString> = JUDGE_FLAGS.map(OsString::from).into();
    arguments.extend(["-x", language].map(OsString::from));
    if let Some(headers) = &compilation.settings.precompiled {
        arguments.extend(["-isystem".into(), headers.path().into()]);
    }
    let warnings_would_fail = compilation.settings.flags.iter().any(|flag| flag.contains("error"));
    let warnings: &[&str] = if warnings_would_fail { &["-w"] } else { &WARNING_FLAGS };
    arguments.extend(warnings.iter().map(OsString::from));
    if portability::needs_functions(&compilation.syntax) {
        arguments.extend(["-include".into(), support.join(support::MISSING_FUNCTIONS).into()]);
    }
    arguments.extend(workarounds.flags());
    let folder = compilation.own_folder();
    let folder = if shell::is_openable(&folder) { folder } else { shell::short_name(&folder) };
    arguments.extend(["-iquote".into(), folder.into()]);
    arguments.extend(compilation.include_flags());
    // On Windows the real conio.h would wait for a key, and a program that is not static would
    // need the compiler's folder on PATH.
    let (stand_ins, linking) =
        if cfg!(windows) { ("-I", Some("-static")) } else { ("-idirafter", None) };
    arguments.extend([stand_ins.into(), support.into(), file.into()]);
    arguments.extend(compilation.helpers());
    arguments.extend(linking.map(OsString::from));
    arguments.extend_from_slice(more);
    arguments.extend(["-x", "none"].map(OsString::from));
    // Windows has these functions in its C library, and Microsoft's linker knows no such file.
    arguments.extend(cfg!(unix).then(|| "-lm".into()));
    arguments.extend(compilation.flags());
    linkable(arguments)
}

/// ASan cannot be linked statically.
fn linkable(mut words: Vec<OsString>) -> Vec<OsString> {
    if words.iter().any(|word| word == SANITIZERS) {
        words.retain(|word| word != "-static");
    }
    words
}

/// With this, a program that reads a variable before setting it behaves differently from before.
const ZEROED_LOCALS: [&str; 1] = ["-ftrivial-auto-var-init=zero"];
const UNOPTIMIZED: [&str; 2] = ["-O0", "-w"];

pub fn fullest_debug_flags() -> Vec<&'static str> {
    [&UNOPTIMIZED[..], &SANITIZER_FLAGS, &ZEROED_LOCALS].concat()
}

/// Runs the compiler's `words` again without optimization, and with as much checking as the
/// compiler has. Returns whether that includes the sanitizers, or `None` if nothing was built.
pub fn compile_for_debugging(
    words: &[OsString],
    scratch: &Path,
    policy: &SandboxPolicy,
    executable: &Path,
) -> Option<bool> {
    let choices = [
        (true, fullest_debug_flags()),
        (true, [&UNOPTIMIZED[..], &SANITIZER_FLAGS].concat()),
        (false, UNOPTIMIZED.into()),
    ];
    for (is_sanitized, flags) in choices {
        if is_sanitized && !may_have_sanitizers(words) {
            continue;
        }
        let mut words = words.to_vec();
        words.extend(flags.into_iter().map(OsString::from));
        words.extend(["-o".into(), executable.into()]);
        let attempt = run_tool(&linkable(words), scratch, policy.clone());
        if log_error("making the debug build", attempt)?.succeeded {
            return make_runnable(executable).ok().map(|()| is_sanitized);
        }
    }
    None
}
