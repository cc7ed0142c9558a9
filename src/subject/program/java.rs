//! Builds one Java file.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use super::compilation::{Built, Compilation};
use super::java_names;
use super::runtime::Runtime;
use super::tokens::{line_of, tokens};
use crate::subject::code::{Remark, RemarkKind};
use crate::support::message::message;

/// The JVM does not start with less.
const MIN_HEAP_MIB: u64 = 4;

const JAVAC_OPTIONS: [&str; 6] = [
    "-J-XX:-UsePerfData",
    "-J-XX:TieredStopAtLevel=1",
    "-J-Duser.language=en",
    "-nowarn",
    "-encoding",
    "UTF-8",
];

/// One compiler and a serial collector, so that little CPU time goes to the JVM itself.
const JAVA_OPTIONS: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"];

pub fn build(compilation: &Compilation<'_>) -> Result<Built> {
    let text = &compilation.text;
    let names = java_names::names(text);
    let copy = compilation.copy(format!("{}.java", names.file).as_ref(), text)?;
    let mut arguments: Vec<OsString> = JAVAC_OPTIONS.map(OsString::from).into();
    arguments.extend(["-d".into(), compilation.scratch.into(), copy.clone().into()]);
    arguments.extend(compilation.flags());
    compilation.compile(&copy, &arguments)?;

    let heap_mib = compilation.settings.memory_mib.unwrap_or(Runtime::JVM.memory_mib);
    let mut command = vec![Path::new(&compilation.compiler()[0]).with_file_name("java").into()];
    command.extend(JAVA_OPTIONS.map(OsString::from));
    command.push(format!("-Xmx{}m", heap_mib.max(MIN_HEAP_MIB)).into());
    command.extend(["-cp".into(), compilation.scratch.into(), names.main.clone().into()]);
    let remarks = Vec::from_iter(class_remark(text, &names.main));
    let alias = Some(format!("{}.java", names.file));
    Ok(Built { remarks, alias, ..Built::new(command, Runtime::JVM) })
}

/// The judge runs `Main`, in no package.
fn class_remark(source: &str, class: &str) -> Option<Remark> {
    let first_word = class.split('.').next();
    let first_use = tokens(source).into_iter().find(|token| Some(token.text) == first_word)?;
    (class != "Main").then(|| Remark {
        kind: RemarkKind::ClassName,
        advice: message!("advice-class-name", class = class),
        line: line_of(source, first_use.start),
    })
}
