//! The files that a program is given, in order: small before large, and cheap before costly.

use std::ops::Range;

use anyhow::Result;

use super::generated::{self, Cost, EARLY_FILES, LAST_STREAM};
use crate::compare::{Batch, Totals};
use crate::findings::{WarningKind, corpus};
use crate::generate::{Draws, price, special, varied};
use crate::hdu;
use crate::maze::{Case, JUDGE_SIDE, Maze};
use crate::modes::Scope;

/// Every size of up to six cells.
const TINY_SIZES: [(usize, usize); 3] = [(2, 2), (2, 3), (3, 2)];
/// Under a thousand, so that only the long file overflows an array of answers.
const CASES_PER_TINY_FILE: usize = 900;
const LONG_FILE_CASES: usize = 3000;
/// This many of the judge's longest T get a path of their own. Generated files cannot afford them.
const LONG_PATHS: u32 = 8;
/// Beyond the judge's sizes paths cost far more, so only one T in this many gets one.
const STEPS_BETWEEN_LONGER_PATHS: usize = 4;

const NEAR_OPEN_MAZES: u64 = 64;
/// For a program that can take them.
const COSTLY_FILES_PERCENT: u32 = 40;

#[derive(Clone, Debug)]
pub enum Job {
    Fixed(Vec<Case>),
    /// The generated mazes with these indices.
    Generated(Range<u64>),
    /// The same, after the planned jobs. These files may be joined into one run.
    Later(Vec<Range<u64>>),
    /// Near-open mazes, which tell whether the program can take more of them.
    NearOpen,
    LongPath(Case),
    /// A near-open YES, from a file that timed out.
    Hard(Case),
    Parity(Vec<Case>),
    Warning(WarningKind, Box<Batch>),
}

impl Job {
    /// `cost` is what the program has shown that it can take.
    pub fn batch(&self, cost: Cost, scope: &Scope) -> Result<Batch> {
        let cases = match self {
            Self::Generated(mazes) => return generated_file(mazes, cost, scope),
            Self::Later(files) => {
                let mut joined = Batch::default();
                for mazes in files {
                    joined.append(&generated_file(mazes, cost, scope)?);
                }
                return Ok(joined);
            }
            Self::NearOpen => {
                let (side, mut draws) = (scope.max_side, Draws::new(&scope.seed, LAST_STREAM));
                let draw = |draws: &mut Draws| varied::maze(side, side, draws);
                generated::file(NEAR_OPEN_MAZES, draw, Cost::Any, scope.oracles, &mut draws)?.cases
            }
            Self::Warning(_, batch) => return Ok(Batch::clone(batch)),
            Self::Fixed(cases) | Self::Parity(cases) => cases.clone(),
            Self::LongPath(case) | Self::Hard(case) => vec![*case],
        };
        let mut batch = Batch::new(&cases, scope.oracles)?;
        // Only generated mazes count, as they are what `--count` counts.
        batch.judged = Totals::default();
        Ok(batch)
    }
}

fn generated_file(mazes: &Range<u64>, cost: Cost, scope: &Scope) -> Result<Batch> {
    let mut draws = generated::draws_for_file(&scope.seed, mazes.start);
    // Plain mazes have faults of their own, so they keep a share of the files.
    let cost = if draws.chance(COSTLY_FILES_PERCENT) { cost } else { Cost::Cheap };
    let draw = |draws: &mut Draws| varied::any_maze(scope.max_side, draws);
    generated::file(mazes.end - mazes.start, draw, cost, scope.oracles, &mut draws)
}

/// This shard's part of the jobs that every run does.
pub fn planned(scope: &Scope) -> Vec<Job> {
    let mut draws = Draws::new(&scope.seed, LAST_STREAM);
    let allowed = |mut cases: Vec<Case>| {
        cases.retain(|case| is_allowed(case, scope.max_side));
        cases
    };
    let mut tiny = allowed(tiny_cases());
    draws.shuffle(&mut tiny);

    let mut jobs: Vec<Job> = Vec::new();
    for cases in [allowed(hdu::sample()), corpus_cases(scope.max_side)] {
        if !cases.is_empty() {
            jobs.push(Job::Fixed(cases));
        }
    }
    jobs.extend(allowed(special::openers()).into_iter().map(|case| Job::Fixed(vec![case])));
    jobs.extend(tiny.chunks(CASES_PER_TINY_FILE).map(|cases| Job::Fixed(cases.to_vec())));
    jobs.extend(generated_files(0..EARLY_FILES, scope.end()).map(Job::Generated));
    jobs.push(Job::Fixed(tiny.iter().cycle().take(LONG_FILE_CASES).copied().collect()));
    for (side, steps) in long_paths(scope.max_side) {
        jobs.extend(special::bare_path(side, steps, &mut draws).map(Job::LongPath));
    }
    jobs.push(Job::Parity(special::parity_file(scope.max_side, &mut draws)));
    scope.shard.of(jobs.into_iter()).collect()
}

/// This shard's part of the remaining generated mazes, which may never end.
pub fn later(scope: &Scope) -> impl Iterator<Item = Job> + Send + use<> {
    generated_files(scope.shard.of(EARLY_FILES..u64::MAX), scope.end())
        .map(|mazes| Job::Later(vec![mazes]))
}

fn generated_files(files: impl Iterator<Item = u64>, end: u64) -> impl Iterator<Item = Range<u64>> {
    files
        .map(move |number| generated::mazes_of_file(number, end))
        .take_while(|mazes| !mazes.is_empty())
}

fn is_allowed(case: &Case, max_side: usize) -> bool {
    case.is_within_limits(max_side) && price::of(case, price::BULK_CASE).is_some()
}

pub fn corpus_cases(max_side: usize) -> Vec<Case> {
    let easy = corpus::built_in().into_iter().filter(|entry| !entry.name().contains("hard-"));
    let cases = easy.flat_map(|entry| entry.load().expect("tests load the built-in corpus").cases);
    cases.filter(|case| is_allowed(case, max_side)).collect()
}

/// Every tiny maze, with each T up to one more than its cells.
fn tiny_cases() -> Vec<Case> {
    let mazes = TINY_SIZES.into_iter().flat_map(|(rows, cols)| Maze::every(rows, cols));
    mazes.flat_map(|maze| maze.every_case().take(maze.area() + 1)).collect()
}

/// The side and the T of each long path.
fn long_paths(max_side: usize) -> Vec<(usize, u32)> {
    let side = max_side.min(JUDGE_SIDE);
    let (cells, most_cells) = ((side * side) as u32, (max_side * max_side) as u32);
    let within = cells.saturating_sub(LONG_PATHS).max(1)..cells;
    let beyond = (cells..most_cells).step_by(STEPS_BETWEEN_LONGER_PATHS);
    within.map(|steps| (side, steps)).chain(beyond.map(|steps| (max_side, steps))).collect()
}
