//! Builds C and C++: a whole program, or a `tempter_solve` with the driver.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, anyhow, bail};

use super::compilation::{Built, Compilation};
use super::runtime::Runtime;
use super::tokens::tokens;
use super::{Language, function, void_main};
use crate::support::files;

pub const SANITIZER_FLAGS: [&str; 4] =
    ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-omit-frame-pointer"];

/// The source only says what to try. The linker decides, as either may be under an `#if` or in
/// another file.
pub fn build(compilation: &Compilation<'_>) -> Result<Built> {
    let (has_main, has_function) =
        (mentions(compilation, "main"), mentions(compilation, function::NAME));
    if has_function && !has_main {
        return as_function(compilation).map_err(with_signature);
    }
    let error = match as_program(compilation) {
        Err(error) if has_function || !has_main => error,
        built => return built,
    };
    // Linkers word it in many ways and languages, but all of them name what is missing.
    let names =
        |error: &anyhow::Error, name: &str| format!("{error:#}").to_lowercase().contains(name);
    match as_function(compilation) {
        Err(other) if !has_main && names(&error, "main") && names(&other, function::NAME) => bail!(
            "{} has neither main nor {}. Give it a main that reads the cases, or define\n  {}",
            compilation.source.display(),
            function::NAME,
            function::SIGNATURE
        ),
        Err(_) => Err(error),
        built => built,
    }
}

/// Whether the code calls or defines a function called `name`.
pub fn mentions(compilation: &Compilation<'_>, name: &str) -> bool {
    tokens(&compilation.text()).windows(2).any(|pair| [pair[0].text, pair[1].text] == [name, "("])
}

fn with_signature(error: anyhow::Error) -> anyhow::Error {
    anyhow!("{error:#}\nThe function must be: {}", function::SIGNATURE)
}

fn as_program(compilation: &Compilation<'_>) -> Result<Built> {
    link(compilation, &function::write_support(compilation.scratch)?, Vec::new())
}

fn as_function(compilation: &Compilation<'_>) -> Result<Built> {
    let support = function::write_support(compilation.scratch)?;
    let mut more = declaration(&support);
    more.push(support.join(function::DRIVER).into());
    Ok(Built { is_function: true, ..link(compilation, &support, more)? })
}

/// Declaring the function first checks its types, and in C++ gives it C linkage.
pub fn declaration(support: &Path) -> Vec<OsString> {
    vec!["-include".into(), support.join(function::HEADER).into()]
}

fn link(compilation: &Compilation<'_>, support: &Path, mut more: Vec<OsString>) -> Result<Built> {
    let is_sanitized = compilation.settings.sanitize;
    if is_sanitized {
        more.extend(SANITIZER_FLAGS.map(OsString::from));
    }
    compile(compilation, support, &more, &compilation.executable())?;
    let runtime = if is_sanitized { Runtime::SANITIZED } else { Runtime::NATIVE };
    Ok(Built::new(vec![compilation.executable().into()], runtime))
}

/// Builds the source with `more` arguments.
pub fn compile(
    compilation: &Compilation<'_>,
    support: &Path,
    more: &[OsString],
    executable: &Path,
) -> Result<()> {
    let source = match void_main::wrapped(&compilation.text()) {
        Some(wrapped) => {
            compilation.copy(compilation.source.file_name().unwrap_or_default(), &wrapped)?
        }
        None => compilation.in_utf8()?,
    };
    let language = if compilation.language == Language::C { "c" } else { "c++" };
    let mut arguments: Vec<OsString> =
        ["-O2", "-w", "-DONLINE_JUDGE", "-x", language].map(OsString::from).into();
    arguments.extend(["-iquote".into(), files::folder_of(compilation.source).into()]);
    arguments.extend(["-idirafter".into(), support.into(), source.into()]);
    arguments.extend_from_slice(more);
    arguments.extend(["-x", "none", "-lm", "-o"].map(OsString::from));
    arguments.push(executable.into());
    arguments.extend(compilation.flags());
    compilation.compile(&arguments)?;
    Ok(())
}
