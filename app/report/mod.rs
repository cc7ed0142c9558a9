//! Everything that a person or another program reads, with one file for each format. `Reporter`
//! writes the report of a run in the formats that the user asked for.

pub mod diagnosis;
pub mod explain;
mod finding;
pub mod fix;
pub mod json;
mod junit;
pub mod markup;
pub mod meter;
pub mod summary;
pub mod svg;
pub mod terminal;
mod text;
pub mod view;

pub use fix::FixView;
pub use view::{ReportView, Section, as_argument};

use std::path::Path;

use anyhow::{Result, bail, ensure};
use tempter::internal::support::files::AtomicFile;
use tempter::internal::support::interrupt;
use tempter::internal::support::message::message;

/// The exit statuses. Scripts rely on them, so they must not change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Clean = 0,
    Found = 1,
    Failed = 2,
    Interrupted = 130,
}

impl Exit {
    pub fn found_if(found: bool) -> Self {
        if found { Self::Found } else { Self::Clean }
    }
}

pub struct Reporter {
    json: bool,
    junit: Option<AtomicFile>,
    /// This holds the result of printing the report, once it is printed.
    printed: Option<Result<()>>,
}

impl Reporter {
    /// Call this before the run, so that a file that cannot be written is reported at once.
    pub fn new(json: bool, junit: Option<&Path>) -> Result<Self> {
        let junit = junit.map(|path| markup::create(path, junit::SIGNATURE));
        Ok(Self { json, junit: junit.transpose()?, printed: None })
    }

    /// Prints the report early, so that nobody has to wait for the search for a patch.
    pub fn print_so_far(&mut self, view: &ReportView) {
        if !self.json && self.printed.is_none() {
            self.printed = Some(terminal::print(&text::render(view, interrupt::is_requested())));
        }
    }

    pub fn finish(mut self, view: &ReportView) -> Result<Exit> {
        self.print_so_far(view);
        let is_interrupted = interrupt::is_requested();
        let rest = if self.json { json::render(view, is_interrupted) } else { text::fix(view) };
        // The file is written even if standard output is gone.
        let printed = self.printed.unwrap_or(Ok(())).and_then(|()| terminal::print(&rest));
        if let Some(file) = self.junit {
            file.finish(&junit::render(view, is_interrupted)?)?;
        }
        printed?;
        let report = &view.report;
        if report.copies_interfere {
            terminal::note(message!("copies-interfere", program = view.subjects.concat()));
        }
        for warning in &report.warnings {
            if let Some(error) = &warning.save_error {
                let kind = warning.kind.name();
                terminal::note(format!("the input for {kind} was not saved: {error}"));
            }
        }
        let unsaved: Vec<&str> =
            report.findings.iter().filter_map(|found| found.save_error.as_deref()).collect();
        ensure!(unsaved.is_empty(), unsaved.join("\n"));
        if let Some(shortfall) = report.shortfall().filter(|_| !is_interrupted) {
            bail!(shortfall);
        }
        let is_denied = view.denies_warnings && !report.warnings.is_empty();
        let section_fails = view.section.as_ref().is_some_and(|it| it.failure.is_some());
        Ok(Exit::found_if(is_denied || section_fails || !report.findings.is_empty()))
    }
}
