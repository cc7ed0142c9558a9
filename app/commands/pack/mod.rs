//! `tempter pack`: makes data for an online judge.
//!
//! `select` chooses new files, or `extend` adds to old ones. `declared` fits them to the setter's
//! solutions. The data is then graded, laid out by `formats`, and written by `destination`.

mod data_set;
mod declared;
mod destination;
mod extend;
mod formats;
mod goal;
mod problem;
mod report;
mod select;
mod shape;
mod statement;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::RangedU64ValueParser;
use tempter::internal::checks::Report;
use tempter::internal::compare::FailedPart;
use tempter::internal::generate::Seed;
use tempter::internal::maze::{JUDGE_SIDE, MAX_SIDE};
use tempter::internal::solve::Oracles;
use tempter::internal::subject::Subject;
use tempter::internal::support::message::message;
use tempter::internal::support::text::printable;
use tempter::internal::support::{files, interrupt};

use crate::commands::grade::class::{Submission, Submissions};
use crate::commands::grade::data::Grade;
use crate::commands::grade::scoring::{Combining, FileLimits, ScoredGroup, Scoring, time_for};
use crate::commands::grade::{self, report as grade_output};
use crate::data::StoredData;
use crate::flags::input;
use crate::flags::options::{self, FindingOptions, OutOption, SeedOption};
use crate::flags::subject::{self, ProgramOptions, SubjectOptions};
use crate::platform::signals;
use crate::program::{CompileError, FromSource, Settings};
use crate::report::meter::Meter;
use crate::report::terminal::{self, BAD, GOOD};
use crate::report::{Exit, Reporter};
use data_set::{DataFile, DataSet, Purpose};
use declared::{Declaration, Declared, Table, Wrong};
use destination::Destination;
use extend::Catch;
use formats::Format;
use problem::Problem;
use select::{add_missing, select, select_fewest};
use shape::{Group, Level, Shape, Subtask};

/// No judge takes this many files.
const MAX_FILES: u64 = 500;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter pack data.zip
  tempter pack data.zip --files 10 --cases 50
  tempter pack bone --format dmoj --subtask 30:side=4 --subtask 70:fair
  tempter pack bone --format icpc --subtask 40:fair --subtask 60:hard --solution 100:a.cpp --solution 40:b.py
  tempter pack new.zip --from old.zip --against class/
  tempter pack data.zip --mutants solver.cpp")]
#[command(mut_arg("time_limit", |it| it.help("The problem's CPU time for one file [default: 1]")))]
#[command(mut_arg("memory_limit", |it| it.help("The problem's memory for one file [default: 256]")))]
pub struct Args {
    /// A zip if it ends in .zip, an XML file for fps, and otherwise a folder
    out: PathBuf,
    /// The judge's format [default: flat; that of --from if it is a corpus, or has subtasks, a title or limits of its own]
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
    setter: SetterOptions,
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
#[command(next_help_heading = "Your own problem")]
struct SetterOptions {
    /// A solution's source, and the points that it must earn; may be repeated
    #[arg(long, value_name = "POINTS:FILE")]
    solution: Vec<Declaration>,
    /// The problem's title
    #[arg(long, value_name = "TEXT", value_parser = problem::line_of_text, hide_short_help = true)]
    title: Option<String>,
    /// Who has set the problem
    #[arg(long, value_name = "TEXT", value_parser = problem::line_of_text, hide_short_help = true)]
    author: Option<String>,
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

/// What the flags and the old data ask for.
struct Plan {
    shape: Shape,
    problem: Problem,
    format: Format,
    /// The data of `--from`, with those of its groups that are kept.
    old: Option<(StoredData, Scoring)>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let plan = self.plan()?;
        let destination = Destination::new(&self.out, plan.format, self.force)?;
        let declared = self.setter.solution.iter().map(|it| &it.path);
        let given: Vec<PathBuf> = declared
            .chain(&self.extending.against)
            .chain(&self.extending.mutants)
            .cloned()
            .collect();
        input::keep_apart(Some(&self.out), given.iter().map(PathBuf::as_path))?;
        // The limits need no program, as they are the problem's.
        let mut others = self.programs.clone();
        (others.time_limit, others.memory_limit) = (None, None);
        others.require_a_program(&given)?;
        let class = Submissions::find(&self.extending.against, None)?;
        let settings = self.programs.for_submissions(&self.extending.against)?;
        let seed = self.seed.announce()?;
        if let Some(name) = destination.bad_name() {
            terminal::note(message!("pack-bad-name", name = name));
        }
        let _graceful = signals::graceful();
        let (own, groups) = (self.programs.settings()?, &plan.shape.groups);
        let build =
            |it: &Declaration| Declared::build(it, groups, &plan.problem, plan.format, &own);
        let solutions: Vec<Declared> =
            self.setter.solution.iter().map(build).collect::<Result<_>>()?;
        let max_side = groups.iter().map(|group| group.max_side).max().unwrap_or(MAX_SIDE);
        self.make(plan, &destination, (&class, &settings), &solutions, &seed).or_else(|error| {
            let Wrong { name, failed } = error.downcast()?;
            let solution = solutions.iter().map(Declared::subject).find(|it| it.name() == name);
            self.report_wrong(solution.context("no such solution")?, failed, max_side, &seed)
        })
    }

