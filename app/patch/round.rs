//! Tries candidates alone and together, in one shared build, the most promising first.
//!
//! Each combination is a set of candidates. One that fails a probe may be extended by another
//! candidate, and many are kept, as the first correct change does not always raise the fitness.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use anyhow::Result;
use tempter::internal::corpus::Mistake;
use tempter::internal::subject::{Outcome, Pace, Subject, Verdict, effort_of};
use tempter::internal::support::interrupt;
use tempter::internal::support::parallel::Threads;

use super::Remedy;
use super::candidates::{Candidate, UNLIKELY};
use super::probes::{Probes, Score, WIDE};
use crate::syntax::{Kind, Language, Syntax};
use crate::variants::SharedBuild;

/// A combination is extended by as many candidates at a time as may take this effort, within these
/// limits.
const EFFORT_AT_A_TIME: u64 = 5_000_000;
const MIN_AT_A_TIME: usize = 40;
const MAX_AT_A_TIME: usize = 160;
/// A candidate may take this many times the work of the unedited copy.
const SLOWDOWN: u64 = 4;
/// The unedited copy may take this many times what a plain search would.
const PATIENCE: u64 = 20;
/// In a build without optimization, this much counted work takes as long as one small case.
const WORK_PER_EFFORT: u64 = 50;
/// What the diagnosis suggests is tried as if it cost this much less.
const HEAD_START: u32 = 20;
/// A patch whose work is a twentieth further from the ideal than another's counts as this much
/// costlier.
const FOR_OTHER_WORK: u32 = 8;
const WORK_PARTS: u64 = 20;

/// The fitness of three more correct answers. Almost any change can give one or two by chance.
const MIN_GAIN: u32 = 20;

// Starting one run in the harness takes this effort. Windows has no fork, so there each is a
// process.
const TO_START_NATIVE: u64 = if cfg!(windows) { 40_000 } else { 3_000 };
const TO_START_PYTHON: u64 = 12_000;
const TO_START_JAVA: u64 = 20_000;
/// The harness is counted as starting this often for a group of runs, however many cores share
/// them.
const PROCESSES_PER_RUN: usize = 2;

// These weights add to a combination's promise or take from it, on the scale of its fitness.
const FOR_PURE_GAIN: i64 = 250;
const PER_COST: i64 = 3;
const PER_ONE_ALIKE: i64 = 60;
const PER_HUNDRED_TRIED: i64 = 40;

#[derive(Clone, Default)]
pub struct Combination {
    /// Their indices, in the order in which they were added.
    pub candidates: Vec<usize>,
    pub score: Score,
    cost: u32,
    /// Each of its changes made some answer correct, and none made one wrong.
    pub is_pure_gain: bool,
    /// How many earlier combinations gave the same answers.
    alike: u32,
    /// How many candidates it has been extended by.
    tried: usize,
}

impl Combination {
    pub fn promise(&self) -> i64 {
        i64::from(self.score.fitness) + FOR_PURE_GAIN * i64::from(self.is_pure_gain)
            - PER_COST * i64::from(self.cost)
            - PER_ONE_ALIKE * i64::from(self.alike)
    }
}

pub struct Round<'a> {
    build: SharedBuild<'a>,
    syntax: &'a Syntax,
    candidates: &'a [Candidate],
    /// The indices of the candidates that are in the build, in the order in which to try them.
    order: Vec<usize>,
    max_changes: usize,
    threads: Threads,
    /// The pace of the user's language.
    pace: Pace,
    /// The limit on work for each probe, and what the unedited copy did on it.
    measured: Vec<(u64, Outcome)>,
    /// The first has no candidates.
    pub failing: Vec<Combination>,
    passing: Vec<Combination>,
    seen: HashSet<Vec<usize>>,
    count_by_answers: HashMap<(Option<usize>, u32, u128), u32>,
    /// The effort that the round has taken so far.
    pub effort: u64,
}

