//! The files that a program is given, in order: small before large, and cheap before costly.

use std::iter;

use crate::check::{Exam, Scope, Totals, corpus};
use crate::generate::{Draws, Generator, price, special};
use crate::hdu;
use crate::maze::{self, Case, JUDGE_SIDE, MAX_STEPS, Maze};
use crate::solve::OracleAnswer;
use crate::support::parallel;

/// Under a thousand, so that only the long file overflows an array of answers.
const CASES_PER_TINY_FILE: usize = 900;
const LONG_FILE_CASES: usize = 3000;
/// Files of generated mazes that come before the costly fixed ones.
const EARLY_FILES: usize = 8;
const AIMED_FILE_PRICE: u64 = 2_000_000;

#[derive(Clone, Debug)]
pub enum Job {
    Fixed(Vec<Case>),
    /// The generated mazes with these indices.
    Aimed(Vec<u64>),
    LongPath(Case),
    Parity(Vec<Case>),
}

/// This shard's planned jobs, and then the rest of its generated mazes, which may never end.
pub fn jobs(scope: &Scope) -> (Vec<Job>, impl Iterator<Item = Job> + Send + use<>) {
    let mut draws = Draws::new(&scope.seed, u64::MAX);
    let max_side = scope.max_side;
    let allowed = |mut cases: Vec<Case>| {
        cases.retain(|case| {
            case.is_within_limits(max_side) && price::of(case, price::BULK_CASE).is_some()
        });
        cases
    };
    let stored = corpus::built_in().into_iter().filter(|entry| !entry.name().contains("hard-"));
    let stored = stored
        .flat_map(|entry| entry.load().expect("tests load the built-in corpus").cases)
        .collect();
    let tiny = maze::sizes(3)
        .filter(|(rows, cols)| rows * cols <= 6)
        .flat_map(|(rows, cols)| Maze::every(rows, cols));
    let mut tiny = allowed(tiny.flat_map(|maze| maze.every_case().take(maze.area() + 1)).collect());
    draws.shuffle(&mut tiny);
    let long = Job::Fixed(tiny.iter().cycle().take(LONG_FILE_CASES).copied().collect());

    let small =
        [allowed(hdu::sample()), allowed(stored)].into_iter().filter(|cases| !cases.is_empty());
    let small = small.chain(allowed(special::openers()).into_iter().map(|case| vec![case]));
    let small =
        small.chain(parallel::batches(tiny.into_iter(), CASES_PER_TINY_FILE)).map(Job::Fixed);

    let side = max_side.min(JUDGE_SIDE);
    let area = (side * side) as u32;
    let mut paths: Vec<(usize, u32)> =
        (area.saturating_sub(8).max(1)..area).map(|steps| (side, steps)).collect();
    paths.extend((area..(max_side * max_side) as u32).step_by(4).map(|steps| (max_side, steps)));
    let paths =
        paths.into_iter().filter_map(|(side, steps)| special::bare_path(side, steps, &mut draws));
    let mut costly: Vec<Job> = iter::once(long).chain(paths.map(Job::LongPath)).collect();
    costly.push(Job::Parity(special::parity_file(max_side, &mut draws)));

    // Fewer mazes in a file may each cost more.
    let sizes =
        iter::repeat_n(256, EARLY_FILES).chain([256, 256, 32, 256, 256, 4].into_iter().cycle());
    let mut indices = 0..scope.count.unwrap_or(u64::MAX);
    let mut aimed = sizes.map_while(move |size| {
        (!indices.is_empty()).then(|| Job::Aimed(indices.by_ref().take(size).collect()))
    });
    let early: Vec<Job> = aimed.by_ref().take(EARLY_FILES).collect();
    (scope.shard.of(small.chain(early).chain(costly)).collect(), scope.shard.of(aimed))
}

impl Job {
    /// Only generated mazes count as judged mazes, as they are what `--count` counts.
    pub fn exam(self, generator: &Generator, scope: &Scope) -> Exam {
        let cases = match self {
            Self::Aimed(indices) => {
                return aimed(generator, &indices, &mut Draws::new(&scope.seed, !indices[0] - 1));
            }
            Self::Fixed(cases) | Self::Parity(cases) => cases,
            Self::LongPath(case) => vec![case],
        };
        Exam { judged: Totals::default(), ..Exam::new(cases, OracleAnswer::QUICK) }
    }
}

/// A shuffled file in which each maze has as many telling T as its share of the price allows.
pub fn aimed(generator: &Generator, indices: &[u64], draws: &mut Draws) -> Exam {
    let share = AIMED_FILE_PRICE / indices.len().max(4) as u64;
    let (mut answered, mut judged, mut disputed) = (Vec::new(), Totals::default(), false);
    for &index in indices {
        let (maze, price) = affordable(generator.maze(index), share / 4, draws);
        let oracle = OracleAnswer::of(&maze, OracleAnswer::QUICK);
        judged.count_maze(oracle);
        disputed |= oracle.disputed;
        // With the right parity, these hold the shortest, the longest, every gap and both misses.
        let mut steps: Vec<u32> =
            (2 - maze.distance() % 2..=maze.open_count() + 1).step_by(2).collect();
        draws.shuffle(&mut steps);
        steps.sort_by_key(|&steps| {
            oracle.lengths.longest().is_none_or(|longest| !(longest..=longest + 2).contains(&steps))
        });
        steps.truncate((share / price) as usize - 1);
        steps.push(draws.within(1..=MAX_STEPS));
        answered.extend(
            steps.into_iter().map(|steps| (Case::new(maze, steps), oracle.lengths.contains(steps))),
        );
    }
    draws.shuffle(&mut answered);
    Exam { judged, disputed, ..answered.into_iter().collect() }
}

/// Adds walls until the maze costs at most `cap`.
fn affordable(mut maze: Maze, cap: u64, draws: &mut Draws) -> (Maze, u64) {
    loop {
        match price::of_maze(&maze, cap) {
            Some(price) => return (maze, price),
            None => {
                maze = maze
                    .with_walls(maze.walls() | draws.cells(maze.floor(), 2).unwrap_or(maze.floor()))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Shard;
    use crate::generate::Seed;

    #[test]
    fn every_file_is_within_the_limits_and_only_long_paths_are_costly() {
        for max_side in 2..=7 {
            let scope = Scope {
                seed: Seed::new("1"),
                max_side,
                count: Some(5000),
                time: None,
                shard: Shard::WHOLE,
            };
            let (generator, mut mazes) = (Generator::mixed(max_side, scope.seed.clone()), 0);
            let (planned, rest) = jobs(&scope);
            for job in planned.into_iter().chain(rest) {
                let may_be_costly = matches!(job, Job::LongPath(_));
                let exam = job.exam(&generator, &scope);
                assert!(
                    !exam.cases.is_empty()
                        && exam.cases.iter().all(|case| case.is_within_limits(max_side))
                );
                assert!(may_be_costly || price::is_cheap(&exam.cases));
                mazes += exam.judged.mazes();
            }
            assert_eq!(mazes, 5000);
        }
    }
}
