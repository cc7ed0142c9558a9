//! The flags that say what to test.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempter::internal::checks::{FileLines, Report};
use tempter::internal::maze::{JUDGE_SIDE, MAX_SIDE};
use tempter::internal::solve::Budget;
use tempter::internal::subject::{BuiltIn, Subject};
use tempter::internal::support::message::{Message, message};
use tempter::internal::support::text::ranges;

use super::options;
use crate::platform::shell;
use crate::program::{Confinement, Revision, Settings, Source, process};
use crate::report::meter::Meter;
use crate::report::{ReportView, as_argument, terminal};
use crate::syntax::Language;
use crate::variants::Original;

/// A tebibyte, which keeps sums of bytes far from overflowing.
pub const MAX_MEMORY_MIB: u64 = 1 << 20;

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "What to test")]
pub struct SubjectOptions {
    /// A program's source, an executable, or a tempter_solve in C, C++ or Rust
    #[arg(long, value_name = "FILE", group = "subject")]
    pub program: Option<PathBuf>,
    /// A built-in solver. Where no subject is needed, the default is both pruned and fast
    #[arg(long, value_name = "NAME", group = "subject", value_parser = options::solver())]
    solver: Option<BuiltIn>,
    /// Search nodes that a built-in solver may spend on one case
    #[arg(long, value_name = "NODES", hide_short_help = true)]
    budget: Option<u64>,
    /// A command that reads cases and prints answers
    #[arg(last = true, group = "subject")]
    command: Vec<OsString>,
    #[command(flatten)]
    settings: ProgramOptions,
}

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Building and running programs")]
pub struct ProgramOptions {
    /// CPU time for one file [default: 1; Java 2; Python 10]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    pub time_limit: Option<Duration>,
    /// Memory for one file [default: 32; Java 64]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u64).range(1..=MAX_MEMORY_MIB), hide_short_help = true)]
    pub memory_limit: Option<u64>,
    /// More compiler flags, such as "-O0 -std=c++11"
    #[arg(long, allow_hyphen_values = true)]
    flags: Vec<String>,
    /// Build C or C++ with the address and undefined-behaviour sanitizers
    #[arg(long, hide_short_help = true)]
    pub sanitize: bool,
    /// Build and run programs with your own rights, outside the sandbox
    #[arg(long, hide_short_help = true)]
    no_sandbox: bool,
}

/// A counterexample beyond the statement's limits is of no use to someone submitting a program.
pub fn default_side(subjects: &[Subject<'_>]) -> usize {
    if subjects.iter().any(Subject::is_whole_program) { JUDGE_SIDE } else { MAX_SIDE }
}

/// Returns the source of `subject`, for a command that edits it.
pub fn editable<'a>(subject: &'a Subject<'a>) -> Result<Original<'a>, Message> {
    let original = Original::of(subject)?;
    for FileLines { file, lines } in original.code.by_file(original.syntax.unparsed_lines()) {
        terminal::note(message!("note-unparsed", file = file, lines = ranges(&lines)));
    }
    Ok(original)
}

fn built_in_named(name: &Path) -> Option<BuiltIn> {
    name.to_str().filter(|_| !name.is_file())?.parse().ok()
}

impl SubjectOptions {
    pub fn of_program(path: PathBuf, settings: ProgramOptions) -> Self {
        Self { program: Some(path), settings, ..Self::default() }
    }

    pub fn set_program(&mut self, path: PathBuf) -> Result<()> {
        ensure!(
            !self.is_given(),
            "{} is a program, and a subject is already given",
            path.display()
        );
        self.program = Some(path);
        Ok(())
    }

    /// Takes a program, or the name of a built-in solver if there is no such file.
    pub fn set(&mut self, name: PathBuf) -> Result<()> {
        ensure!(!self.is_given(), "{} is a second subject", name.display());
        self.solver = built_in_named(&name);
        self.program = self.solver.is_none().then_some(name);
        Ok(())
    }

    /// Returns the options for the subject called `name`, with those of these flags that apply to
    /// it.
    pub fn for_another(&self, name: PathBuf) -> Self {
        match built_in_named(&name) {
            Some(solver) => Self { solver: Some(solver), budget: self.budget, ..Self::default() },
            None => Self::of_program(name, self.settings.clone()),
        }
    }

    /// Checks out the program's source as it was at a git revision, and builds it.
    pub fn at_revision(&self, name: &str) -> Result<(Revision, Subject<'static>)> {
        let source = self.program.as_ref().context("--baseline git:REV needs a source file")?;
        let revision = Revision::of(source, name)?;
        let _meter = Meter::busy(&message!("compiling").to_string());
        let subject = revision.build(source, &self.settings.settings()?)?;
        Ok((revision, subject))
    }

    pub fn program_settings(&self) -> Result<Settings> {
        self.settings.settings()
    }

    pub fn is_given(&self) -> bool {
        self.is_program() || self.solver.is_some()
    }

    pub fn is_program(&self) -> bool {
        self.source().is_some()
    }

    pub fn subjects(&self, default_budget: Budget) -> Result<Vec<Subject<'static>>> {
        if !self.is_program() {
            self.settings.require_a_program(&[])?;
            let budget = self.budget.map_or(default_budget, Budget);
            return Ok(self.solvers().into_iter().map(|solver| solver.subject(budget)).collect());
        }
        ensure!(
            self.budget.is_none(),
            "--budget is for built-in solvers; a program has --time-limit"
        );
        let program = match &self.program {
            Some(path) => self.settings.build(path)?,
            None => Source::Command(&self.command).build(&self.settings.settings()?)?,
        };
        Ok(vec![program])
    }

    fn solvers(&self) -> Vec<BuiltIn> {
        BuiltIn::or_defaults(self.solver)
    }

    /// Returns the program, if the subject is one.
    fn source(&self) -> Option<Source<'_>> {
        let command = (!self.command.is_empty()).then_some(Source::Command(&self.command));
        self.program.as_deref().map(Source::File).or(command)
    }

    pub fn names(&self) -> Vec<String> {
        match self.source() {
            Some(source) => vec![source.name()],
            None => self.solvers().into_iter().map(|solver| solver.name().to_owned()).collect(),
        }
    }

    /// Says whether the subject's runs are confined, or returns `None` for a built-in solver.
    pub fn sandbox(&self) -> Option<bool> {
        self.is_program().then(|| self.settings.confines(self.program.as_deref()))
    }

    /// Returns a view of `command`'s report on these subjects.
    pub fn view(&self, command: &'static str, report: Report) -> ReportView {
        ReportView {
            command,
            subjects: self.names(),
            is_program: self.is_program(),
            is_file: self.program.is_some(),
            sandbox: self.sandbox(),
            replay_flags: Some(self.replay_flags()),
            report,
            ..ReportView::default()
        }
    }

    /// The flags that run a finding the same way again, apart from `--solver`.
    pub fn replay_flags(&self) -> Vec<String> {
        let mut words = self.settings.words();
        words.extend(
            self.budget.into_iter().flat_map(|nodes| ["--budget".to_owned(), nodes.to_string()]),
        );
        words.extend(
            self.program.iter().flat_map(|path| ["--program".to_owned(), as_argument(path)]),
        );
        words.extend((!self.command.is_empty()).then(|| "--".to_owned()));
        words.extend(self.command.iter().map(|word| word.display().to_string()));
        words
    }
}

