use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Result, ensure};
use clap::builder::RangedU64ValueParser;

use crate::cli::exit::Exit;
use crate::cli::options::SeedOption;
use crate::cli::output::grade as grade_output;
use crate::cli::output::meter::Meter;
use crate::cli::output::terminal::{self, GOOD};
use crate::cli::subject::ProgramOptions;
use crate::cli::{input, signals};
use crate::findings::Recorder;
use crate::generate::Seed;
use crate::judge::{self, DataSet, Destination, Format, Level};
use crate::maze::{JUDGE_SIDE, MAX_SIDE};
use crate::modes::{self, Scope};
use crate::shrink::ShrinkOptions;
use crate::solve::Oracles;
use crate::subject::{Subject, Verdict};
use crate::support::interrupt;
use crate::support::text::printable;

/// A count and not a time, so that every machine tries the same mazes. What a program then fails
/// on can still differ, as it may time out or read memory that it never set.
const MAZES_AGAINST_A_PROGRAM: u64 = 10_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter pack data.zip
  tempter pack bone --format icpc --level hard --against wrong.cpp")]
pub struct Args {
    /// A zip if it ends in .zip, an XML file for fps, and otherwise a folder
    out: PathBuf,
    /// The judge's format
    #[arg(long, value_name = "F", default_value = "flat")]
    format: Format,
    #[command(flatten)]
    seed: SeedOption,
    /// Which right solutions should pass
    #[arg(long, default_value = "fair")]
    level: Level,
    /// The longest side: 6 as on the judge, or 7
    #[arg(long, value_name = "N", default_value_t = JUDGE_SIDE)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(JUDGE_SIDE as u64..=MAX_SIDE as u64))]
    max_side: usize,
    /// Hunt for this program's failures and add them, which can differ between machines; may be
    /// repeated
    #[arg(long, value_name = "PROGRAM")]
    against: Vec<PathBuf>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    programs: ProgramOptions,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let destination = Destination::new(&self.out, self.format, self.force)?;
        input::keep_apart(Some(&self.out), self.against.iter().map(PathBuf::as_path))?;
        let seed = self.seed.announce()?;
        if let Some(name) = destination.bad_name() {
            terminal::note(format!(
                "checkers refuse a package called {name:?}; use only a-z and 0-9"
            ));
        }
        let _graceful = signals::graceful();
        let programs = self.programs.build_all(&self.against)?;

        let meter = Meter::busy("selecting cases");
        let (level, max_side, own_seed) = (self.level, self.max_side, seed.clone());
        let select = move || Ok(judge::select(&own_seed, level, max_side));
        let mut data = interrupt::abandon_if_interrupted(select)?;
        drop(meter);
        let mut unbroken: Vec<&Subject<'_>> = Vec::new();
        for program in &programs {
            if !add_failures(program, &seed, &mut data)? {
                unbroken.push(program);
            }
        }
        let stored = data.stored();
        let meter = Meter::counting(data.files.len() as u64, "files checked");
        let grade = judge::grade(&stored, self.max_side, Oracles::THOROUGH, &|| meter.advance(1))?;
        drop(meter);
        interrupt::check()?;
        ensure!(
            !grade.has_findings(),
            "the data failed its own check, which is a bug:\n{}",
            grade_output::text(&grade)
        );
        for program in unbroken {
            let runs = judge::grade_program(program, &grade, &|| {})?.files;
            let failed = runs
                .iter()
                .zip(1..)
                .find_map(|(run, number)| Some((run.as_ref()?.verdict?, number)));
            interrupt::check()?;
            tell(program, failed);
        }
        let leftovers = destination.write(&data)?;
        for (what, names) in [
            ("removed what was left of an earlier package", leftovers.removed),
            ("kept other test files, which a judge may take for part of the data", leftovers.kept),
        ] {
            if !names.is_empty() {
                terminal::note(format!("{what}: {}", names.join(", ")));
            }
        }
        let kind = if destination.is_folder() { "the folder " } else { "" };
        terminal::print(&format!(
            "{GOOD}Wrote{GOOD:#} {kind}{}\n{}",
            shown(&self.out),
            grade_output::text(&grade)
        ))?;
        Ok(Exit::Clean)
    }
}

fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}

fn tell(program: &Subject<'_>, failed: Option<(Verdict, usize)>) {
    terminal::note(match failed {
        Some((verdict, number)) => {
            format!("{} gets {} on file {number}", program.name(), verdict.code())
        }
        None => format!("no failure of {} was found", program.name()),
    });
}

/// Adds the program's failures to `data`, and returns whether there were any.
fn add_failures(program: &Subject<'_>, seed: &Seed, data: &mut DataSet) -> Result<bool> {
    let max_side = data.max_side;
    let scope =
        Scope { count: Some(MAZES_AGAINST_A_PROGRAM), ..Scope::new(seed.clone(), max_side) };
    let shrink = ShrinkOptions::new(max_side, Some(ShrinkOptions::RUNNER_TIME));
    let recorder = Recorder { folder: None, seed: None, shrink };
    let meter = Meter::counting(MAZES_AGAINST_A_PROGRAM, "mazes");
    let report = modes::diff(slice::from_ref(program), &scope, &recorder, &|totals| {
        meter.reach(totals.mazes())
    })?;
    drop(meter);
    interrupt::check()?;
    for finding in &report.findings {
        tell(program, Some((finding.failure.verdict, data.add("against", &finding.batch.cases))));
    }
    Ok(!report.findings.is_empty())
}
