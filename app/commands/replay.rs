//! The `replay` command, which runs stored cases and checks their stored answers.

use std::path::PathBuf;

use anyhow::Result;
use tempter::internal::checks::Report;
use tempter::internal::corpus::entry::{self, Contents, Entry, Origin};
use tempter::internal::corpus::{FollowUp, WarningKind};
use tempter::internal::subject::BuiltIn;
use tempter::internal::support::interrupt;
use tempter::internal::support::message::message;
use tempter::internal::support::parallel::Threads;

use crate::flags::subject::{SubjectOptions, default_side};
use crate::flags::{input, options};
use crate::platform::signals;
use crate::program::Source;
use crate::report::meter::Meter;
use crate::report::{Exit, ReportView, terminal};
use crate::{campaign, diagnose};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter replay corpus
  tempter replay findings my.cpp --junit report.xml")]
pub struct Args {
    /// Input files, folders or zips, optionally followed by a PROGRAM [default: the built-in corpus]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// In folders, skip files with a longer side [default: 6 for a whole program, or else 7]
    #[arg(long, value_name = "N", value_parser = options::side(), hide_short_help = true)]
    max_side: Option<usize>,
    /// Exit 1 on a warning too
    #[arg(long, hide_short_help = true)]
    deny_warnings: bool,
    #[command(flatten)]
    report: options::ReportOptions,
    #[command(flatten)]
    subject: SubjectOptions,
}

impl Args {
    pub fn run(mut self) -> Result<Exit> {
        if self.paths.len() > 1
            && let Some(program) = self.paths.pop_if(|last| Source::is_program(last))
        {
            self.subject.set_program(program)?;
        }
        let mut entries: Vec<Entry> =
            if self.paths.is_empty() { entry::built_in() } else { Vec::new() };
        for path in &self.paths {
            input::refuse_source(path, "replay --program")?;
            let listing = crate::data::list(path)?;
            input::note_unused(&listing);
            entries.extend(listing.entries);
        }
        let _graceful = signals::graceful();
        let reporter = self.report.reporter()?;
        let (mut report, mut unreadable) = (Report::default(), 0);
        interrupt::ignore_if_interrupted(self.replay(&entries, &mut report, &mut unreadable))?;
        if unreadable == entries.len() {
            return Ok(Exit::Failed);
        }
        let view = self.subject.view("replay", report);
        let denies_warnings = self.deny_warnings;
        let exit =
            reporter.finish(&ReportView { denies_warnings, shows_all_findings: true, ..view })?;
        Ok(if unreadable > 0 { Exit::Failed } else { exit })
    }

    /// Says whether a file is run whatever its sides, because the user named it or it was saved for
    /// them.
    fn is_always_run(&self, entry: &Entry, contents: &Contents) -> bool {
        entry.origin == Origin::Named
            || self.subject.is_program()
                && WarningKind::of_cases(contents.warning.as_deref())
                    == Some(WarningKind::SideSeven)
    }

    fn replay(&self, entries: &[Entry], report: &mut Report, unreadable: &mut usize) -> Result<()> {
        let subjects = self.subject.subjects(BuiltIn::PATIENT)?;
        let max_side = self.max_side.unwrap_or(default_side(&subjects));
        let follow_up = FollowUp {
            diagnose: self.subject.is_program().then(|| diagnose::on_threads(Threads::All)),
            ..FollowUp::default()
        };
        let meter = Meter::counting(entries.len() as u64, "files");
        for entry in entries {
            let (name, owned) = (entry.name(), entry.clone());
            let loaded = interrupt::abandon_if_interrupted(move || owned.load());
            interrupt::check()?;
            match loaded {
                Ok(contents)
                    if !self.is_always_run(entry, &contents)
                        && contents.longest_side() > max_side =>
                {
                    let why = message!("side-above", side = max_side).to_string();
                    report.skip("reader", &name, why);
                }
                Ok(contents) => {
                    meter.pause(|| input::show_notes(&name, &contents.notes));
                    campaign::replay(&subjects, entry, &contents, &follow_up, report)?;
                }
                // One bad file must not hide what the others show.
                Err(error) => {
                    meter.pause(|| terminal::error(&error));
                    report.skip("reader", &name, "it cannot be read".to_owned());
                    *unreadable += 1;
                }
            }
            meter.advance(1);
        }
        Ok(())
    }
}
