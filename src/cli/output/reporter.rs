//! Hands a run's report to the user in the forms that they asked for.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::{finding, json, junit, summary, terminal};
use crate::check::{Finding, Report};
use crate::cli::subject::as_argument;
use crate::cli::{Exit, input};
use crate::generate::Seed;
use crate::solve::Solver;
use crate::subject::Subject;
use crate::support::files::AtomicFile;
use crate::support::interrupt;

#[derive(clap::Args)]
pub struct ReportOptions {
    /// Print one JSON object instead of the report
    #[arg(long)]
    json: bool,
    /// Also write a JUnit XML report to FILE
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

impl ReportOptions {
    pub fn without_junit(json: bool) -> Self {
        Self { json, junit: None }
    }
}

/// A report, and what is needed to present it.
pub struct ReportView<'a> {
    pub command: &'static str,
    pub seed: Option<&'a Seed>,
    pub subjects: Vec<&'a str>,
    pub report: &'a Report,
    pub denies_warnings: bool,
    replay_flags: Vec<String>,
}

impl ReportView<'_> {
    /// A shell command that shows `finding` again.
    pub fn replay_command(&self, finding: &Finding) -> Option<String> {
        let path = finding.path.as_ref()?;
        let mut words = vec!["tempter".to_owned(), "replay".to_owned()];
        // With no path, the built-in corpus is replayed.
        if path.exists() {
            words.push(as_argument(path));
        }
        if finding.subject.parse::<Solver>().is_ok() {
            words.extend(["--solver".to_owned(), finding.subject.clone()]);
        }
        words.extend_from_slice(&self.replay_flags);
        shlex::try_join(words.iter().map(String::as_str)).ok()
    }
}

pub struct Reporter {
    command: &'static str,
    seed: Option<Seed>,
    json: bool,
    junit: Option<AtomicFile>,
    denies_warnings: bool,
}

impl Reporter {
    /// Made before the run, so that a file that cannot be written is known at once.
    pub fn new(command: &'static str, options: &ReportOptions) -> Result<Self> {
        let create = |path: &Path| input::create_markup(path, junit::SIGNATURE);
        let junit = options.junit.as_deref().map(create).transpose()?;
        Ok(Self { command, seed: None, json: options.json, junit, denies_warnings: false })
    }

    pub fn with_seed(self, seed: &Seed) -> Self {
        Self { seed: Some(seed.clone()), ..self }
    }

    pub fn denying_warnings(self, denies_warnings: bool) -> Self {
        Self { denies_warnings, ..self }
    }

    pub fn finish(
        self,
        report: &Report,
        subjects: &[Subject<'_>],
        replay_flags: Vec<String>,
    ) -> Result<Exit> {
        let subjects = subjects.iter().map(Subject::name).collect();
        let view = ReportView {
            command: self.command,
            seed: self.seed.as_ref(),
            subjects,
            report,
            denies_warnings: self.denies_warnings,
            replay_flags,
        };
        let warnings = || {
            report
                .warnings
                .iter()
                .map(|warning| format!("\n{}", finding::warning(warning)))
                .collect::<String>()
        };
        let text = if self.json {
            json::render(&view)
        } else if report.findings.is_empty() {
            summary::render(&view) + &warnings()
        } else {
            finding::render_all(&view) + &warnings()
        };
        let printed = terminal::print(&text);
        if let Some(file) = self.junit {
            file.finish(&junit::render(&view)?)?;
        }
        printed?;
        let is_idle = report.totals.cases == 0
            && (report.totals.over_budget > 0 || !report.items.is_empty())
            && report.findings.is_empty();
        ensure!(
            !is_idle || interrupt::is_requested(),
            "every case was over budget or skipped, so nothing was checked"
        );
        let is_denied = self.denies_warnings && !report.warnings.is_empty();
        Ok(Exit::found_if(is_denied || !report.findings.is_empty()))
    }
}
