//! `tempter pack`: makes data for an online judge.
//!
//! `select` chooses new files, or `extend` adds to old ones. The data is then graded, laid out by
//! `formats`, and written by `destination`.

mod data_set;
mod destination;
mod extend;
mod formats;
mod goal;
mod report;
mod select;
mod shape;
mod statement;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::RangedU64ValueParser;
use tempter::internal::generate::Seed;
use tempter::internal::maze::{JUDGE_SIDE, MAX_SIDE};
use tempter::internal::solve::Oracles;
use tempter::internal::subject::Subject;
use tempter::internal::support::message::message;
use tempter::internal::support::text::printable;
use tempter::internal::support::{files, interrupt};

use crate::commands::grade::class::{Submission, Submissions};
use crate::commands::grade::data::Grade;
use crate::commands::grade::scoring::{Combining, Scoring};
use crate::commands::grade::{self, report as grade_output};
use crate::data::StoredData;
use crate::flags::input;
use crate::flags::options::{self, SeedOption};
use crate::flags::subject::{self, ProgramOptions};
use crate::platform::signals;
use crate::program::{CompileError, Settings};
use crate::report::Exit;
use crate::report::meter::Meter;
use crate::report::terminal::{self, GOOD};
use data_set::{DataFile, DataSet, Purpose};
use destination::Destination;
use extend::Catch;
use formats::Format;
use select::{add_missing, select, select_fewest};
use shape::{Group, Level, Shape, Subtask};

/// No judge takes this many files.
const MAX_FILES: u64 = 500;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter pack data.zip
  tempter pack data.zip --files 10 --cases 50
  tempter pack bone --format dmoj --subtask 30:side=4 --subtask 70:fair
  tempter pack new.zip --from old.zip --against class/
  tempter pack data.zip --mutants solver.cpp")]
pub struct Args {
    /// A zip if it ends in .zip, an XML file for fps, and otherwise a folder
    out: PathBuf,
    /// The judge's format [default: flat; that of --from if it is a corpus or has subtasks]
    #[arg(long, value_name = "F")]
    format: Option<Format>,
    #[command(flatten)]
    seed: SeedOption,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    shape: ShapeOptions,
    #[command(flatten)]
    extending: ExtendOptions,
    #[command(flatten)]
    programs: ProgramOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The shape of the data")]
struct ShapeOptions {
    /// Which correct solutions should pass
    #[arg(long, default_value = "fair", conflicts_with = "subtask")]
    level: Level,
    /// The longest side; the judge's is 6
    #[arg(long, value_name = "N", default_value_t = JUDGE_SIDE, value_parser = options::side(), hide_short_help = true)]
    max_side: usize,
    /// The number of test files; with --from, the most
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_FILES))]
    files: Option<usize>,
    /// The most cases in a file
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    cases: Option<usize>,
    /// A scored group, where SPEC is side=N, fair or hard; may be repeated
    #[arg(long, value_name = "POINTS:SPEC", hide_short_help = true)]
    subtask: Vec<Subtask>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Extending data")]
struct ExtendOptions {
    /// Keep the files and the subtasks of DATA, and add only what they lack
    #[arg(long, value_name = "DATA")]
    from: Option<PathBuf>,
    /// A program, or a class in a folder or a zip. Each that would pass is tested further, and its failures are
    /// added; may be repeated
    #[arg(long, value_name = "PATH")]
    against: Vec<PathBuf>,
    /// A correct solution's source. Cases are added until each wrong mutant of it is caught
    #[arg(long, value_name = "SOURCE", hide_short_help = true)]
    mutants: Option<PathBuf>,
    /// Keep as little as gives the same catches and coverage
    #[arg(long, conflicts_with = "files", hide_short_help = true)]
    minimal: bool,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let ShapeOptions { level, max_side, files, cases, ref subtask } = self.shape;
        let mut groups = Group::of(subtask, level, max_side)?;
        self.refuse_to_overwrite_old_data()?;
        let stored = self.extending.from.as_deref().map(crate::data::load).transpose()?;
        let is_corpus = stored.as_ref().is_some_and(StoredData::is_corpus);
        let scoring = stored.as_ref().map(|stored| self.kept_scoring(stored)).unwrap_or_default();
        if let Some(stored) = stored.as_ref().filter(|_| !scoring.groups.is_empty()) {
            groups = extend::subtasks(&stored.files, &scoring, &groups[0])?;
        }
        let shape = Shape::new(groups, files, cases)?;
        let own_format = match scoring.source {
            Some((_, judge)) => judge.into(),
            None if is_corpus => Format::Corpus,
            None => Format::Flat,
        };
        let format = self.format.unwrap_or(own_format);
        let destination = Destination::new(&self.out, format, self.force)?;
        let given: Vec<PathBuf> =
            self.extending.against.iter().chain(&self.extending.mutants).cloned().collect();
        input::keep_apart(Some(&self.out), given.iter().map(PathBuf::as_path))?;
        let class = Submissions::find(&self.extending.against, None)?;
        let (against, unjudged): (Vec<&Submission>, Vec<&Submission>) =
            class.programs().partition(|one| one.is_a_program());
        self.programs.require_a_program(&given)?;
        let settings = self.programs.for_submissions(&self.extending.against)?;
        let seed = self.seed.announce()?;
        if let Some(name) = destination.bad_name() {
            terminal::note(message!("pack-bad-name", name = name));
        }