    fn plan(&self) -> Result<Plan> {
        let ShapeOptions { level, max_side, files, cases, ref subtask } = self.shape;
        let mut groups = Group::of(subtask, level, max_side)?;
        self.refuse_to_overwrite_old_data()?;
        let stored = self.extending.from.as_deref().map(crate::data::load).transpose()?;
        let scoring = stored.as_ref().map_or(Ok(Scoring::default()), grade::config::read_scoring);
        let scoring = scoring.unwrap_or_else(|error| {
            terminal::note(message!("pack-subtasks-lost", error = format!("{error:#}")));
            Scoring::default()
        });
        let SetterOptions { title, author, .. } = &self.setter;
        let ProgramOptions { time_limit, memory_limit, .. } = self.programs;
        let limits = FileLimits::new(
            time_limit.map(|it| it.as_secs_f64()),
            memory_limit.map(|it| it as f64),
        )?;
        let problem = Problem::new(title.clone(), author.clone(), limits, &scoring);
        if scoring.limits.values().any(|limits| *limits != scoring.loosest_limits()) {
            terminal::note(message!("pack-one-limit"));
        }

        let old_problem = Problem::new(None, None, FileLimits::default(), &scoring);
        let has_more_than_tests = old_problem.title.is_some() || old_problem.has_own_limits();
        if old_problem.title.is_some() && self.setter.solution.is_empty() {
            terminal::note(message!("pack-made-afresh"));
        }
        let keeps_groups = subtask.is_empty() && self.can_keep_groups(&scoring);
        let format = match (self.format, &scoring.source) {
            (Some(format), _) => format,
            (None, Some((_, judge))) if keeps_groups || has_more_than_tests => (*judge).into(),
            _ if stored.as_ref().is_some_and(StoredData::is_corpus) => {
                terminal::note(message!("pack-as-corpus"));
                Format::Corpus
            }
            _ => Format::Flat,
        };
        ensure!(
            format != Format::Uoj || problem.has_whole_seconds(),
            message!("uoj-whole-seconds")
        );
        if subtask.is_empty() {
            note_lost_points(&scoring, keeps_groups, format);
        }
        let scoring = if keeps_groups { scoring } else { Scoring::default() };
        if let Some(stored) = stored.as_ref().filter(|_| keeps_groups) {
            groups = extend::subtasks(&stored.files, &scoring, &groups[0])?;
        }
        let shape = Shape::new(groups, files, cases)?;
        let problem = Problem { is_all_or_nothing: format == Format::Domjudge, ..problem };
        Ok(Plan { shape, problem, format, old: stored.map(|stored| (stored, scoring)) })
    }

    /// Makes the data, and writes it if every declaration is met. `class` is that of `--against`, with its settings.
    fn make(
        &self,
        plan: Plan,
        destination: &Destination,
        (class, settings): (&Submissions, &Settings),
        solutions: &[Declared],
        seed: &Seed,
    ) -> Result<Exit> {
        let (against, unjudged): (Vec<&Submission>, Vec<&Submission>) =
            class.programs().partition(|one| one.is_a_program());
        let mut unused = plan.old.as_ref().map(|(data, _)| data.unused.clone()).unwrap_or_default();
        unused.skipped.extend_from_slice(&class.skipped);
        unused.skipped.extend(unjudged.iter().map(|one| one.path.display().to_string()));
        let source = self.extending.mutants.as_deref();
        let solver = source.map(|source| self.programs.build(source)).transpose()?;
        let original =
            solver.as_ref().map(subject::editable).transpose().map_err(anyhow::Error::msg)?;
        solutions.iter().try_for_each(|solution| solution.check(seed, &plan.shape.groups))?;

        let format = plan.format;
        let mut data = self.select(seed, plan)?;
        declared::cut_slow_files(solutions, seed, &mut data)?;
        let (programs, catches) = self.add_against(&against, settings, format, seed, &mut data)?;
        let is_cut = self.extending.minimal && self.extending.from.is_some();
        let dropped = if is_cut { extend::drop_needless_files(&mut data) } else { Vec::new() };
        let mut mutants = String::new();
        if let Some(original) = original {
            let meter = Meter::open_ended(&message!("meter-mutants-tested").to_string()).logged();
            let progress = &|done| meter.reach(done);
            let catches = extend::add_for_mutants(&original, &programs, seed, &mut data, progress)?;
            mutants = report::mutants(original.subject.name(), &catches);
        }
        declared::fail_the_weak(solutions, programs, seed, &mut data)?;
        let table = Table::measure(solutions, &data)?;
        let unmet = table.unmet(&data);
        if !unmet.is_empty() {
            terminal::print(&format!(
                "{BAD}{}{BAD:#}\n{unmet}{}",
                message!("pack-unmet"),
                table.text(&data)
            ))?;
            return Ok(Exit::Found);
        }
        data.problem.solutions = table.solutions();

        let grade = Grade { unused, ..check(&mut data)? };
        self.write(destination, &data)?;
        let parts = [
            self.headline(destination, &grade),
            grade_output::text(&grade),
            report::contents(&data, &dropped),
            report::catches(&data, &against, &catches),
            mutants,
            table.text(&data),
        ];
        terminal::print(&parts.concat())?;
        format.caveats(&data, destination.is_zip()).into_iter().for_each(terminal::note);
        if self.shape.max_side < MAX_SIDE && format != Format::Corpus {
            grade_output::note_side_seven(&grade);
        }
        Ok(Exit::Clean)
    }

