//! A program as it was at a git revision.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use tempter::internal::subject::Subject;
use tempter::internal::support::files;

use super::compilation::{create_scratch, printed_text};
use super::process::{self, Bounds, Ending, Launch, SandboxPolicy};
use super::{Project, Settings, Source};
use crate::syntax::Language;

/// The flags that a path may be attached to.
const PATH_FLAGS: [&str; 4] = ["-I", "-iquote", "-L", ""];

/// A copy of a repository's files at one revision. Making it changes nothing in the repository.
pub struct Revision {
    name: String,
    /// The top of the user's work tree.
    work_tree: PathBuf,
    scratch: TempDir,
}

impl Revision {
    /// Checks out `name` from the repository that holds `source`.
    pub fn of(source: &Path, name: &str) -> Result<Self> {
        let scratch = create_scratch()?;
        let git = |folder: &Path, arguments: &[&OsStr]| {
            let start = ["git", "-c", "core.splitIndex=false", "-C"].map(OsStr::new);
            let words = [&start[..], &[folder.as_os_str()], arguments].concat();
            let launch = Launch::new(words, SandboxPolicy::Unconfined)
                .with("GIT_INDEX_FILE", scratch.path().join("index"));
            let finished = process::run(&launch, Bounds::FOR_A_TOOL).context("cannot run git")?;
            let complaint = printed_text(&finished.stderr);
            ensure!(finished.ending == Ending::Exited(0), "{}", complaint.trim_end());
            Ok(printed_text(&finished.stdout).trim_end_matches('\n').to_owned())
        };
        let check_out = || -> Result<PathBuf> {
            let top =
                git(files::folder_of(source), &["rev-parse", "--show-toplevel"].map(OsStr::new))?;
            let top = Path::new(&top);
            git(top, &["read-tree", "--end-of-options", name].map(OsStr::new))?;
            let prefix = scratch.path().join("tree").join("");
            let all = ["checkout-index", "--all", "--prefix"].map(OsStr::new);
            git(top, &[&all[..], &[prefix.as_os_str()]].concat())?;
            Ok(top.canonicalize()?)
        };
        let work_tree = check_out()
            .with_context(|| format!("cannot get {} at the revision {name}", source.display()))?;
        Ok(Self { name: name.to_owned(), work_tree, scratch })
    }

    /// Returns the name that reports give to `source` at a revision.
    pub fn name_of(source: &Path, revision: &str) -> String {
        format!("{} at {revision}", source.display())
    }

    /// Builds `source` as it was. The result can be edited for as long as `self` lasts.
    pub fn build(&self, source: &Path, settings: &Settings) -> Result<Subject<'static>> {
        let language = Language::of(source).context("--baseline git:REV needs a source file")?;
        let old_source = self.old_path(source).filter(|old| old.is_file()).with_context(|| {
            format!("{} is not in the revision {}", source.display(), self.name)
        })?;
        let flags = settings.flags.iter().map(|flag| self.old_flag(flag)).collect();
        let settings = Settings { flags, ..settings.clone() };
        let name = Self::name_of(source, &self.name).into();
        let project = Project { name, ..Project::of_file(&old_source, language, &settings)? };
        Source::Project(&Arc::new(project)).build(&settings)
    }

    /// Returns the copy of a file or folder of the work tree, if the revision has one.
    fn old_path(&self, path: &Path) -> Option<PathBuf> {
        let real = path.canonicalize().ok()?;
        let old = self.scratch.path().join("tree").join(real.strip_prefix(&self.work_tree).ok()?);
        old.exists().then_some(old)
    }

    /// Makes a flag that names a path of the work tree name its copy.
    fn old_flag(&self, flag: &str) -> String {
        let with_old_path = |start: &&str| {
            let old = self.old_path(flag.strip_prefix(start)?.as_ref())?;
            Some(format!("{start}{}", old.display()))
        };
        PATH_FLAGS.iter().find_map(with_old_path).unwrap_or_else(|| flag.to_owned())
    }
}
