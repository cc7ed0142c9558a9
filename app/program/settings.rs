//! How a program is to be built and run, and what the sandbox lets it reach.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;

use super::process::{self, Access, SandboxPolicy};
use super::project::Project;
use super::tools::Tool;
use crate::syntax::Language;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// These are added to the compiler's command.
    pub flags: Vec<String>,
    /// This replaces the usual compiler, or the one that the environment names.
    pub compiler: Option<Tool>,
    pub sanitize: bool,
    pub time: Option<Duration>,
    pub memory_mib: Option<u64>,
    pub confinement: Confinement,
    /// All the files that it may use. Without this, it may use those of its folder.
    pub project: Option<Arc<Project>>,
    /// A folder of headers that are compiled already.
    pub precompiled: Option<Arc<TempDir>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Confinement {
    Off,
    /// For the user's own code. The runs of a source are confined, if this system has a sandbox.
    #[default]
    Own,
    /// For other people's code. Its compiler and its runs are confined, even if it is an executable.
    Submission,
}

impl Confinement {
    pub fn covers_runs(self, is_source: bool) -> bool {
        match self {
            Self::Off => false,
            Self::Own => is_source && process::why_no_sandbox().is_none(),
            Self::Submission => true,
        }
    }
}

impl Settings {
    pub fn is_for_a_submission(&self) -> bool {
        self.confinement == Confinement::Submission
    }

    pub(super) fn tool(&self, language: Language) -> &Tool {
        self.compiler.as_ref().unwrap_or_else(|| Tool::of(language, self.is_for_a_submission()))
    }

    pub(super) fn compiler_policy(&self, language: Language, scratch: &Path) -> SandboxPolicy {
        if !self.is_for_a_submission() {
            return SandboxPolicy::Unconfined;
        }
        let mut readable = self.libraries(language);
        readable.extend(self.precompiled.iter().map(|folder| folder.path().to_owned()));
        SandboxPolicy::Confined(Access::for_compiler(readable, scratch))
    }

    /// Returns the folders that the flags add to the search for headers.
    pub(super) fn include_folders(&self) -> Vec<&Path> {
        let (mut flags, mut folders) = (self.flags.iter().map(String::as_str), Vec::new());
        while let Some(flag) = flags.next() {
            folders.extend(match flag.strip_prefix("-I").or(flag.strip_prefix("-iquote")) {
                Some("") => flags.next(),
                attached => attached,
            });
        }
        folders.into_iter().map(Path::new).collect()
    }

    /// Returns the other sources that the flags name. They are built as they are, and never edited.
    pub fn other_sources(&self) -> Vec<&Path> {
        let named = self.flags.iter().map(Path::new);
        named.filter(|path| Language::of(path).is_some() && path.is_file()).collect()
    }

    /// Returns where the language is installed, and what the user's flags name, as `-I/opt/acl` does.
    pub(super) fn libraries(&self, language: Language) -> Vec<PathBuf> {
        let named = self.flags.iter().filter_map(|flag| {
            let path = flag.strip_prefix("-I").or(flag.strip_prefix("-L")).unwrap_or(flag);
            Path::new(path).canonicalize().ok()
        });
        self.tool(language).installation.iter().cloned().chain(named).collect()
    }
}
