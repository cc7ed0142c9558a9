//! Builds one Java file.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, anyhow};

use super::compilation::{Built, Compilation};
use super::java_names;
use super::runtime::Runtime;

/// The JVM does not start with less.
const MIN_HEAP_MIB: u64 = 4;

const JAVAC_OPTIONS: [&str; 5] =
    ["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-nowarn", "-encoding", "UTF-8"];

/// One compiler and a serial collector, so that little CPU time goes to the JVM itself.
const JAVA_OPTIONS: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"];

pub fn build(compilation: &Compilation<'_>) -> Result<Built> {
    let text = compilation.text();
    let names = java_names::names(&text);
    let copy = compilation.copy(format!("{}.java", names.file).as_ref(), &text)?;
    let mut arguments: Vec<OsString> = JAVAC_OPTIONS.map(OsString::from).into();
    arguments.extend(["-d".into(), compilation.scratch.into(), copy.clone().into()]);
    arguments.extend(compilation.flags());
    compilation.compile(&arguments).map_err(|error| {
        let (copy, source) = (copy.display().to_string(), compilation.source.display().to_string());
        anyhow!(format!("{error:#}").replace(&copy, &source))
    })?;

    let heap_mib = compilation.settings.memory_mib.unwrap_or(Runtime::JVM.memory_mib);
    let mut command = vec![Path::new(&compilation.compiler()[0]).with_file_name("java").into()];
    command.extend(JAVA_OPTIONS.map(OsString::from));
    command.push(format!("-Xmx{}m", heap_mib.max(MIN_HEAP_MIB)).into());
    command.extend(["-cp".into(), compilation.scratch.into(), names.main.into()]);
    Ok(Built::new(command, Runtime::JVM))
}