impl ProgramOptions {
    /// Refuses flags that have no program to apply to.
    pub fn require_a_program(&self, paths: &[PathBuf]) -> Result<()> {
        ensure!(
            !paths.is_empty() || self.words().is_empty(),
            message!("flags-need-a-program", flags = self.words().join(" "))
        );
        Ok(())
    }

    pub fn build(&self, path: &Path) -> Result<Subject<'static>> {
        let name = path.display().to_string();
        ensure!(
            path.exists() || name.parse::<BuiltIn>().is_err(),
            "{name} is a built-in solver; use --solver {name}"
        );
        let _meter = Meter::busy(&message!("compiling").to_string());
        Source::File(path).build(&self.settings()?)
    }

    pub fn settings(&self) -> Result<Settings> {
        let flags = shell::split(&self.flags.join(" "))
            .context("--flags has a quote that is not closed")?;
        Ok(Settings {
            flags,
            sanitize: self.sanitize,
            time: self.time_limit,
            memory_mib: self.memory_limit,
            confinement: self.confinement(),
            ..Settings::default()
        })
    }

    /// Returns the settings for other people's programs, which are never run unconfined by default.
    pub fn for_submissions(&self, paths: &[PathBuf]) -> Result<Settings> {
        let settings = self.settings()?;
        if self.no_sandbox || paths.is_empty() {
            return Ok(settings);
        }
        if let Some(cause) = process::why_no_sandbox() {
            bail!(message!("no-sandbox-here", cause = cause));
        }
        Ok(Settings { confinement: Confinement::Submission, ..settings })
    }

    /// Says whether the runs of the user's own program are confined. A command has no `file`.
    pub fn confines(&self, file: Option<&Path>) -> bool {
        self.confinement().covers_runs(file.and_then(Language::of).is_some())
    }

    fn confinement(&self) -> Confinement {
        if self.no_sandbox { Confinement::Off } else { Confinement::Own }
    }

    pub fn words(&self) -> Vec<String> {
        let time = self.time_limit.map(|time| ("--time-limit", time.as_secs_f64().to_string()));
        let memory = self.memory_limit.map(|mib| ("--memory-limit", mib.to_string()));
        let valued = time
            .into_iter()
            .chain(memory)
            .chain(self.flags.iter().map(|flags| ("--flags", flags.clone())));
        valued
            .flat_map(|(flag, value)| [flag.to_owned(), value])
            .chain(self.sanitize.then(|| "--sanitize".to_owned()))
            .chain(self.no_sandbox.then(|| "--no-sandbox".to_owned()))
            .collect()
    }
}
