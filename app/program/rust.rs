//! Builds Rust: a whole program, or a `tempter_solve` with the driver.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::compilation::{BuildChoices, Built, Compilation, make_runnable};
use super::function;
use super::runtime::Runtime;
use crate::syntax::{FUNCTION_NAME, Outline};

const DRIVER: &str = include_str!("../../assets/function/driver.rs");

/// These make LLVM instrument each basic block. One more argument says what the block is to do.
pub const COVERAGE_FLAGS: [&str; 2] =
    ["-Cpasses=sancov-module", "-Cllvm-args=-sanitizer-coverage-level=3"];

pub fn build(compilation: &Compilation<'_>) -> Result<Built> {
    let is_function = compilation.original.map_or_else(
        || defines_the_function(compilation) && !Outline::of(&compilation.syntax).has_main,
        |original| original.is_function,
    );
    let appended = if is_function { DRIVER } else { "" };
    match compile(compilation, appended, &["-O"], &compilation.executable()) {
        Err(error) if is_function && compilation.original.is_none() => {
            Err(function::with_signature(error, function::RUST_SIGNATURE))
        }
        built => {
            let built = built?;
            make_runnable(&compilation.executable())?;
            Ok(Built { choices: BuildChoices { is_function, ..built.choices }, ..built })
        }
    }
}

/// It may be defined in a module, and only be named in the source by a `use`.
pub fn defines_the_function(compilation: &Compilation<'_>) -> bool {
    compilation.syntax.nodes().any(|word| word.text() == FUNCTION_NAME)
}

/// Builds the source into `output`, with the code `appended` to it.
pub fn compile(
    compilation: &Compilation<'_>,
    appended: &str,
    flags: &[&str],
    output: &Path,
) -> Result<Built> {
    let file: PathBuf = match appended {
        "" => compilation.in_utf8()?,
        _ => {
            compilation.copy(compilation.file_name(), compilation.syntax.text.clone() + appended)?
        }
    };
    let mut arguments: Vec<OsString> = flags.iter().map(OsString::from).collect();
    arguments.extend(["-Awarnings", "--crate-name=solution", "-o"].map(OsString::from));
    arguments.extend([output.into(), file.clone().into()]);
    if !appended.is_empty() || compilation.original.is_some() {
        // The user may forbid `unsafe`, which the code that is added here needs.
        arguments.push("--cap-lints=allow".into());
    }
    arguments.extend(compilation.flags());
    let build = |dialect: &'static [&'static str]| {
        Ok((compilation.attempt(&compilation.words(dialect, &arguments))?, file.clone(), dialect))
    };
    let (_, dialect) = compilation.in_some_dialect(build)?;
    Ok(Built {
        choices: BuildChoices { dialect, ..BuildChoices::default() },
        alias: (file != compilation.source).then(|| file.display().to_string()),
        ..Built::new(vec![output.into()], Runtime::NATIVE)
    })
}