impl<'a> Round<'a> {
    pub fn new(
        build: SharedBuild<'a>,
        (syntax, candidates): (&'a Syntax, &'a [Candidate]),
        mistakes: &[Mistake],
        max_changes: usize,
        (pace, threads): (Pace, Threads),
    ) -> Self {
        let mut order: Vec<usize> =
            (0..candidates.len()).filter(|&index| build.has(&[index])).collect();
        order.sort_by_key(|&index| {
            let is_suggested =
                mistakes.iter().any(|&mistake| candidates[index].remedy.suits(mistake));
            candidates[index].cost() + if is_suggested { 0 } else { HEAD_START }
        });
        Self {
            build,
            syntax,
            candidates,
            order,
            max_changes,
            threads,
            pace,
            measured: Vec::new(),
            failing: Vec::new(),
            passing: Vec::new(),
            seen: HashSet::new(),
            count_by_answers: HashMap::new(),
            effort: 0,
        }
    }

    pub fn has(&self, candidate: usize) -> bool {
        self.order.contains(&candidate)
    }

    /// Returns whether the unedited copy fails in this build too. If not, the round can show
    /// nothing.
    pub fn start(&mut self, probes: &Probes) -> Result<bool> {
        if !self.build.has(&[]) {
            return Ok(false);
        }
        self.measure(probes)?;
        let mut unedited = Combination { is_pure_gain: true, ..Combination::default() };
        for index in probes.in_order() {
            if unedited.score.failed.is_none() {
                probes.mark(&mut unedited.score, index, &self.measured[index].1);
            }
        }
        let fails = unedited.score.failed.is_some();
        self.keep(unedited);
        Ok(fails)
    }

    /// Sets the limit for each probe that is new.
    fn measure(&mut self, probes: &Probes) -> Result<()> {
        for probe in &probes.all[self.measured.len()..] {
            let outcome = self.run(&[Vec::new()], &probe.input, PATIENCE * probe.work)?.remove(0);
            let own_work = if outcome.failure.is_none() { outcome.work } else { 0 };
            self.measured.push((probe.work.max(SLOWDOWN * own_work), outcome));
        }
        Ok(())
    }

    fn run(&mut self, sets: &[Vec<usize>], input: &[u8], max_work: u64) -> Result<Vec<Outcome>> {
        let outcomes = self.build.run_each(sets, input, max_work, self.threads)?;
        interrupt::check()?;
        self.effort += self.pace.start * sets.len().min(PROCESSES_PER_RUN) as u64;
        for outcome in &outcomes {
            // The limit on time has ended this one, so its work is not known.
            let has_hung = outcome.work == 0
                && outcome.failure.as_ref().is_some_and(|it| it.verdict == Verdict::TimeLimit);
            self.effort += self.effort_of_run(input, outcome.work);
            self.effort += if has_hung { effort_of(outcome.cpu) } else { 0 };
        }
        Ok(outcomes)
    }

    /// Returns the effort of one run: starting it, reading each line of the input, and the counted
    /// work.
    fn effort_of_run(&self, input: &[u8], work: u64) -> u64 {
        let start = match self.syntax.language {
            Language::Java => TO_START_JAVA,
            Language::Python => TO_START_PYTHON,
            _ => TO_START_NATIVE,
        };
        let lines = input.iter().filter(|&&byte| byte == b'\n').count() as u64;
        start + lines + self.pace.case * work / WORK_PER_EFFORT
    }

    /// Returns the next best combination that passes every probe, or `None` once the round's effort
    /// is `max_effort`.
    pub fn next_passing(
        &mut self,
        probes: &Probes,
        max_effort: u64,
    ) -> Result<Option<Combination>> {
        // Probes may have been added since.
        self.measure(probes)?;
        let passing = std::mem::take(&mut self.passing);
        self.test(passing, probes)?;
        while self.passing.is_empty() {
            let Some(parent) = self.most_promising().filter(|_| self.effort < max_effort) else {
                return Ok(None);
            };
            let combination = &self.failing[parent];
            let failed = combination.score.failed.unwrap_or(0);
            let each = self.effort_of_run(&probes.all[failed].input, self.measured[failed].1.work);
            let count = ((EFFORT_AT_A_TIME / each) as usize).clamp(MIN_AT_A_TIME, MAX_AT_A_TIME);
            let next: Vec<usize> =
                self.order.iter().copied().skip(combination.tried).take(count).collect();
            self.failing[parent].tried += count;
            self.extend(parent, &next, probes)?;
            self.try_rivals(probes)?;
        }
        let disabling: HashSet<usize> =
            self.passing.iter().flat_map(|it| self.changes_that_only_disable(it)).collect();
        let best = (0..self.passing.len()).min_by_key(|&index| {
            let combination = &self.passing[index];
            (combination.candidates.iter().any(|it| disabling.contains(it)), self.rank(combination))
        });
        Ok(best.map(|best| self.passing.remove(best)))
    }

