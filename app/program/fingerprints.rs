//! Hashes that tell whether a program's code has changed.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempter::internal::subject::Fingerprints;
use tempter::internal::support::text::fingerprint;

use super::compilation::run_tool;
use super::process::SandboxPolicy::Unconfined;
use super::tools::Tool;
use crate::syntax::Language;

/// Prints the files of the modules that a script may import from its own folder or PYTHONPATH.
const LIST_MODULES: &str = "import sys; sys.path.pop(0); import modulefinder, os; \
    folders = [os.path.dirname(os.path.abspath(sys.argv[1]))] + os.environ.get('PYTHONPATH', '').split(os.pathsep); \
    finder = modulefinder.ModuleFinder([folder for folder in folders if folder]); finder.run_script(sys.argv[1]); \
    print(*sorted(filter(None, (module.__file__ for module in finder.modules.values()))), sep='\\n')";

/// `command` starts the program, which was made from `file` in `scratch`.
pub fn of(
    file: Option<&Path>,
    command: &[OsString],
    compiler_words: Option<&[OsString]>,
    scratch: &Path,
) -> Result<Fingerprints> {
    let started_with: Vec<PathBuf> =
        file.map(Path::to_owned).into_iter().chain(files_among(command)).collect();
    let scratch_name = scratch.file_name().unwrap_or_default().to_string_lossy();
    let read = |path: &PathBuf| fs::read(path).unwrap_or_default();
    let names_scratch = |bytes: &Vec<u8>| String::from_utf8_lossy(bytes).contains(&*scratch_name);
    let files = combined(started_with.iter().map(read).filter(|bytes| !names_scratch(bytes)));

    let mut code: Vec<Vec<u8>> = Vec::new();
    if let Some(words) = compiler_words {
        // An executable with debugging information differs from build to build. Its source does not.
        let preprocess = [words, &["-E".into(), "-P".into()]].concat();
        code.push(run_tool(&preprocess, scratch, Unconfined)?.output.into());
        code.extend(
            files_among(words).filter(|path| !path.starts_with(scratch)).map(|path| read(&path)),
        );
    } else {
        for path in &started_with {
            code.push(read(path));
            code.extend(modules_of(path, scratch)?.iter().map(read));
        }
    }
    let without_scratch =
        |bytes: Vec<u8>| bytes.escape_ascii().to_string().replace(&*scratch_name, "").into_bytes();
    Ok(Fingerprints { files, code: combined(code.into_iter().map(without_scratch)) })
}

/// The source comes first. For a lone source, the result is the same as that of [`of`].
pub fn of_files(files: &[Vec<u8>]) -> Fingerprints {
    let escaped = files.iter().map(|bytes| bytes.escape_ascii().collect());
    Fingerprints { files: combined(files.iter().take(1).cloned()), code: combined(escaped) }
}

fn files_among(words: &[OsString]) -> impl Iterator<Item = PathBuf> {
    words.iter().map(PathBuf::from).filter(|path| path.is_file())
}

fn combined(files: impl Iterator<Item = Vec<u8>>) -> u64 {
    fingerprint(&files.flat_map(|bytes| fingerprint(&bytes).to_le_bytes()).collect::<Vec<u8>>())
}

fn modules_of(path: &Path, scratch: &Path) -> Result<Vec<PathBuf>> {
    if Language::of(path) != Some(Language::Python) {
        return Ok(Vec::new());
    }
    let list = ["-c".into(), LIST_MODULES.into(), path.into()];
    let listed = run_tool(
        &[&Tool::of(Language::Python, false).words[..], &list].concat(),
        scratch,
        Unconfined,
    )?;
    Ok(listed.output.lines().map(PathBuf::from).collect())
}
