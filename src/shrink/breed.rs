//! Looks for a smaller failing case where no single edit leads to one.
//!
//! It keeps a pool of failing cases of every size, and breeds from them: most changes keep the
//! size, and some take away a row or a column. So it moves among the failures of one size until it
//! meets one that can be cropped. Fresh mazes of each smaller size find failures of other kinds.

use std::collections::BTreeMap;

use super::candidates::{Answered, DETOUR, case_size, is_smaller};
use super::shrinker::Shrinker;
use crate::compare::{Batch, FileSize};
use crate::generate::{Draws, Seed, varied};
use crate::maze::{self, Case, Maze};
use crate::solve::frontier;
use crate::subject::{Subject, Verdict};
use crate::support::{log_error, parallel};

const CASES_PER_SIZE: usize = 200;
/// Each size, from the smallest up, has this chance to supply the parent.
const SIZE_CHANCE_PERCENT: u32 = 35;
const FRESH_PERCENT: u32 = 25;
const CROP_PERCENT: u32 = 45;
/// This share of the cropped mazes also has another row or column doubled.
const STRETCH_PERCENT: u32 = 20;
const MAX_TWEAKS: u32 = 3;
/// A child is asked about T from this far below its parent's up to one detour above.
const STEPS_BELOW_PARENT: u32 = 6;
/// Files start short and double, as the first may be too much for a slow program.
const FIRST_FILE_CASES: usize = 500;
/// A longer file would make the pool learn too slowly.
const MAX_FILE_CASES: usize = 6000;
const FILES_PER_ROUND: u64 = 4;
/// It takes this much effort to draw a case and work out its answer.
const EFFORT_PER_CASE: u64 = 4;
/// Of the smaller cases that fail in one round, this many are tried alone.
const TRIED_ALONE: usize = 4;
const MAX_FALSE_LEADS: u32 = 7;

pub struct Breeder {
    /// Holds failing cases, by their number of cells and their shorter side.
    by_size: BTreeMap<(usize, usize), Vec<Case>>,
    rounds: u64,
    /// The breeder has its own file size, as its mazes cost far more than listed ones.
    file_size: FileSize,
    /// Counts the cases that failed in a shared file, and then passed alone.
    false_leads: u32,
}

impl Breeder {
    pub fn new(subject: &Subject<'_>) -> Self {
        let file_size = FileSize::of(subject);
        Self { by_size: BTreeMap::new(), rounds: 0, file_size, false_leads: 0 }
    }

    /// Returns whether shared files say little of what fails alone.
    pub fn is_misled(&self) -> bool {
        self.false_leads > MAX_FALSE_LEADS
    }

    /// Runs one round of files, and takes the smallest failure.
    pub fn breed(&mut self, shrinker: &mut Shrinker<'_>) {
        let (best, seed) = (shrinker.cases()[0], Seed::new("hunt"));
        let mut draws = Draws::new(&seed, u64::MAX - self.rounds);
        self.add(best, &mut draws);
        let target = Target {
            best,
            sizes: smaller_sizes(best, shrinker.options.max_side),
            max_side: shrinker.options.max_side,
            // A crash loses its file, so only cases that would be an improvement are worth that.
            only_smaller: shrinker.verdict() != Verdict::WrongAnswer,
        };
        let grown = FIRST_FILE_CASES << self.rounds.min(MAX_FILE_CASES.ilog2().into());
        let cases = grown.min(MAX_FILE_CASES).min(self.file_size.cases());
        let numbers: Vec<u64> =
            (self.rounds * FILES_PER_ROUND..).take(FILES_PER_ROUND as usize).collect();
        self.rounds += 1;
        shrinker.effort += FILES_PER_ROUND * EFFORT_PER_CASE * cases as u64;

        let subject = shrinker.subject.with_short_limit();
        let runs = parallel::try_map(shrinker.options.threads, &numbers, |&number| {
            let file = self.file(&target, cases, &mut Draws::new(&seed, number));
            Ok((file.run(&subject)?, file))
        });
        let (mut misanswered, mut among_crashes) = (Vec::new(), Vec::new());
        for (result, file) in log_error("breeding", runs).unwrap_or_default() {
            shrinker.effort += result.effort;
            if result.has_timed_out() {
                self.file_size.note_too_long(file.len());
            } else if result.verdict() == Some(shrinker.verdict()) && result.misanswered.is_empty()
            {
                among_crashes.extend(file.answered().filter(|(case, _)| is_smaller(case, &best)));
            } else if !target.only_smaller {
                misanswered.extend(result.misanswered.iter().map(|&at| file.cases[at]));
            }
        }
        among_crashes.sort_by_cached_key(|(case, _)| case_size(case));
        shrinker.replace(0, among_crashes.into_iter(), true);
        self.take_smallest(shrinker, &misanswered);
        // One that is still smaller failed only after other cases, and would mislead.
        for case in misanswered.into_iter().filter(|case| !is_smaller(case, &shrinker.cases()[0])) {
            self.add(case, &mut draws);
        }
    }