    /// Every likely candidate is tried alone before any two are tried together.
    fn most_promising(&self) -> Option<usize> {
        let next = |combination: &Combination| {
            self.order.get(combination.tried).map(|&index| &self.candidates[index])
        };
        if next(self.failing.first()?).is_some_and(|candidate| candidate.penalty < UNLIKELY) {
            return Some(0);
        }
        let open = self.failing.iter().enumerate();
        let open = open.filter(|(_, combination)| {
            combination.candidates.len() < self.max_changes && next(combination).is_some()
        });
        let best = open.min_by_key(|(_, combination)| {
            Reverse(combination.promise() - PER_HUNDRED_TRIED * combination.tried as i64 / 100)
        });
        best.map(|(index, _)| index)
    }

    /// Adds each of `more` to a failing combination.
    fn extend(&mut self, parent: usize, more: &[usize], probes: &Probes) -> Result<()> {
        let parent = self.failing[parent].clone();
        let with = |&added: &usize| [&parent.candidates[..], &[added]].concat();
        let mut sets: Vec<Vec<usize>> = more.iter().map(with).collect();
        sets.retain(|set| self.is_new(set));
        // Most are ruled out soonest by the probe that the parent fails.
        if let Some(failed) = parent.score.failed.filter(|&failed| failed > 0) {
            let probe = &probes.all[failed];
            let mut outcomes = self.run(&sets, &probe.input, self.measured[failed].0)?.into_iter();
            sets.retain(|_| outcomes.next().is_some_and(|outcome| probe.is_passed_by(&outcome)));
        }
        let first_new = self.failing.len();
        self.test(sets.into_iter().map(|set| self.combination(set)).collect(), probes)?;
        for combination in &mut self.failing[first_new..] {
            let (old, new) = (parent.score, combination.score);
            let min_gain = if new.failed == old.failed { MIN_GAIN } else { 1 };
            combination.is_pure_gain = parent.is_pure_gain
                && new.fitness >= old.fitness + min_gain
                && old.correct & !new.correct == 0;
        }
        Ok(())
    }

    fn is_new(&mut self, set: &[usize]) -> bool {
        let mut sorted = set.to_vec();
        sorted.sort_unstable();
        self.build.has(set) && self.seen.insert(sorted)
    }

    fn combination(&self, candidates: Vec<usize>) -> Combination {
        let cost = candidates.iter().map(|&index| self.candidates[index].cost()).sum();
        Combination { candidates, cost, is_pure_gain: true, ..Combination::default() }
    }

    /// Runs each combination on one probe after another, until it fails.
    fn test(&mut self, mut combinations: Vec<Combination>, probes: &Probes) -> Result<()> {
        combinations.iter_mut().for_each(|combination| combination.score = Score::default());
        for index in probes.in_order() {
            let sets: Vec<Vec<usize>> =
                combinations.iter().map(|combination| combination.candidates.clone()).collect();
            let outcomes = self.run(&sets, &probes.all[index].input, self.measured[index].0)?;
            for (combination, outcome) in combinations.iter_mut().zip(&outcomes) {
                probes.mark(&mut combination.score, index, outcome);
            }
            for failed in
                combinations.extract_if(.., |combination| combination.score.failed.is_some())
            {
                self.keep(failed);
            }
        }
        self.passing.extend(combinations);
        Ok(())
    }

    fn keep(&mut self, combination: Combination) {
        let Score { failed, fitness, correct, .. } = combination.score;
        let earlier = self.count_by_answers.entry((failed, fitness, correct)).or_default();
        self.failing.push(Combination { alike: *earlier, ..combination });
        *earlier += 1;
    }

