//! The `bench` command. It measures what a subject costs on fixed cases, searches for the cases
//! that cost it most, and then times those.

mod fixed;
pub mod measurer;
mod report;
mod search;
mod speed;
mod timing;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempter::internal::checks::{Report, Scope};
use tempter::internal::compare::Batch;
use tempter::internal::generate::Seed;
use tempter::internal::maze::{Case, MAX_SIDE};
use tempter::internal::solve::Budget;
use tempter::internal::subject::Subject;
use tempter::internal::support::message::message;
use tempter::internal::support::{files, interrupt};

use self::fixed::seeded_cases;
use self::measurer::{Bench, CostUnit, Measurer};
use self::report::SpeedView;
use self::speed::{Gate, Speed};
use crate::flags::input;
use crate::flags::options::{self, FindingOptions};
use crate::flags::subject::{SubjectOptions, default_side};
use crate::platform::signals;
use crate::program::{FromSource, Recipe, Revision};
use crate::report::meter::Meter;
use crate::report::{Exit, ReportView, terminal};

/// About a second of `pruned`.
const DEFAULT_BUDGET: Budget = Budget(100_000_000);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter bench solver.c
  tempter bench solver.c corpus --baseline git:main --max-ratio 1.2 --time 0
  tempter bench target/release/solver --max-side 7 --time 60")]
pub struct Args {
    /// What to measure: source code, an executable, or the name of a built-in solver
    #[arg(value_name = "SUBJECT")]
    first: Option<PathBuf>,
    /// The fixed cases: an input file, a folder or a zip [default: a set made from the seed]
    data: Option<PathBuf>,
    /// An older subject to compare with, on the same cases. git:REV is the subject at that revision
    #[arg(long, value_name = "OLD")]
    baseline: Option<PathBuf>,
    /// Exit 1 if the fixed cases cost more than R times what they cost the baseline
    #[arg(long, value_name = "R", requires = "baseline", value_parser = ratio)]
    max_ratio: Option<f64>,
    /// How long to search for the slowest case; 0 measures only the fixed cases
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds_or_zero)]
    time: Duration,
    /// Measure CPU time, even where work can be counted
    #[arg(long = "seconds", hide_short_help = true)]
    measures_cpu_time: bool,
    /// For the fixed cases and the search: a number or any text
    #[arg(long, default_value = "0", allow_negative_numbers = true, hide_short_help = true)]
    seed: Seed,
    /// The longest side [default: 7, or 6 for a whole program unless DATA has a 7]
    #[arg(long, value_name = "N", value_parser = options::side(), hide_short_help = true)]
    max_side: Option<usize>,
    #[command(flatten)]
    out: options::OutOption,
    #[command(flatten)]
    report: options::ReportOptions,
    #[command(flatten)]
    subject: SubjectOptions,
}

fn ratio(text: &str) -> Result<f64, &'static str> {
    let ratio = text.parse::<f64>().ok().filter(|ratio| ratio.is_finite() && *ratio > 0.0);
    ratio.ok_or("expected a positive number, such as 1.2")
}

fn seconds_or_zero(text: &str) -> Result<Duration, &'static str> {
    if text.parse() == Ok(0.0) { Ok(Duration::ZERO) } else { options::seconds(text) }
}

/// What a run has found so far.
#[derive(Default)]
struct BenchResults {
    report: Report,
    speed: Option<Speed>,
    /// This is the index of the subject that failed, which is 1 for the baseline.
    failed: usize,
}

impl Args {
    pub fn run(mut self) -> Result<Exit> {
        if self.subject.is_given() && self.data.is_none() {
            self.data = self.first.take();
        } else {
            let first = self.first.take();
            self.subject.set(first.context("give the SUBJECT to measure, such as solver.c")?)?;
        }
        let mut all_options = vec![self.subject.clone()];
        let other = self.baseline.clone().filter(|_| self.revision().is_none());
        all_options.extend(other.map(|old| self.subject.for_another(old)));
        input::keep_all_apart(self.report.junit.iter().chain([&self.out.out]))?;

        let _graceful = signals::graceful();
        let reporter = self.report.reporter()?;
        let mut results = BenchResults::default();
        interrupt::ignore_if_interrupted(self.bench(&all_options, &mut results))?;
        let BenchResults { mut report, speed, failed } = results;
        if let Some(speed) = &speed {
            report.totals = speed.totals.clone();
            report.inconclusive_reason = match self.max_ratio.and_then(|max| speed.gate(max)) {
                Some(Gate::CutOff) => Some(message!("short-ratio-unknown")),
                Some(Gate::TooQuick) => Some(message!("short-too-quick")),
                _ => None,
            };
        }
        let mut names: Vec<String> = all_options.iter().flat_map(SubjectOptions::names).collect();
        names
            .extend(self.revision().map(|revision| Revision::name_of(names[0].as_ref(), revision)));
        let view = match all_options.get(failed) {
            Some(options) => options.view("bench", report),
            None => {
                let view = self.subject.view("bench", report);
                ReportView { subjects: names[1..].to_vec(), replay_flags: None, ..view }
            }
        };
        let mut speed = SpeedView::new(speed, names, self.data, self.max_ratio);
        // What was found is reported even if it cannot be saved.
        let saved = speed.save(&self.out.store(Some(&self.seed)));
        let sandbox = all_options.iter().filter_map(SubjectOptions::sandbox).min();
        let section = Some(speed.section(interrupt::is_requested()));
        let view = ReportView { seed: Some(self.seed), sandbox, section, ..view };
        reporter.finish(&view).and_then(|exit| saved.map(|()| exit))
    }