    /// Takes the smallest of `failing` that beats the best case, and also fails alone.
    fn take_smallest(&mut self, shrinker: &mut Shrinker<'_>, failing: &[Case]) {
        let best = shrinker.cases()[0];
        let mut smaller: Vec<Case> =
            failing.iter().copied().filter(|case| is_smaller(case, &best)).collect();
        smaller.sort_by_cached_key(case_size);
        for case in smaller.into_iter().take(TRIED_ALONE) {
            if shrinker.keep_if_fails(&[case]) || shrinker.is_spent() {
                return;
            }
            self.false_leads += 1;
        }
    }

    /// In a full pool, fewer open cells win, as they are nearer to fitting a smaller grid.
    fn add(&mut self, case: Case, draws: &mut Draws) {
        let maze = &case.maze;
        let kept = self.by_size.entry((maze.area(), maze.rows().min(maze.cols()))).or_default();
        if kept.iter().any(|other| other.maze == *maze) {
            return;
        }
        if kept.len() < CASES_PER_SIZE {
            kept.push(case);
            return;
        }
        let rival = &mut kept[draws.below(CASES_PER_SIZE as u32) as usize];
        if maze.open_count() <= rival.maze.open_count() {
            *rival = case;
        }
    }

    fn file(&self, target: &Target, cases: usize, draws: &mut Draws) -> Batch {
        let mut answered: Vec<Answered> = Vec::new();
        // Each maze gives several cases, unless hardly any is smaller.
        for _ in 0..cases {
            if answered.len() >= cases {
                break;
            }
            let (maze, parent_steps) = match draws.weighted(target.sizes.iter().copied()) {
                Some((rows, cols)) if draws.chance(FRESH_PERCENT) => {
                    (varied::maze(rows, cols, draws), None)
                }
                _ => {
                    let parent = self.parent(draws).unwrap_or(target.best);
                    (child(parent.maze, draws), Some(parent.steps))
                }
            };
            if maze.longer_side() <= target.max_side {
                let is_wanted =
                    |(case, _): &Answered| !target.only_smaller || is_smaller(case, &target.best);
                answered.extend(answered_cases(maze, parent_steps).filter(is_wanted));
            }
        }
        answered.into_iter().collect()
    }

    fn parent(&self, draws: &mut Draws) -> Option<Case> {
        let smallest = self.by_size.values().next()?;
        let drawn = self.by_size.values().find(|_| draws.chance(SIZE_CHANCE_PERCENT));
        let chosen = drawn.unwrap_or(smallest);
        Some(chosen[draws.below(chosen.len() as u32) as usize])
    }
}

/// A round tries to beat this.
struct Target {
    best: Case,
    /// Fresh mazes are drawn from these sizes, with these weights.
    sizes: Vec<((usize, usize), u32)>,
    max_side: usize,
    only_smaller: bool,
}

/// Small sizes and thin ones have few mazes worth trying, so they weigh less.
fn smaller_sizes(best: Case, max_side: usize) -> Vec<((usize, usize), u32)> {
    let smaller = maze::sizes(max_side).filter(|(rows, cols)| rows * cols < best.maze.area());
    smaller.map(|(rows, cols)| ((rows, cols), ((rows - 1) * (cols - 1)).pow(2) as u32)).collect()
}

pub fn child(parent: Maze, draws: &mut Draws) -> Maze {
    let (mut maze, mut min_tweaks) = (parent, 1);
    if draws.chance(CROP_PERCENT)
        && let Some(cropped) = varied::crop(parent, draws)
    {
        let stretched = draws.chance(STRETCH_PERCENT).then(|| varied::stretch(cropped, draws));
        (maze, min_tweaks) = (stretched.flatten().unwrap_or(cropped), 0);
    }
    for _ in 0..draws.within(min_tweaks..=MAX_TWEAKS) {
        maze = varied::tweak(maze, draws);
    }
    maze
}

/// Returns the maze with each T that is worth asking about, and its answer.
pub fn answered_cases(maze: Maze, parent_steps: Option<u32>) -> impl Iterator<Item = Answered> {
    let lengths = frontier::lengths(&maze);
    let is_wanted = move |case: &Case| {
        let is_telling = case.has_matching_parity() && case.steps <= maze.open_count() + 1;
        let Some(parent) = parent_steps else { return is_telling };
        let is_near = (parent.saturating_sub(STEPS_BELOW_PARENT)..=parent.saturating_add(DETOUR))
            .contains(&case.steps);
        let is_at_the_limit = lengths
            .longest()
            .is_some_and(|longest| (longest..=longest + DETOUR).contains(&case.steps));
        case.steps == parent || is_telling && (is_near || is_at_the_limit)
    };
    maze.every_case().filter(is_wanted).map(move |case| (case, lengths.contains(case.steps)))
}
