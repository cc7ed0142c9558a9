//! The `mutate` command, which measures test data against a solver's own source.
//!
//! Each mutant is the source with one small bug. The data should catch every mutant that is wrong.
//! One that passes the data is given generated mazes, so that a gap in the data comes with the input
//! that proves it, and a mutant that is in fact correct is not counted against the data.

mod files;
mod report;
mod run;

pub use run::{Fate, Mutant, Mutation, MutationPlan};

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::slice;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use tempter::internal::checks::Scope;
use tempter::internal::compare::FailedPart;
use tempter::internal::corpus::Store;
use tempter::internal::generate::{Seed, Span};
use tempter::internal::support::files::is_same_file;
use tempter::internal::support::interrupt;
use tempter::internal::support::text::counted;

use self::report::MutationView;
use self::run::Catcher;
use crate::flags::subject::{self, ProgramOptions, default_side};
use crate::flags::{input, options};
use crate::platform::signals;
use crate::program::Code;
use crate::report::meter::Meter;
use crate::report::{Exit, markup, terminal};
use crate::syntax::Place;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter mutate solver.c
  tempter mutate solver.c corpus --add
  tempter mutate my.cpp data.zip --lines 20..45 --shard 1/4 --report mutants.json")]
pub struct Args {
    /// A correct solution: C, C++, Java, Python or Rust source, with the headers or modules that it uses
    source: PathBuf,
    /// The input file, folder or zip to measure
    #[arg(default_value = "corpus")]
    data: PathBuf,
    /// Add cases that catch every missed mutant to DATA, which must be a folder
    #[arg(long)]
    add: bool,
    /// Change only these lines: a number, or a range such as 20..45. Those of a header are rules.h:20..45
    #[arg(long, value_name = "[FILE:]A..B")]
    lines: Option<LineRange>,
    /// For the generated mazes: a number or any text
    #[arg(long, default_value = "0", allow_negative_numbers = true, hide_short_help = true)]
    seed: Seed,
    #[command(flatten)]
    shard: options::ShardOption,
    /// The longest side [default: 6 for a whole program, or else 7]
    #[arg(long, value_name = "N", value_parser = options::side(), hide_short_help = true)]
    max_side: Option<usize>,
    #[command(flatten)]
    out: options::OutOption,
    #[command(flatten)]
    format: options::JsonOption,
    /// Also write FILE in Stryker's format, for its viewer
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    report: Option<PathBuf>,
    #[command(flatten)]
    programs: ProgramOptions,
}

/// Some lines of the source, or of another of the program's files.
#[derive(Clone)]
struct LineRange {
    file: Option<PathBuf>,
    lines: Span,
}

impl FromStr for LineRange {
    type Err = <Span as FromStr>::Err;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (file, lines) =
            text.rsplit_once(':').map_or((None, text), |(file, lines)| (Some(file), lines));
        Ok(Self { file: file.map(PathBuf::from), lines: lines.parse()? })
    }
}

