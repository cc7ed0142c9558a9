//! The `census` command, which tests a subject on every maze of one size.

use std::env;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use tempter::internal::checks::{Census, CodeHashes, Position, Report};
use tempter::internal::solve::Budget;
use tempter::internal::subject::{Fingerprints, Subject};
use tempter::internal::support::parallel::Threads;
use tempter::internal::support::text::{counted, fingerprint, grouped, rough_time};
use tempter::internal::support::{files, interrupt};

use crate::flags::subject::SubjectOptions;
use crate::flags::{input, options};
use crate::platform::signals;
use crate::report::meter::Meter;
use crate::report::{Exit, Reporter, terminal};

const TIME_BETWEEN_SAVES: Duration = Duration::from_millis(500);
/// A census that is longer than this is worth splitting or saving.
const LONG_TIME: Duration = Duration::from_mins(10);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter census --rows 4 --cols 4
  tempter census solver.c --rows 5 --cols 5 --resume 5x5.json
  parallel tempter census --rows 5 --cols 5 --solver fast -j 1 --shard {}/64 ::: $(seq 64)")]
pub struct Args {
    /// A solution to test: a program's source, an executable, or a tempter_solve in C, C++ or Rust
    #[arg(id = "solution", value_name = "PROGRAM", group = "subject")]
    program: Option<PathBuf>,
    /// Rows of every maze
    #[arg(long, value_name = "R", value_parser = options::side())]
    rows: usize,
    /// Columns of every maze
    #[arg(long, value_name = "C", value_parser = options::side())]
    cols: usize,
    #[command(flatten)]
    shard: options::ShardOption,
    /// Keep the progress in FILE, and continue from it if it exists
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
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
        input::keep_all_apart(self.resume.iter().chain([&self.findings.out.out]))?;
        let _graceful = signals::graceful();
        let reporter = Reporter::new(self.format.json, None)?;
        let report = interrupt::ignore_if_interrupted(self.census())?.unwrap_or_default();
        reporter.finish(&self.subject.view("census", report))
    }

    fn census(&self) -> Result<Report> {
        let subjects = self.subject.subjects(Budget::UNLIMITED)?;
        let shard = self.shard.get();
        let mut census = Census::new(self.rows, self.cols, shard, &subjects);
        let checkpoint = match &self.resume {
            Some(path) => Some(census.resume(path, self.hashes(&subjects[0])?)?),
            None => None,
        };
        checkpoint.iter().flat_map(|file| &file.caveat).for_each(terminal::note);
        if let Some(Some(time)) = interrupt::ignore_if_interrupted(census.estimate())? {
            self.announce(&census, time);
        }
        let follow_up =
            self.findings.follow_up(self.subject.is_program(), self.rows.max(self.cols), None);
        let meter = Meter::counting(census.mazes(), "mazes").from(census.mazes_done()).logged();
        let save =
            |position: &Position| checkpoint.as_ref().map_or(Ok(()), |file| file.save(position));
        let (mut latest, mut saved_at) = (None, Instant::now());
        let report = census.run(&follow_up, &mut |position| {
            meter.reach(position.totals.mazes());
            latest = Some(position.clone());
            if saved_at.elapsed() >= TIME_BETWEEN_SAVES {
                saved_at = Instant::now();
                save(position)?;
            }
            Ok(())
        })?;
        drop(meter);
        if let Some(Err(error)) = latest.as_ref().map(save) {
            terminal::note(format!("the last progress was not saved: {error:#}"));
        }
        Ok(report)
    }

    fn hashes(&self, subject: &Subject<'_>) -> Result<CodeHashes> {
        let with_flags =
            |hash: u64| fingerprint(format!("{hash} {:?}", self.subject.replay_flags()).as_bytes());
        let program = subject.fingerprints()?;
        let Fingerprints { files, code } = match program {
            Some(fingerprints) => fingerprints,
            None => Fingerprints { files: files::fingerprint(&env::current_exe()?)?, code: 0 },
        };
        let is_built_in = program.is_none();
        Ok(CodeHashes {
            as_first_stored: with_flags(files),
            users_code: with_flags(code),
            is_built_in,
        })
    }

    fn announce(&self, census: &Census<'_>, time: Duration) {
        let left = counted(census.mazes() - census.mazes_done(), "maze");
        let threads = counted(Threads::All.count(), "thread");
        let done = match census.mazes_done() {
            0 => String::new(),
            done => format!("{} are done, and the other ", grouped(done)),
        };
        let is_long = time > LONG_TIME && self.resume.is_none();
        let advice =
            if is_long { "; --resume saves the progress, and --shard splits the work" } else { "" };
        terminal::note(format!("{done}{left} will take {} on {threads}{advice}", rough_time(time)));
    }
}
