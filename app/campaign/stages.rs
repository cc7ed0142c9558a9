//! The files that a program is given, in order: small before large, and cheap before costly.

use anyhow::Result;
use tempter::internal::checks::Scope;
use tempter::internal::compare::{Batch, Totals};
use tempter::internal::corpus::{Layout, WarningKind, entry};
use tempter::internal::generate::{Draws, price, special, varied};
use tempter::internal::hdu;
use tempter::internal::maze::{Case, JUDGE_SIDE, MAX_SIDE, Maze};
use tempter::internal::subject::Subject;

use super::generated::{self, EARLY_FILES, LAST_STREAM, MazeFile, PriceClass};
use crate::program::FromSource;

/// These are all the sizes of up to six cells.
const TINY_SIZES: [(usize, usize); 3] = [(2, 2), (2, 3), (3, 2)];
/// This is under a thousand, so that only the long file overflows an array of answers.
const CASES_PER_TINY_FILE: usize = 900;
const LONG_FILE_CASES: usize = 3000;
/// This many of the judge's longest T get a path of their own. Generated files cannot afford them.
const LONG_PATHS: u32 = 8;
/// Beyond the judge's sizes paths cost far more, so only one T in this many gets one.
const STEPS_BETWEEN_LONGER_PATHS: usize = 4;

const NEAR_OPEN_MAZES: u64 = 64;
/// A warning's file has this many generated cases. They are so few that even the debug build is
/// quick.
const GENERATED_CASES_FOR_WARNINGS: usize = 400;

#[derive(Clone, Debug)]
pub enum Job {
    Fixed(Vec<Case>),
    /// Several files are joined into one run, as starting a program takes as long as one file does.
    Generated(Vec<MazeFile>),
    /// Mazes with few walls. If the program is slow on these, later files of them are skipped.
    NearOpen,
    /// Each case gets a process of its own, until one is too slow.
    OneByOne(Vec<Case>),
    /// A file on which a failure is only a warning.
    Warning(WarningKind, Box<Batch>),
}

impl Job {
    pub fn is_slow(&self) -> bool {
        matches!(self, Self::OneByOne(_) | Self::Warning(..))
    }
}

/// The jobs of a campaign, which one shard gets some of.
pub struct Schedule {
    /// These take a correct program no time.
    pub quick: Vec<Job>,
    /// These may take a correct program its whole limit. They are left out after a finding.
    pub slow: Vec<Job>,
}

impl Schedule {
    pub fn of(subject: &Subject<'_>, scope: &Scope) -> Result<Self> {
        let mut draws = Draws::new(&scope.seed, LAST_STREAM);
        let (quick, slow) = (quick_jobs(scope, &mut draws), slow_jobs(scope.max_side, &mut draws));
        let quick_count = quick.len();
        let mut plan = Self { quick: Vec::new(), slow: Vec::new() };
        for (index, job) in scope.shard.of(quick.into_iter().chain(slow).enumerate()) {
            if index < quick_count { plan.quick.push(job) } else { plan.slow.push(job) }
        }
        // Every shard that generates mazes must know whether the program can take near-open ones.
        if later_files(scope).next().is_some() || scope.shard.is_first() {
            plan.quick.push(Job::NearOpen);
        }
        if scope.shard.is_first() {
            plan.slow.extend(warning_jobs(subject, scope)?);
        }
        Ok(plan)
    }
}

fn quick_jobs(scope: &Scope, draws: &mut Draws) -> Vec<Job> {
    let allowed = |mut cases: Vec<Case>| {
        cases.retain(|case| is_legal_and_cheap(case, scope.max_side));
        cases
    };
    let mut tiny = allowed(tiny_cases());
    draws.shuffle(&mut tiny);

    let known = [allowed(hdu::sample()), corpus_cases(scope.max_side)];
    let mut jobs: Vec<Job> =
        known.into_iter().filter(|cases| !cases.is_empty()).map(Job::Fixed).collect();
    jobs.extend(allowed(special::openers()).into_iter().map(|case| Job::Fixed(vec![case])));
    jobs.extend(tiny.chunks(CASES_PER_TINY_FILE).map(|cases| Job::Fixed(cases.to_vec())));
    let early = (0..EARLY_FILES).map_while(|number| MazeFile::numbered(number, scope));
    jobs.extend(early.map(|file| Job::Generated(vec![file])));
    jobs.push(Job::Fixed(tiny.iter().cycle().take(LONG_FILE_CASES).copied().collect()));
    jobs
}

fn slow_jobs(max_side: usize, draws: &mut Draws) -> Vec<Job> {
    let path = |(side, steps): (usize, u32)| special::bare_path(side, steps, draws);
    let paths: Vec<Case> = long_paths(max_side).into_iter().filter_map(path).collect();
    vec![Job::OneByOne(paths), Job::Fixed(special::parity_file(max_side, draws))]
}

/// Returns this shard's part of the remaining generated files, which may never end.
pub fn later_files(scope: &Scope) -> impl Iterator<Item = MazeFile> + Send {
    scope.shard.of(EARLY_FILES..u64::MAX).map_while(|number| MazeFile::numbered(number, scope))
}

/// Returns a file whose mazes are left out of the totals, as `--count` counts only generated ones.
pub fn fixed_file(cases: &[Case], scope: &Scope) -> Result<Batch> {
    let mut batch = Batch::new(cases, scope.oracles)?;
    batch.judged = Totals::default();
    Ok(batch)
}

