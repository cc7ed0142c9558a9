//! A program whose files are held in memory, so that it is built where nobody else's are.

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::source::Language;
use crate::support::files;
use crate::support::message::message;

/// The folder within the scratch folder that the files are written to.
pub(super) const FOLDER: &str = "files";

#[derive(Debug)]
pub struct Project {
    /// What reports call the file with `main`. It need not be on the disk.
    pub name: PathBuf,
    pub language: Language,
    /// The place of that file among the others, with the usual ending of its language.
    pub main: PathBuf,
    pub bytes: Vec<u8>,
    pub helpers: Vec<Helper>,
    /// A folder on the disk from which it includes a header that is nobody's own.
    pub shared_headers: Option<PathBuf>,
}

#[derive(Debug)]
pub struct Helper {
    pub path: PathBuf,
    pub text: String,
    /// It is given to the compiler, and not merely included or imported.
    pub is_compiled: bool,
}

impl Project {
    /// Where the file with `main` is to go.
    pub(super) fn folder(&self, scratch: &Path) -> PathBuf {
        scratch.join(FOLDER).join(self.main.parent().unwrap_or(Path::new("")))
    }

    pub(super) fn write_helpers(&self, scratch: &Path) -> Result<()> {
        for path in self.helpers.iter().map(|helper| &helper.path).chain([&self.main]) {
            let is_within = path.components().all(|part| matches!(part, Component::Normal(_)));
            ensure!(is_within, message!("cannot-write", file = path.display().to_string()));
            files::create_folder(files::folder_of(&scratch.join(FOLDER).join(path)))?;
        }
        for Helper { path, text, .. } in &self.helpers {
            fs::write(scratch.join(FOLDER).join(path), text)
                .with_context(|| message!("cannot-write", file = path.display().to_string()))?;
        }
        Ok(())
    }

    pub(super) fn compiled_helpers(&self, scratch: &Path) -> Vec<PathBuf> {
        let compiled = self.helpers.iter().filter(|helper| helper.is_compiled);
        compiled.map(|helper| scratch.join(FOLDER).join(&helper.path)).collect()
    }
}