    /// Returns the REV of `--baseline git:REV`.
    fn revision(&self) -> Option<&str> {
        self.baseline.as_ref()?.to_str()?.strip_prefix("git:")
    }

    fn bench(&self, all_options: &[SubjectOptions], results: &mut BenchResults) -> Result<()> {
        let mut subjects: Vec<Subject<'static>> = Vec::new();
        for options in all_options {
            subjects.extend(options.subjects(DEFAULT_BUDGET)?);
        }
        let (_checkout, old) =
            self.revision().map(|it| self.subject.at_revision(it)).transpose()?.unzip();
        subjects.extend(old);
        note_shared_files(&subjects);
        let data = self.data.as_deref().map(|data| self.load(data)).transpose()?;
        let sides = data.iter().flatten().map(|file| Case::longest_side(&file.cases));
        let max_side = self.max_side.unwrap_or(sides.fold(default_side(&subjects), usize::max));
        let scope = Scope { time: Some(self.time), ..Scope::new(self.seed.clone(), max_side) };
        let files = data.map_or_else(|| seeded_cases(&scope).map(|file| vec![file]), Ok)?;
        let bench = {
            let _meter = Meter::busy(&message!("compiling").to_string());
            Bench::new(&subjects, !self.measures_cpu_time, self.max_ratio, &scope)?
        };
        let could_count = |subject: &Subject<'_>| Measurer::best_unit(subject) == CostUnit::Blocks;
        if bench.unit() == CostUnit::Seconds
            && !self.measures_cpu_time
            && subjects.iter().all(could_count)
        {
            terminal::note("the compiler cannot count basic blocks, so CPU time is measured");
        }

        let measured = measure(&bench, &files, subjects.len(), &mut results.speed);
        let Some((index, failed)) = bench.failure() else { return measured };
        (results.speed, results.failed) = (None, index);
        let (subject, seed) = (&subjects[index], Some(&self.seed));
        let follow_up = FindingOptions { prove: None, out: self.out.clone() }.follow_up(
            subject.is_program(),
            max_side,
            seed,
        );
        results.report.add_finding(follow_up.finding(subject, failed));
        Ok(())
    }

    fn load(&self, data: &Path) -> Result<Vec<Batch>> {
        let files = input::load_cases(data, self.max_side.unwrap_or(MAX_SIDE))?;
        let files: Vec<Batch> = files.into_iter().map(|(_, file)| file).collect();
        ensure!(
            files.iter().any(|file| !file.is_empty()),
            "{} has no case to measure",
            data.display()
        );
        Ok(files)
    }
}

/// A change to a file that both sides use would not show in their ratio.
fn note_shared_files(subjects: &[Subject<'_>]) {
    let recipes: Vec<&Recipe> = subjects.iter().filter_map(FromSource::recipe).collect();
    let [new, old] = recipes[..] else { return };
    for file in new.other_files() {
        if old.other_files().iter().any(|other| files::is_same_file(file, other)) {
            terminal::note(message!("note-shared-file", file = file));
        }
    }
}

fn measure(
    bench: &Bench<'_>,
    files: &[Batch],
    subjects: usize,
    speed: &mut Option<Speed>,
) -> Result<()> {
    let singles = bench.single_cases(files);
    let meter = Meter::counting((subjects * singles.len()) as u64, "cases").logged();
    let speed = speed.insert(bench.measure_fixed(files, &singles, &|done| meter.reach(done))?);
    drop(meter);
    let meter = Meter::open_ended("cases tried").logged();
    bench.find_worst(speed, &|done| meter.reach(done))?;
    bench.time_worst(speed)
}