impl LineRange {
    fn places(&self, code: &Code) -> Result<RangeInclusive<Place>> {
        let mut names = code.files.iter().map(|file| Path::new(&file.name));
        let file = self.file.as_ref().map_or(Ok(0), |wanted| {
            let index = names.position(|name| name.ends_with(wanted) || is_same_file(name, wanted));
            index.with_context(|| {
                format!("{} does not use {}", code.files[0].name, wanted.display())
            })
        })?;
        Ok(Place { file, line: self.lines.low }..=Place { file, line: self.lines.high })
    }
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let data = self.data.display();
        ensure!(
            self.data.exists() || self.data == *"-",
            "there is no {data}. Give the cases to measure as the second argument, or start a \
             folder of them with `tempter promote` or `tempter gen`"
        );
        ensure!(!self.add || self.data.is_dir(), "--add needs a folder, and {data} is not one");
        input::keep_all_apart(self.report.iter().chain([&self.out.out]))?;
        let _graceful = signals::graceful();
        let create = |path| markup::create(path, report::SIGNATURE);
        let report = self.report.as_deref().map(create).transpose()?;
        let mut view = MutationView::new(&self.source, &self.data, &self.seed);
        view.sandbox = self.programs.confines(Some(&self.source));
        // What was found is reported even if it cannot be saved.
        let ended = interrupt::ignore_if_interrupted(self.mutate(&mut view));
        if view.mutants.is_empty() && ended.is_err() {
            return ended.map(|_| Exit::Failed);
        }
        view.is_interrupted = interrupt::is_requested();
        let printed = terminal::print(&if self.format.json { view.json() } else { view.text() });
        if let Some(file) = report.filter(|_| !view.mutants.is_empty()) {
            file.finish(view.stryker().as_bytes())?;
        }
        printed.and(ended)?;
        let is_tested = |mutant: &Mutant| {
            mutant.fate.as_ref().is_some_and(|fate| !matches!(fate, Fate::Unviable))
        };
        ensure!(
            view.mutants.iter().any(is_tested) || interrupt::is_requested(),
            "no mutant was tested; is there code in --lines and in this --shard?"
        );
        Ok(Exit::found_if(view.mutants.iter().any(|mutant| mutant.failure().is_some())))
    }

    fn mutate(&self, view: &mut MutationView) -> Result<()> {
        let subject = self.programs.build(&self.source)?;
        let original = subject::editable(&subject).map_err(anyhow::Error::msg)?;
        let max_side = self.max_side.unwrap_or(default_side(slice::from_ref(&subject)));
        let scope = Scope { shard: self.shard.get(), ..Scope::new(self.seed.clone(), max_side) };
        let files = input::load_cases(&self.data, max_side)?;
        let places = self.lines.as_ref().map(|lines| lines.places(original.code)).transpose()?;
        let is_wanted = |place: Place| places.as_ref().is_none_or(|wanted| wanted.contains(&place));
        let plan = MutationPlan::new(&original, is_wanted, &scope);
        view.note_source(&original, is_wanted);
        if plan.mutants() == 0 {
            return Ok(());
        }

        let meter = Meter::busy(&format!("building {}", counted(plan.mutants(), "mutant")));
        let variants = plan.build(&original, scope.threads)?;
        let mutation = Mutation::new(&plan, &variants, 1, &scope)?;
        let data = mutation.data(&files)?;
        drop(meter);
        for name in &data.too_slow {
            terminal::note(format!("{name} is left out: the source itself is too slow for it"));
        }
        ensure!(data.count() > 0, "no file of {} can be used", self.data.display());

        let meter = Meter::counting(plan.mutants() as u64, "mutants").logged();
        view.note_results(&data, mutation.test(&data, &|done| meter.reach(done))?);
        drop(meter);
        let store = self.out.store(Some(&self.seed));
        for (mutant, input) in view.mutants.iter().zip(&mut view.inputs) {
            let save = |failed: &FailedPart| {
                store.save_input("mutant", subject.name(), &failed.batch, note(&[mutant]))
            };
            *input = mutant.failure().map(save).transpose()?;
        }
        if self.add {
            let corpus = Store { folder: self.data.clone(), ..store };
            for Catcher { batch, mutants } in mutation.catchers(&view.mutants)? {
                let caught: Vec<&Mutant> =
                    mutants.iter().map(|&index| &view.mutants[index]).collect();
                let path = corpus.save_input("mutant", subject.name(), &batch, note(&caught))?;
                view.added.push(path);
            }
        }
        Ok(())
    }
}

/// Returns the note for a stored case. There is at least one mutant.
fn note(mutants: &[&Mutant]) -> String {
    let others = match mutants.len() - 1 {
        0 => String::new(),
        others => format!(", and {}", counted(others, "other mutant")),
    };
    format!("catches {} {}{others}", mutants[0].line().english(), mutants[0].change().english())
}