        if is_corpus && self.format.is_none() {
            terminal::note(message!("pack-as-corpus"));
        }

        let _graceful = signals::graceful();
        let mut unused = stored.as_ref().map(|data| data.unused.clone()).unwrap_or_default();
        unused.skipped.retain(|name| !scoring.is_read_from(name));
        unused.skipped.extend_from_slice(&class.skipped);
        unused.skipped.extend(unjudged.iter().map(|one| one.path.display().to_string()));
        let source = self.extending.mutants.as_deref();
        let solver = source.map(|source| self.programs.build(source)).transpose()?;
        let original =
            solver.as_ref().map(subject::editable).transpose().map_err(anyhow::Error::msg)?;
        let mut data = self.select(&seed, shape, stored.map(|stored| (stored, scoring)), format)?;
        let (programs, catches) = self.add_against(&against, &settings, &seed, &mut data)?;
        let is_cut = self.extending.minimal && self.extending.from.is_some();
        let dropped = if is_cut { extend::drop_needless_files(&mut data) } else { Vec::new() };
        let mut mutants = String::new();
        if let Some(original) = original {
            let meter = Meter::open_ended(&message!("meter-mutants-tested").to_string()).logged();
            let catches =
                extend::add_for_mutants(&original, &programs, &seed, &mut data, &|done| {
                    meter.reach(done)
                })?;
            mutants = report::mutants(original.subject.name(), &catches);
        }
        let grade = Grade { unused, ..check(&data)? };
        self.write(&destination, &data)?;
        let parts = [
            self.headline(&destination, &grade),
            grade_output::text(&grade),
            report::contents(&data, &dropped),
            report::catches(&data, &against, &catches),
            mutants,
        ];
        terminal::print(&parts.concat())?;
        for caveat in format.caveats(&data, destination.is_zip()) {
            terminal::note(caveat);
        }
        if max_side < MAX_SIDE && format != Format::Corpus {
            grade_output::note_side_seven(&grade);
        }
        Ok(Exit::Clean)
    }

    /// Refuses to write over the `--from` data. Files are numbered afresh, so that would mix old and new.
    /// Links are resolved, as one in either folder can lead into the other.
    fn refuse_to_overwrite_old_data(&self) -> Result<()> {
        let Some(old) = &self.extending.from else { return Ok(()) };
        let real_paths = |root: &Path| -> Result<Vec<PathBuf>> {
            let below = if root.is_dir() { files::below(root)? } else { Vec::new() };
            let folders = below.iter().map(|file| files::folder_of(file));
            let paths = [root].into_iter().chain(folders).chain(below.iter().map(PathBuf::as_path));
            Ok(paths.filter_map(|path| path.canonicalize().ok()).collect())
        };
        let written: HashSet<PathBuf> = real_paths(&self.out)?.into_iter().collect();
        let is_written = |path: &PathBuf| path.ancestors().any(|path| written.contains(path));
        let overlaps = real_paths(old)?.iter().any(is_written);
        ensure!(!overlaps, message!("pack-over-old-data", file = &self.out));
        Ok(())
    }

    /// Reads the subtasks of the old data. It returns none if there is only one, or the user gave others.
    fn kept_scoring(&self, stored: &StoredData) -> Scoring {
        if !self.shape.subtask.is_empty() {
            return Scoring::default();
        }
        let scoring = grade::judge_config::read_scoring(stored).unwrap_or_else(|error| {
            terminal::note(message!("pack-subtasks-lost", error = format!("{error:#}")));
            Scoring::default()
        });
        let Some((config, judge)) = &scoring.source else { return scoring };
        // Another judge may read a 0, or a total other than 100, in its own way.
        let is_portable = scoring.is_usual() || self.format.is_none_or(|it| it == (*judge).into());
        if scoring.groups.len() < 2 || !is_portable {
            terminal::note(message!("pack-points-lost", file = &**config));
            return Scoring::default();
        }
        for (index, group) in scoring.groups.iter().enumerate() {
            let is_all_or_nothing = group.combining == Combining::Min || group.tests.len() == 1;
            if !is_all_or_nothing || !group.needs.is_empty() || group.points().fract() != 0.0 {
                terminal::note(message!("pack-subtask-simplified", number = index + 1));
            }
        }
        scoring
    }

    fn select(
        &self,
        seed: &Seed,
        shape: Shape,
        stored: Option<(StoredData, Scoring)>,
        format: Format,
    ) -> Result<DataSet> {
        let _meter = Meter::busy(&message!("meter-selecting").to_string());
        let (seed, is_minimal) = (seed.clone(), self.extending.minimal);
        interrupt::abandon_if_interrupted(move || match stored {
            Some((stored, scoring)) => {
                let mut data = extend::keep(stored.files, &scoring, shape, format)?;
                // A subtask must not be left with no file.
                if !is_minimal || data.shape.has_subtasks() {
                    add_missing(&seed, &mut data);
                }
                data.check_groups().map(|()| data)
            }
            None if is_minimal => Ok(select_fewest(&seed, shape)),
            None => Ok(select(&seed, shape)),
        })
    }

    fn add_against(
        &self,
        against: &[&Submission],
        settings: &Settings,
        seed: &Seed,
        data: &mut DataSet,
    ) -> Result<(Vec<Option<Subject<'static>>>, Vec<Catch>)> {
        let (mut programs, mut catches) = (Vec::new(), Vec::new());
        let meter = Meter::uneven(against.len(), &message!("meter-judged").to_string()).logged();
        for submission in against {
            programs.push(match submission.build(settings) {
                Err(error) if error.is::<CompileError>() && !submission.is_named() => None,
                built => Some(built?),
            });
            catches.push(extend::add_against(&programs, self.extending.minimal, seed, data)?);
            meter.reach(catches.len() as u64);
        }
        Ok((programs, catches))
    }

    fn write(&self, destination: &Destination, data: &DataSet) -> Result<()> {
        let leftovers = destination.write(data)?;
        if !leftovers.removed.is_empty() {
            terminal::note(message!("pack-removed", files = leftovers.removed.join(", ")));
        }
        if !leftovers.kept.is_empty() {
            terminal::note(message!("pack-others-kept", files = leftovers.kept.join(", ")));
        }
        Ok(())
    }

    fn headline(&self, destination: &Destination, grade: &Grade) -> String {
        let name = printable(&self.out.display().to_string());
        let wrote = if destination.is_folder() {
            message!("pack-wrote-folder", file = name)
        } else {
            message!("pack-wrote", file = name)
        };
        if grade.has_problems_or_survivors()
            || grade.lacks_parity_file()
            || !grade.unused.unpaired.is_empty()
        {
            return format!("{GOOD}{wrote}{GOOD:#}\n");
        }
        format!("{GOOD}{wrote}\n{}{GOOD:#}\n", message!("data-is-good"))
    }
}

/// Grades the new data as `grade` would, with exhaustive search behind every answer that it can finish.
fn check(data: &DataSet) -> Result<Grade> {
    let meter =
        Meter::counting(data.files.len() as u64, &message!("meter-files-checked").to_string());
    let done = || meter.advance(1);
    let (stored, max_side) = (data.stored(), data.max_side());
    let grade =
        grade::data::grade(&stored, Scoring::default(), max_side, Oracles::THOROUGH, &done)?;
    interrupt::check()?;
    // A corpus keeps its own files, even those that no judge would take.
    let mut files = data.files.iter().zip(&grade.files);
    ensure!(
        files.all(|(file, graded)| file.original.is_some() || graded.problems.is_empty()),
        "the data failed its own check, which is a bug:\n{}",
        grade_output::text(&grade)
    );
    Ok(grade)
}
