//! The small files that each candidate is tried on, and how well it does on them.

use anyhow::Result;
use tempter::internal::checks::Scope;
use tempter::internal::compare::Batch;
use tempter::internal::corpus::Finding;
use tempter::internal::generate::{Draws, Seed, price, special, varied};
use tempter::internal::maze::{Case, Maze};
use tempter::internal::solve::frontier;
use tempter::internal::subject::{Outcome, Reply, Verdict};

use crate::diagnose::answers_in;

/// The first probe has one case for each bit of [`Score::correct`].
const SCREENING_CASES: usize = u128::BITS as usize;
const SCREENING_PRICE: u64 = 150;
const WIDE_CASES: usize = 700;
const WIDE_PRICE: u64 = 1500;
const NEARBY_MAZES: usize = 300;
/// This is about a fiftieth of a second of C.
const MAX_WORK_NEARBY: u64 = 3_000_000;
const PARITY_CASES: usize = 2;
/// A plain search makes about this many calls and iterations for each walk of a maze's price.
const WORK_PER_WALK: u64 = 12;
/// This pays for reading a case and clearing the arrays.
const WORK_PER_CASE: u64 = 600;
/// A plain search with no parity check takes a thousand times this.
const WORK_FOR_WRONG_PARITY: u64 = 10_000;
/// The share of the NO cases that have the wrong parity. Most programs refuse those at once.
const WRONG_PARITY_PERCENT: u32 = 20;

/// The fitness of a candidate that passes the first probe.
pub const FIT: u32 = 1000;
/// This much of the fitness is for printing just one YES or NO for each case.
const FOR_THE_FORM: u32 = 100;

pub struct Probe {
    pub batch: Batch,
    pub input: Vec<u8>,
    /// This much work is enough for a plain search with the parity check.
    pub work: u64,
    /// A correct program may be too slow for it, so only a wrong answer or a crash fails it.
    excuses_time_outs: bool,
}

impl Probe {
    pub fn new(batch: Batch) -> Self {
        let work = |case: &Case| match price::of_maze(&case.maze, price::BULK_CASE) {
            Some(walks) => WORK_PER_WALK * walks,
            None if case.has_matching_parity() => WORK_PER_WALK * price::BULK_CASE,
            None => WORK_FOR_WRONG_PARITY,
        };
        let work = batch.cases.iter().map(|case| WORK_PER_CASE + work(case)).sum();
        Self { input: batch.input().into_owned(), work, batch, excuses_time_outs: false }
    }

    /// Makes a probe of mazes that may be as costly as a finding's.
    fn of_any_price(batch: Batch) -> Self {
        let probe = Self::new(batch);
        let excuses_time_outs = probe.work > MAX_WORK_NEARBY;
        Self { work: probe.work.min(MAX_WORK_NEARBY), excuses_time_outs, ..probe }
    }

    pub fn is_passed_by(&self, outcome: &Outcome) -> bool {
        let expected = self.batch.expected.iter().map(|&yes| Reply::of(yes));
        let replies = outcome.replies.iter().copied();
        match &outcome.failure {
            None => expected.eq(replies),
            Some(failure) if self.excuses_time_outs && failure.verdict == Verdict::TimeLimit => {
                // The last line may have been cut short.
                expected.zip(replies).all(|(correct, said)| said == correct || said == Reply::Other)
            }
            Some(_) => false,
        }
    }

    /// Returns whether each case got its correct answer.
    pub fn correct_answers(&self, outcome: &Outcome) -> Vec<bool> {
        let answers = answers_in(&outcome.stdout);
        let is_correct = |(at, yes): (usize, &bool)| answers.get(at) == Some(yes);
        self.batch.expected.iter().enumerate().map(is_correct).collect()
    }
}

pub struct Probes {
    /// The first has small cases of every kind, and tells how nearly correct a candidate is.
    pub all: Vec<Probe>,
}

/// The index of the probe that has many larger cases.
pub const WIDE: usize = 2;

/// How far a candidate gets.
#[derive(Clone, Copy, Default)]
pub struct Score {
    /// The first probe that it fails.
    pub failed: Option<usize>,
    pub fitness: u32,
    /// Has a bit for each case of the first probe, which is set if the answer was correct.
    pub correct: u128,
    /// Its work on the [`WIDE`] probe.
    pub work: u64,
}

