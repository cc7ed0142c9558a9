//! The small files that each candidate is tried on, and how well it does on them.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::Result;
use tempter::internal::checks::Scope;
use tempter::internal::compare::Batch;
use tempter::internal::corpus::Finding;
use tempter::internal::generate::{Draws, Seed, price, special, varied};
use tempter::internal::maze::{Case, Maze};
use tempter::internal::solve::frontier;
use tempter::internal::subject::{Outcome, Reply, Verdict};

use crate::diagnose::answers_in;

const SCREENING_CASES: usize = 112;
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

/// Each varied probe ends with its first cases again. If their answers change, state is left over.
const REPEATED_CASES: usize = 16;
/// Rules cut little in a small maze, so the probe that measures them has larger ones.
const DEEP_CASES: usize = 60;
const DEEP_PRICES: Range<u64> = 500..6000;

// The indices of the probes that every search has.
/// It has small cases of every kind, and tells how nearly correct a program is.
pub const SCREENING: usize = 0;
pub const PARITY: usize = 1;
/// It has many larger cases, which no candidate was picked on.
pub const WIDE: usize = 2;
/// Every answer is NO, so the fewer nodes a search takes, the more its rules cut.
pub const DEEP: usize = 3;

/// A kind of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symptom {
    /// Some line is neither YES nor NO.
    Form,
    Crash,
    Slow,
    /// It gives too few answers or too many.
    Count,
    Leftover,
    WrongYes,
    WrongNo,
}

impl Symptom {
    /// Returns whether it keeps the program's answers from being seen.
    pub fn hides_answers(self) -> bool {
        matches!(self, Self::Crash | Self::Slow | Self::Count)
    }
}

/// How a program did on one probe.
#[derive(Clone, Default)]
pub struct Mark {
    pub is_pass: bool,
    /// Maps each symptom to the number of cases that show it.
    pub symptoms: BTreeMap<Symptom, usize>,
    /// Says whether each case got its correct answer, in any form.
    pub correct: Vec<bool>,
    /// Between 0 and [`FIT`]. Saying the same to every case earns nothing for the answers.
    pub fitness: u32,
    pub nodes: u64,
}

pub const FIT: u32 = 1000;
/// This much of the fitness is for each of these: the form, the count, and nothing left over.
const FOR_A_HABIT: u32 = 100;

impl Mark {
    /// Returns whether every case that `earlier` answered correctly still is.
    pub fn keeps(&self, earlier: &Self) -> bool {
        earlier.correct.iter().zip(&self.correct).all(|(&before, &after)| after || !before)
    }
}

pub fn passes_all(marks: &[Mark]) -> bool {
    marks.iter().all(|mark| mark.is_pass)
}

pub struct Probe {
    pub batch: Batch,
    pub input: Vec<u8>,
    /// This much work is enough for a plain search with the parity check.
    pub work: u64,
    /// A correct program may be too slow for it, so only a wrong answer or a crash fails it.
    excuses_time_outs: bool,
    /// It ends with this many of its first cases.
    repeated: usize,
}

impl Probe {
    pub fn new(batch: Batch) -> Self {
        let work = |case: &Case| match price::of_maze(&case.maze, price::BULK_CASE) {
            Some(walks) => WORK_PER_WALK * walks,
            None if case.has_matching_parity() => WORK_PER_WALK * price::BULK_CASE,
            None => WORK_FOR_WRONG_PARITY,
        };
        let work = batch.cases.iter().map(|case| WORK_PER_CASE + work(case)).sum();
        Self {
            input: batch.input().into_owned(),
            work,
            batch,
            excuses_time_outs: false,
            repeated: 0,
        }
    }

    /// The NO cases of the repeated part come first, so that no YES can have been left over yet.
    fn with_repeats(batch: &Batch) -> Self {
        let mut first: Vec<usize> = (0..REPEATED_CASES).collect();
        first.sort_by_key(|&at| batch.expected[at]);
        let all = first.iter().copied().chain(REPEATED_CASES..batch.len()).chain(first.clone());
        Self { repeated: REPEATED_CASES, ..Self::new(batch.part(all)) }
    }

    /// Makes a probe of mazes that may be as costly as a finding's.
    fn of_any_price(batch: Batch) -> Self {
        let probe = Self::new(batch);
        let excuses_time_outs = probe.work > MAX_WORK_NEARBY;
        Self { work: probe.work.min(MAX_WORK_NEARBY), excuses_time_outs, ..probe }
    }