    /// Reports a solution's failure as `diff` would.
    fn report_wrong(
        &self,
        solution: &Subject<'_>,
        failed: FailedPart,
        max_side: usize,
        seed: &Seed,
    ) -> Result<Exit> {
        let findings =
            FindingOptions { prove: None, out: OutOption { out: options::FINDINGS.into() } };
        let mut report = Report::default();
        report
            .add_finding(findings.follow_up(true, max_side, Some(seed)).finding(solution, failed));
        let options = SubjectOptions::of_program(solution.name().into(), self.programs.clone());
        terminal::note(message!("pack-solution-wrong", program = solution.name()));
        Reporter::new(false, None)?.finish(&options.view("pack", report))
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

    /// Another judge may read a 0, or a total other than 100, in its own way.
    fn can_keep_groups(&self, scoring: &Scoring) -> bool {
        let own_format = scoring.source.as_ref().map(|(_, judge)| Format::from(*judge));
        scoring.groups.len() > 1
            && (scoring.is_usual() || self.format.is_none() || self.format == own_format)
    }

    fn select(&self, seed: &Seed, Plan { shape, problem, format, old }: Plan) -> Result<DataSet> {
        let _meter = Meter::busy(&message!("meter-selecting").to_string());
        let (seed, is_minimal) = (seed.clone(), self.extending.minimal);
        let data = interrupt::abandon_if_interrupted(move || match old {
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
        })?;
        Ok(DataSet { problem, ..data })
    }

    /// Each program gets the limits that `grade` would give it on the package.
    fn add_against(
        &self,
        against: &[&Submission],
        settings: &Settings,
        format: Format,
        seed: &Seed,
        data: &mut DataSet,
    ) -> Result<(Vec<Option<Subject<'static>>>, Vec<Catch>)> {
        let (mut programs, mut catches) = (Vec::new(), Vec::new());
        let meter = Meter::uneven(against.len(), &message!("meter-judged").to_string()).logged();
        let Problem { time, memory_mib, .. } = data.problem;
        let memory_mib = format.has_limits().then_some(memory_mib).or(settings.memory_mib);
        let limited = |program: Subject<'static>| match format.has_limits() {
            true => program.with_time_limit(time_for(
                program.recipe().map(|it| it.language),
                time,
                format.time_factors(),
            )),
            false => program,
        };
        for submission in against {
            programs.push(match submission.build(&Settings { memory_mib, ..settings.clone() }) {
                Err(error) if error.is::<CompileError>() && !submission.is_named() => None,
                built => Some(limited(built?)),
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

/// Says where the new package will not score as the old one did.
fn note_lost_points(old: &Scoring, keeps_groups: bool, format: Format) {
    let Some((config, judge)) = old.source.as_ref().filter(|_| !old.groups.is_empty()) else {
        return;
    };
    let is_plain = |group: &ScoredGroup| {
        let is_all_or_nothing = group.combining == Combining::Min || group.tests.len() == 1;
        is_all_or_nothing && group.needs.is_empty() && group.points().fract() == 0.0
    };
    if keeps_groups {
        for (index, _) in old.groups.iter().enumerate().filter(|(_, group)| !is_plain(group)) {
            terminal::note(message!("pack-subtask-simplified", number = index + 1));
        }
    } else if !(old.is_usual() && is_plain(&old.groups[0]) && format == (*judge).into()) {
        terminal::note(message!("pack-points-lost", file = &**config));
    }
}

/// Grades the new data as `grade` would, with exhaustive search behind every answer that it can finish.
/// A subtask that has turned out fair is then no longer called hard.
fn check(data: &mut DataSet) -> Result<Grade> {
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
    for (index, group) in data.shape.groups.iter_mut().enumerate() {
        let mut own = data.files.iter().zip(&grade.files).filter(|(file, _)| file.group == index);
        if own.all(|(_, graded)| graded.is_fair) {
            group.level = Level::Fair;
        }
    }
    Ok(grade)
}
