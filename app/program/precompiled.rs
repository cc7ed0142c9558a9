//! Compiles a large C++ header once, for the many sources that start with it.
//!
//! GCC takes `NAME.gch` in place of a source's first header only if it was made with the same flags.
//! Otherwise it reads the header as usual, so no program builds differently.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use tempfile::TempDir;
use tempter::internal::support::parallel::{self, Threads};
use tempter::internal::support::{files, log_error};

use super::compilation::{create_scratch, run_tool};
use super::{Settings, c};
use crate::platform::encoding;
use crate::syntax::Language;

/// Reading one of these is most of the time that a solution takes to build.
const LARGE_HEADERS: [&str; 2] = ["bits/stdc++.h", "iostream"];
/// Compiling a header costs about as much as it saves on four sources.
const MIN_SOURCES: usize = 5;

impl Settings {
    /// Returns the same settings, made quicker for these C++ sources.
    pub fn with_headers_for(&self, sources: impl Iterator<Item = Vec<u8>>) -> Self {
        let firsts: Vec<String> = sources.filter_map(|source| first_header(&source)).collect();
        let is_common =
            |header: &&str| firsts.iter().filter(|first| first == header).count() >= MIN_SOURCES;
        let common: Vec<&str> = LARGE_HEADERS.into_iter().filter(is_common).collect();
        // macOS has clang, which ignores them, and MinGW's older versions crash on them.
        let would_help = cfg!(target_os = "linux") && !self.sanitize && !common.is_empty();
        let folder = would_help.then(|| log_error("precompiling headers", compile(&common, self)));
        Self { precompiled: folder.flatten().map(Into::into), ..self.clone() }
    }
}

fn first_header(source: &[u8]) -> Option<String> {
    let text = encoding::decode(source);
    let name = text.lines().find_map(|line| line.trim_start().strip_prefix("#include"))?;
    Some(name.trim_start().strip_prefix('<')?.split_once('>')?.0.to_owned())
}

/// Compiles each header twice: for the usual build and for the debug build.
fn compile(headers: &[&str], settings: &Settings) -> Result<TempDir> {
    let folder = create_scratch()?;
    let mut builds: Vec<Vec<OsString>> = Vec::new();
    for header in headers {
        let path = folder.path().join(header);
        let (source, versions) =
            (path.with_added_extension("cpp"), path.with_added_extension("gch"));
        files::create_folder(&versions)?;
        // GCC opens this where the header is included again.
        fs::write(&path, format!("#include_next <{header}>\n"))?;
        fs::write(&source, format!("#include <{header}>\n"))?;
        builds.push(words(settings, &[], &source, &versions.join("usual")));
        builds.push(words(settings, &c::fullest_debug_flags(), &source, &versions.join("debug")));
    }
    let policy = settings.compiler_policy(Language::Cpp, folder.path());
    let build = |words: &Vec<OsString>| run_tool(words, folder.path(), policy.clone());
    let attempts = parallel::try_map(Threads::All, &builds, build)?;
    ensure!(attempts.iter().all(|attempt| attempt.succeeded), "the compiler refused");
    Ok(folder)
}

fn words(settings: &Settings, more: &[&str], source: &Path, output: &Path) -> Vec<OsString> {
    let mut words = settings.tool(Language::Cpp).words.clone();
    words.extend(c::JUDGE_FLAGS.map(OsString::from));
    words.extend(["-x".into(), "c++-header".into(), source.into(), "-o".into(), output.into()]);
    words.extend(settings.flags.iter().map(OsString::from));
    words.extend(more.iter().map(OsString::from));
    words
}