pub fn near_open_file(scope: &Scope) -> Result<Batch> {
    let (side, mut draws) = (scope.max_side, Draws::new(&scope.seed, LAST_STREAM));
    let draw = |draws: &mut Draws| varied::maze(side, side, draws);
    generated::file(NEAR_OPEN_MAZES, draw, PriceClass::Any, scope.oracles, &mut draws)
}

fn warning_jobs(subject: &Subject<'_>, scope: &Scope) -> Result<Vec<Job>> {
    let (sample, passed) = (Batch::new(&hdu::sample(), scope.oracles)?, passed_before(scope)?);
    let warning = |kind: WarningKind, file: Batch| Job::Warning(kind, Box::new(file));
    let mut jobs = Vec::new();
    if scope.max_side >= JUDGE_SIDE {
        let hard = Batch::new(&entry::built_in_cases("hard-6x6"), scope.oracles)?;
        jobs.push(match scope.seeks_weaknesses {
            true => warning(WarningKind::SlowOnHardData, hard),
            false => Job::OneByOne(with_yes_first(&hard)),
        });
    }
    if scope.seeks_weaknesses {
        jobs.extend(Layout::ALL.map(|it| warning(WarningKind::Layout(it), it.apply(&sample))));
        if scope.max_side == JUDGE_SIDE {
            jobs.push(warning(WarningKind::SideSeven, with_side_seven(&passed)));
        }
        if subject.is_unsanitized_c_or_cpp() && subject.is_whole_program() {
            jobs.push(warning(WarningKind::LargeStack, passed.clone()));
        }
    }
    if subject.is_unsanitized_c_or_cpp() {
        jobs.push(warning(WarningKind::UndefinedBehaviour, passed));
    }
    Ok(jobs)
}

/// A program that gives up on a long search says NO, so the YES cases tell most.
fn with_yes_first(file: &Batch) -> Vec<Case> {
    let mut answered: Vec<(Case, bool)> = file.answered().collect();
    answered.sort_by_key(|&(_, yes)| !yes);
    answered.into_iter().map(|(case, _)| case).collect()
}

/// Returns cases from earlier stages. A failure on them can only be due to what a warning's file
/// changes.
fn passed_before(scope: &Scope) -> Result<Batch> {
    let mut batch = fixed_file(&corpus_cases(scope.max_side), scope)?;
    if let Some(first) = MazeFile::numbered(0, scope) {
        let first = first.batch(scope)?;
        batch.append(&first.part(0..first.len().min(GENERATED_CASES_FOR_WARNINGS)));
    }
    Ok(batch)
}

/// Returns the same searches in a 7x7 of walls, alternately in its first corner and its last.
fn with_side_seven(batch: &Batch) -> Batch {
    let enlarged = |at: usize| {
        let Case { maze, steps, .. } = batch.cases[at];
        let last_corner = (MAX_SIDE - maze.rows(), MAX_SIDE - maze.cols());
        let corner = if at.is_multiple_of(2) { (0, 0) } else { last_corner };
        let larger = maze.inside(MAX_SIDE, MAX_SIDE, corner).expect("every maze fits a 7x7");
        (Case::new(larger, steps), batch.expected[at])
    };
    (0..batch.len()).map(enlarged).collect()
}

fn is_legal_and_cheap(case: &Case, max_side: usize) -> bool {
    case.is_within_limits(max_side) && price::of(case, price::BULK_CASE).is_some()
}

fn corpus_cases(max_side: usize) -> Vec<Case> {
    let easy = entry::built_in().into_iter().filter(|entry| !entry.name().contains("hard-"));
    let cases = easy.flat_map(|entry| entry.load().expect("tests load the built-in corpus").cases);
    cases.filter(|case| is_legal_and_cheap(case, max_side)).collect()
}

/// Returns every tiny maze, with each T up to one more than its cells.
fn tiny_cases() -> Vec<Case> {
    let mazes = TINY_SIZES.into_iter().flat_map(|(rows, cols)| Maze::every(rows, cols));
    mazes.flat_map(|maze| maze.every_case().take(maze.area() + 1)).collect()
}

/// Returns the side and the T of each long path.
fn long_paths(max_side: usize) -> Vec<(usize, u32)> {
    let side = max_side.min(JUDGE_SIDE);
    let (cells, max_cells) = ((side * side) as u32, (max_side * max_side) as u32);
    let within = cells.saturating_sub(LONG_PATHS).max(1)..cells;
    let beyond = (cells..max_cells).step_by(STEPS_BETWEEN_LONGER_PATHS);
    within.map(|steps| (side, steps)).chain(beyond.map(|steps| (max_side, steps))).collect()
}

/// Returns files to give to many programs: those of a campaign that any correct program passes
/// quickly, and then generated ones without end.
pub fn files_for_many_programs(scope: &Scope) -> impl Iterator<Item = Result<Batch>> {
    let mut tiny = tiny_cases();
    tiny.retain(|case| is_legal_and_cheap(case, scope.max_side));
    let fixed =
        [tiny, corpus_cases(scope.max_side)].into_iter().map(|cases| fixed_file(&cases, scope));
    let generated = (0..).map_while(|number| MazeFile::numbered(number, scope));
    fixed.chain(generated.map(|file| file.batch(scope)))
}