impl Probes {
    /// The probes do not depend on the seed, so a source gets the same patch from every run that
    /// finds the same input.
    pub fn new(findings: &[&Finding], scope: &Scope) -> Result<Self> {
        let mut draws = Draws::new(&Seed::new("probes"), 0);
        let screening = varied_cases(SCREENING_CASES, SCREENING_PRICE, scope.max_side, &mut draws);
        let wide = varied_cases(WIDE_CASES, WIDE_PRICE, scope.max_side, &mut draws);
        let wrong_parity =
            special::parity_file(scope.max_side, &mut draws).into_iter().take(PARITY_CASES);
        let fixed = [screening, wrong_parity.map(|case| (case, false)).collect(), wide];
        let mut all = Vec::from(fixed.map(Probe::new));
        for finding in findings.iter().filter(|finding| finding.hint().is_none()) {
            all.push(Probe::new(finding.batch.clone()));
            if let Some(index) = finding.failing_index() {
                let cases = nearby(finding.batch.cases[index], &mut draws);
                all.push(Probe::of_any_price(Batch::new(&cases, scope.oracles)?));
            }
        }
        Ok(Self { all })
    }

    /// Returns the indices of the probes, with the quickest first.
    pub fn in_order(&self) -> Vec<usize> {
        let mut indices: Vec<usize> = (0..self.all.len()).collect();
        indices[1..].sort_by_key(|&index| self.all[index].batch.len());
        indices
    }

    /// Adds to `score` how a run on the probe at `index` went.
    pub fn mark(&self, score: &mut Score, index: usize, outcome: &Outcome) {
        let probe = &self.all[index];
        if index == 0 {
            let correct = probe.correct_answers(outcome).into_iter().rev();
            score.correct = correct.fold(0, |bits, is_correct| bits << 1 | u128::from(is_correct));
            let has_form = outcome.failure.is_none()
                && outcome.replies.len() == SCREENING_CASES
                && !outcome.replies.contains(&Reply::Other);
            let for_answers = (FIT - FOR_THE_FORM) * score.correct.count_ones() / u128::BITS;
            score.fitness = for_answers + if has_form { FOR_THE_FORM } else { 0 };
        }
        if index == WIDE {
            score.work = outcome.work;
        }
        if probe.is_passed_by(outcome) {
            score.fitness += u32::from(index > 0);
        } else {
            score.failed = Some(index);
        }
    }
}

/// Returns as many YES cases as NO cases, so that no constant answer does well.
fn varied_cases(count: usize, max_price: u64, max_side: usize, draws: &mut Draws) -> Batch {
    let mut batch = Batch::default();
    while batch.len() < count {
        let maze = varied::any_maze(max_side, draws);
        if price::of_maze(&maze, max_price).is_none() {
            continue;
        }
        let (lengths, is_yes) = (frontier::lengths(&maze), batch.len() % 2 == 1);
        let has_matching_parity = is_yes || !draws.chance(WRONG_PARITY_PERCENT);
        let cases = maze.every_case().take(maze.open_count() as usize + 1);
        let is_wanted = |case: &Case| {
            lengths.contains(case.steps) == is_yes
                && case.has_matching_parity() == has_matching_parity
        };
        let wanted: Vec<Case> = cases.filter(is_wanted).collect();
        if !wanted.is_empty() {
            batch.push(wanted[draws.below(wanted.len() as u32) as usize], is_yes);
        }
    }
    batch.shuffle(draws);
    batch
}

/// Returns cases like this one. A rare failure is far more common near a known one, so they expose
/// a patch that cures only the known one.
fn nearby(Case { maze, steps, .. }: Case, draws: &mut Draws) -> Vec<Case> {
    let images: Vec<Maze> = [maze, maze.reversed()].iter().flat_map(Maze::symmetries).collect();
    let mut mazes = images.clone();
    for image in images.into_iter().cycle().take(NEARBY_MAZES) {
        let tweaked = varied::tweak(image, draws);
        mazes.extend((!mazes.contains(&tweaked)).then_some(tweaked));
    }
    let cases = mazes.into_iter().flat_map(Maze::every_case);
    cases.filter(|case| case.steps.abs_diff(steps) <= 2 && case.has_matching_parity()).collect()
}