    fn is_passed_by(&self, outcome: &Outcome) -> bool {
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

    pub fn mark(&self, outcome: &Outcome) -> Mark {
        let (answers, expected) = (answers_in(&outcome.stdout), &self.batch.expected);
        let count = expected.len();
        let correct: Vec<bool> =
            (0..count).map(|at| answers.get(at) == Some(&expected[at])).collect();
        let wrong =
            |yes: bool| answers.iter().zip(expected).filter(|&pair| pair == (&yes, &!yes)).count();
        let verdict = outcome.failure.as_ref().map(|failure| failure.verdict);
        // The last line of a run that was stopped may have been cut short.
        let whole_lines = outcome.replies.len().saturating_sub(usize::from(verdict.is_some()));
        let is_whole = verdict.is_none() && answers.len() == count;
        let changed = (0..self.repeated)
            .filter(|&at| is_whole && answers[at] != answers[count - self.repeated + at]);
        let all_if = |holds: bool| if holds { count } else { 0 };
        let mut symptoms = BTreeMap::from([
            (
                Symptom::Form,
                outcome.replies[..whole_lines].iter().filter(|&&it| it == Reply::Other).count(),
            ),
            (Symptom::Crash, all_if(verdict.is_some_and(|verdict| verdict != Verdict::TimeLimit))),
            (Symptom::Slow, all_if(verdict == Some(Verdict::TimeLimit))),
            (Symptom::Count, all_if(verdict.is_none() && !is_whole)),
            (Symptom::Leftover, all_if(changed.count() > 0)),
            (Symptom::WrongYes, wrong(true)),
            (Symptom::WrongNo, wrong(false)),
        ]);
        symptoms.retain(|_, cases| *cases > 0);

        let yeses = expected.iter().filter(|&&yes| yes).count();
        let by_luck = if yeses.is_multiple_of(count.max(1)) { 0 } else { yeses.max(count - yeses) };
        let earned =
            correct.iter().filter(|&&is_correct| is_correct).count().saturating_sub(by_luck);
        let habits = [
            !symptoms.contains_key(&Symptom::Form) && !answers.is_empty(),
            is_whole,
            earned > 0 && is_whole && !symptoms.contains_key(&Symptom::Leftover),
        ];
        let for_answers = (FIT - 3 * FOR_A_HABIT) as usize * earned / (count - by_luck).max(1);
        let fitness =
            for_answers as u32 + habits.map(|has| u32::from(has) * FOR_A_HABIT).iter().sum::<u32>();
        let is_pass = self.is_passed_by(outcome);
        Mark {
            is_pass,
            symptoms,
            correct,
            fitness: if is_pass { FIT } else { fitness },
            nodes: outcome.nodes,
        }
    }
}

/// The probes do not depend on the seed, so a source gets the same patch from every run that finds
/// the same input.
pub fn probes(findings: &[&Finding], scope: &Scope) -> Result<Vec<Probe>> {
    let (draws, side) = (&mut Draws::new(&Seed::new("probes"), 0), scope.max_side);
    let screening =
        Probe::with_repeats(&varied_cases(SCREENING_CASES, SCREENING_PRICE, side, draws));
    let wide = Probe::with_repeats(&varied_cases(WIDE_CASES, WIDE_PRICE, side, draws));
    let wrong_parity = special::parity_file(side, draws).into_iter().take(PARITY_CASES);
    let parity = Probe::new(wrong_parity.map(|case| (case, false)).collect());
    let mut all = vec![screening, parity, wide, Probe::new(deep_cases(side, draws))];
    for finding in findings.iter().filter(|finding| finding.hint().is_none()) {
        all.push(Probe::new(finding.batch.clone()));
        if let Some(index) = finding.failing_index() {
            let cases = nearby(finding.batch.cases[index], draws);
            all.push(Probe::of_any_price(Batch::new(&cases, scope.oracles)?));
        }
    }
    Ok(all)
}

/// Returns NO cases that have the right parity, so that only the other rules shorten their search.
fn deep_cases(max_side: usize, draws: &mut Draws) -> Batch {
    const MAX_DRAWS: usize = 3000;
    let mut batch = Batch::default();
    for _ in 0..MAX_DRAWS {
        let maze = varied::any_maze(max_side, draws);
        if batch.len() < DEEP_CASES
            && price::of_maze(&maze, DEEP_PRICES.end).is_some_and(|it| DEEP_PRICES.contains(&it))
        {
            let lengths = frontier::lengths(&maze);
            let cases = maze.every_case().take(maze.open_count() as usize + 1);
            let wanted =
                cases.filter(|case| case.has_matching_parity() && !lengths.contains(case.steps));
            wanted.for_each(|case| batch.push(case, false));
        }
    }
    batch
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