    /// Tries all that might be preferred to the best patch: it without each of its changes, and
    /// with each likely candidate instead of that change.
    fn try_rivals(&mut self, probes: &Probes) -> Result<()> {
        let Some(best) = self.passing.iter().min_by_key(|combination| combination.cost) else {
            return Ok(());
        };
        let (own, mut sets) = (best.candidates.clone(), Vec::new());
        for (position, &replaced) in own.iter().enumerate() {
            let max_cost = self.candidates[replaced].cost() + FOR_OTHER_WORK;
            let is_rival = |&&index: &&usize| {
                let candidate = &self.candidates[index];
                let is_likely = candidate.cost() < max_cost || candidate.remedy.is_removal();
                // Any could stand alone, but among several only those nearby are worth a run.
                is_likely && (own.len() == 1 || self.is_near(index, replaced))
            };
            let with = |rival: &[usize]| [&own[..position], rival, &own[position + 1..]].concat();
            sets.push(with(&[]));
            sets.extend(self.order.iter().filter(is_rival).map(|&rival| with(&[rival])));
        }
        sets.retain(|set| !set.is_empty() && self.is_new(set));
        self.test(sets.into_iter().map(|set| self.combination(set)).collect(), probes)
    }

    /// Returns whether two candidates change the same function.
    fn is_near(&self, one: usize, other: usize) -> bool {
        let function = |index: usize| {
            self.syntax.around(&self.candidates[index].changes[0].range).enclosing(Kind::Function)
        };
        function(one) == function(other)
    }

    /// Returns whether it answers correctly every case that any one of its changes does alone.
    pub fn has_no_harmful_change(&self, combination: &Combination) -> bool {
        let is_a_part = |it: &&Combination| {
            it.candidates.len() == 1 && combination.candidates.contains(&it.candidates[0])
        };
        let mut parts = self.failing.iter().filter(is_a_part);
        parts.all(|part| part.score.correct & !combination.score.correct == 0)
    }

    /// Ranks a combination, and lower is better. A program that is seldom wrong does about the work
    /// that its rules meant, so a patch should keep that. For any other, the best patch does the
    /// least work, as it leaves the rules strongest.
    fn rank(&self, combination: &Combination) -> (u32, u64) {
        let is_often_wrong = self.failing[0].score.failed == Some(0);
        let ideal = if is_often_wrong { 0 } else { self.measured[WIDE].1.work };
        let distance = |combination: &Combination| combination.score.work.abs_diff(ideal);
        let excess = distance(combination) - self.passing.iter().map(distance).min().unwrap_or(0);
        let max_penalty = u64::from(FOR_OTHER_WORK);
        let penalty = max_penalty * WORK_PARTS * excess / combination.score.work.max(1);
        (combination.cost + penalty.min(max_penalty) as u32, excess)
    }

    /// Returns the changes that gain no more than a removal would: they have the same effect on the
    /// work, or are in the removed statement and save none.
    fn changes_that_only_disable(&self, combination: &Combination) -> Vec<usize> {
        let only_in = |one: &Combination, other: &Combination| {
            let mut own = one.candidates.iter().filter(|index| !other.candidates.contains(index));
            own.next().filter(|_| own.next().is_none()).copied()
        };
        let statement =
            |candidate: &Candidate| self.syntax.around(&candidate.changes[0].range).statement();
        let disabling = |other: &Combination| {
            let index = only_in(combination, other)?;
            let (own, removal) =
                (&self.candidates[index], &self.candidates[only_in(other, combination)?]);
            let (work, other_work) = (combination.score.work, other.score.work);
            let undoes_a_rule = removal.remedy == Remedy::UnsoundRule
                && own.remedy != Remedy::UnsoundRule
                && work == other_work;
            let saves_nothing = removal.remedy.is_removal()
                && !own.remedy.is_removal()
                && statement(own) == statement(removal)
                && work >= other_work;
            (undoes_a_rule || saves_nothing).then_some(index)
        };
        self.passing.iter().filter_map(disabling).collect()
    }

    /// Returns the program with these candidates, for runs of a few small cases.
    pub fn subject(&self, candidates: &[usize]) -> Option<Subject<'static>> {
        self.build.subject(candidates, self.measured[0].0)
    }
}
