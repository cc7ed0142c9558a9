//! Builds one Rust file.

use std::ffi::OsString;

use anyhow::Result;

use super::compilation::{Built, Compilation};
use super::runtime::Runtime;

pub fn build(compilation: &Compilation<'_>) -> Result<Built> {
    let mut arguments: Vec<OsString> =
        ["-O", "-Awarnings", "--crate-name=solution", "-o"].map(OsString::from).into();
    let file = compilation.in_utf8()?;
    arguments.extend([compilation.executable().into(), file.clone().into()]);
    arguments.extend(compilation.flags());
    compilation.compile(&file, &arguments)?;
    Ok(Built::new(vec![compilation.executable().into()], Runtime::NATIVE))
}
