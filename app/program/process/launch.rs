//! Describes a process to start. This is the only place that makes a `Command`, and it takes a policy.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io, iter};

use anyhow::Result;

use super::sandbox::{self, SandboxPolicy};

pub struct Launch {
    /// The executable, and then its arguments.
    words: Vec<OsString>,
    pub(super) policy: SandboxPolicy,
    variables: Vec<(&'static str, OsString)>,
    folder: Option<PathBuf>,
    stdin: Option<File>,
}

impl Launch {
    /// By default it runs in the current folder, with no input.
    pub fn new(
        words: impl IntoIterator<Item = impl Into<OsString>>,
        policy: SandboxPolicy,
    ) -> Self {
        let words = words.into_iter().map(Into::into).collect();
        Self { words, policy, variables: Vec::new(), folder: None, stdin: None }
    }

    pub fn in_folder(self, folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()), ..self }
    }

    pub fn reading(self, stdin: File) -> Self {
        Self { stdin: Some(stdin), ..self }
    }

    pub fn with(mut self, variable: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((variable, value.into()));
        self
    }

    /// Adds `folder` to the start of a variable such as PATH.
    pub fn with_first(self, variable: &'static str, folder: &Path) -> Result<Self> {
        let set_here = self.variables.iter().rfind(|(name, _)| *name == variable);
        let others = set_here.map(|(_, value)| value.clone()).or_else(|| env::var_os(variable));
        let all = iter::once(folder.to_owned()).chain(others.iter().flat_map(env::split_paths));
        let value = env::join_paths(all)?;
        Ok(self.with(variable, value))
    }

    pub(super) fn command(&self) -> io::Result<Command> {
        let words = match &self.policy {
            SandboxPolicy::Unconfined => self.words.clone(),
            SandboxPolicy::Confined(access) => sandbox::words_to_start(&self.words, access)?,
        };
        let mut command = Command::new(&words[0]);
        if let SandboxPolicy::Confined(access) = &self.policy {
            command.env_clear().envs(access.environment());
        }
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        let stdin = self.stdin.as_ref().map(File::try_clone).transpose()?;
        command.args(&words[1..]).envs(self.variables.iter().cloned());
        command.stdin(stdin.map_or_else(Stdio::null, Stdio::from));
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        Ok(command)
    }
}
