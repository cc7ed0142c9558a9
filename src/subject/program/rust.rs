//! Builds one Rust file.

use std::ffi::OsString;

use anyhow::Result;

use super::compilation::{Built, Compilation};
use super::runtime::Runtime;

pub fn build(compilation: &Compilation<'_>) -> Result<Built> {
    let mut arguments: Vec<OsString> =
        ["-O", "-Awarnings", "--crate-name=solution", "-o"].map(OsString::from).into();
    arguments.extend([compilation.executable().into(), compilation.in_utf8()?.into()]);
    arguments.extend(compilation.flags());
    compilation.compile(&arguments)?;
    Ok(Built::new(vec![compilation.executable().into()], Runtime::NATIVE))
}
