//! The `shrink` command, which makes a failing input smaller.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use tempter::internal::checks::{self, Report};
use tempter::internal::compare::{Batch, Policy};
use tempter::internal::corpus::FollowUp;
use tempter::internal::maze::{Case, MAX_SIDE};
use tempter::internal::shrink::ShrinkOptions;
use tempter::internal::solve::Oracles;
use tempter::internal::subject::{BuiltIn, Subject};
use tempter::internal::support::files::{self, MIB};
use tempter::internal::support::interrupt::{self, Deadline, SystemClock};
use tempter::internal::support::text::counted;

use crate::campaign;
use crate::flags::input::{self, Input};
use crate::flags::options;
use crate::flags::subject::{SubjectOptions, default_side};
use crate::platform::signals;
use crate::report::meter::Meter;
use crate::report::{Exit, Reporter, terminal};

const MAX_CASES: usize = 1_000_000;
/// This leaves room for that many cases of any size, however they are spaced.
const MAX_BYTES: u64 = 256 * MIB;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter shrink big.in my.cpp
  tempter shrink big.in --solver fault:interval")]
pub struct Args {
    /// An input that the subject fails on; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// A solution to test: C, C++, Java, Python or Rust source, or an executable. C and C++ may define
    /// tempter_solve in place of main
    #[arg(id = "solution", value_name = "PROGRAM", group = "subject")]
    program: Option<PathBuf>,
    /// Stop with the best so far after this long [default: 30 for each failure]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    findings: options::FindingOptions,
    #[command(flatten)]
    format: options::JsonOption,
    #[command(flatten)]
    subject: SubjectOptions,
}

impl Args {
    pub fn run(mut self) -> Result<Exit> {
        self.subject.program = self.subject.program.or(self.program.take());
        input::refuse_source(&self.file, "shrink FILE")?;
        let _graceful = signals::graceful();
        let reporter = Reporter::new(self.format.json, None)?;
        let report = interrupt::ignore_if_interrupted(self.shrink())?.unwrap_or_default();
        reporter.finish(&self.subject.view("shrink", report))
    }

    fn shrink(&self) -> Result<Report> {
        let (name, path) = (Input::new(&self.file).name, self.file.clone());
        let file = interrupt::abandon_if_interrupted(move || read(&Input::new(&path)))?;
        let subjects = self.subject.subjects(BuiltIn::PATIENT)?;
        let sides = file.within.iter().map(|case| case.maze.longer_side());
        let max_side = sides.fold(default_side(&subjects), usize::max);
        let mut follow_up = self.findings.follow_up(self.subject.is_program(), max_side, None);
        if let Some(options) = &mut follow_up.shrink {
            options.time = self.time.unwrap_or(ShrinkOptions::DEFAULT_TIME);
        }
        let deadline = Deadline::after(self.time.unwrap_or(Duration::MAX), &SystemClock);
        let deadline = deadline.later_by(interrupt::GRACE);
        let meter = Meter::busy("shrinking");
        let shrunk =
            interrupt::at_deadline(deadline, || self.shrink_file(&file, &subjects, &follow_up));
        drop(meter);
        let mut report = interrupt::ignore_if_interrupted(shrunk)?.unwrap_or_default();
        if !report.findings.is_empty() || interrupt::is_requested() {
            return Ok(report);
        }
        if deadline.has_passed() {
            report.is_unfinished = true;
            report.skip("reader", &name, "--time ran out before its end".to_owned());
        } else if !report.warnings.is_empty() {
            terminal::note(format!(
                "the layout of {name} fails and its cases do not, so it is not shrunk"
            ));
        } else if report.shortfall().is_none() && report.items.is_empty() {
            terminal::note(format!("nothing fails on {name}, so there is nothing to shrink"));
        }
        Ok(report)
    }

    fn shrink_file(
        &self,
        file: &UserFile,
        subjects: &[Subject<'_>],
        follow_up: &FollowUp,
    ) -> Result<Report> {
        let batch = Batch::new(&file.within, Oracles::QUICK)?;
        let mut report = checks::check_file(subjects, &batch, Policy::THOROUGH, follow_up)?;
        if let [program] = subjects
            && program.is_whole_program()
            && report.findings.is_empty()
            && report.totals.over_budget == 0
        {
            let whole = Batch::new(&file.all, Oracles::QUICK)?;
            match campaign::check_own_bytes(&whole, &file.bytes, &self.file, program, &mut report)?
            {
                Some(failed) if file.all == file.within => {
                    report.add_finding(follow_up.finding(program, failed));
                }
                Some(_) => report.skip(
                    "reader",
                    "the cases beyond the limits",
                    "it fails with them".to_owned(),
                ),
                None => {}
            }
        }
        Ok(report)
    }
}

struct UserFile {
    bytes: Vec<u8>,
    all: Vec<Case>,
    /// The cases that a finding may hold.
    within: Vec<Case>,
}

fn read(input: &Input<'_>) -> Result<UserFile> {
    const LIMITS: &str = "the limits (sides of 2 to 7, T of 1 to 49)";
    let bytes = files::read_up_to(MAX_BYTES, input.open()?, &input.name)?;
    let all = input.cases_in(&bytes[..], MAX_CASES, "shrink")?;
    let (within, beyond): (Vec<Case>, Vec<Case>) =
        all.iter().partition(|case| case.is_within_limits(MAX_SIDE));
    let name = &input.name;
    ensure!(!within.is_empty(), "{name} has no case within {LIMITS}, which a finding must keep to");
    if !beyond.is_empty() {
        let cases = counted(beyond.len(), "case");
        terminal::note(format!("{name}: left out {cases} beyond {LIMITS}"));
    }
    Ok(UserFile { bytes, all, within })
}
