//! Tests candidates alone and together, in one shared build, the most promising first.
//!
//! A *trial* is a set of candidates with its marks. One that fails may be extended by another
//! candidate, and many are kept, as the first correct change does not always raise the fitness.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use anyhow::Result;
use tempter::internal::corpus::Mistake;
use tempter::internal::subject::{Outcome, Verdict};
use tempter::internal::support::interrupt;
use tempter::internal::support::parallel::Threads;

use super::Remedy;
use super::candidates::{Candidate, UNLIKELY};
use super::probes::{FIT, Mark, Probe, SCREENING, Symptom};
use crate::syntax::Language;
use crate::variants::{Original, Run, SharedBuild};

/// A trial is extended by this many candidates at a time.
const AT_A_TIME: usize = 120;
/// A candidate may take this many times the work of the unedited copy, or twice a plain search's.
const SLOWDOWN: u64 = 4;
/// The unedited copy may take this many times what a plain search would.
const PATIENCE: u64 = 20;
/// What a diagnosis or a symptom suggests is tried as if it cost this much less.
const HEAD_START: u32 = 20;
/// A probe after the first counts this many times less towards the fitness.
const LATER_PROBE_DIVISOR: u32 = 10;
/// The fitness of three more correct answers. Almost any change can give one or two by chance.
const MIN_GAIN: u32 = 30;

// These weights add to a trial's promise or take from it, on the scale of its fitness.
const FOR_PURE_GAIN: i64 = 200;
const FOR_A_REMOVAL: i64 = 300;
const PER_COST: i64 = 2;
const PER_ONE_ALIKE: i64 = 60;
const PER_HUNDRED_TRIED: i64 = 30;

// Effort is the unit of `subject/effort.rs`.
/// In a build without optimization, this much counted work takes as long as one small case.
const WORK_PER_EFFORT: u64 = 50;
/// A run that hangs without counting its work takes this effort before it is stopped.
const EFFORT_OF_A_HANG: u64 = 1_000_000;
/// The harness is counted as starting this often for a group of runs, however many cores share them.
const PROCESSES_PER_GROUP: usize = 2;

#[derive(Clone, Default)]
pub struct Trial {
    /// The indices of its candidates, in the order in which they were added.
    pub candidates: Vec<usize>,
    /// It has a mark for the first probe, and if it passes that, for every probe.
    pub marks: Vec<Mark>,
    cost: u32,
    /// Each of its changes raised the fitness, and none made an answer wrong.
    is_pure_gain: bool,
    /// Some change of its removes code, which gains much and says little. It is not extended, or
    /// a rule that is only a little wrong would be taken out and written anew.
    removes: bool,
    /// The trial that it extends, if its last change is of a kind that often gains by chance.
    doubted_parent: Option<usize>,
    /// How many earlier trials gave the same answers.
    alike: u32,
    /// How many candidates it has been extended by.
    tried: usize,
}

impl Trial {
    /// Returns the index of the first probe that it fails.
    pub fn failed(&self) -> Option<usize> {
        self.marks.iter().position(|mark| !mark.is_pass)
    }

    pub fn shows(&self, symptom: Symptom) -> bool {
        self.marks.iter().any(|mark| mark.symptoms.contains_key(&symptom))
    }

    pub fn fitness(&self) -> u32 {
        let later: u32 = self
            .marks
            .iter()
            .skip(1)
            .map(|mark| mark.fitness / LATER_PROBE_DIVISOR + u32::from(mark.is_pass) * MIN_GAIN)
            .sum();
        self.marks[SCREENING].fitness + later
    }

    /// Returns whether it does as well as `other` in every way.
    pub fn is_as_good_as(&self, other: &Self) -> bool {
        let keeps =
            |(own, other): (&Mark, &Mark)| own.is_pass || !other.is_pass && own.keeps(other);
        self.fitness() >= other.fitness() && self.marks.iter().zip(&other.marks).all(keeps)
    }

    fn promise(&self) -> i64 {
        i64::from(self.fitness()) + FOR_PURE_GAIN * i64::from(self.is_pure_gain)
            - FOR_A_REMOVAL * i64::from(self.removes)
            - PER_COST * i64::from(self.cost)
            - PER_ONE_ALIKE * i64::from(self.alike)
    }
}

pub struct Round<'a> {
    original: &'a Original<'a>,
    build: SharedBuild<'a>,
    pub candidates: &'a [Candidate],
    probes: &'a [Probe],
    threads: Threads,
    /// The limit on work for each probe.
    max_work: Vec<u64>,
    /// How the unedited copy does on each probe.
    pub unedited: Vec<Mark>,
    /// The indices of the candidates that are in the build, in the order in which to try them.
    pub order: Vec<usize>,
    /// The first has no candidates.
    trials: Vec<Trial>,
    /// Maps each sorted set of candidates that was tested to its trial, if it was worth one.
    tested: HashMap<Vec<usize>, Option<usize>>,
    count_by_answers: HashMap<(u32, Vec<bool>), u32>,
    /// The effort that the round has taken so far.
    pub effort: u64,
}

impl<'a> Round<'a> {
    /// Runs the unedited copy. Returns `None` if that did not build.
    pub fn start(
        original: &'a Original<'a>,
        (build, candidates): (SharedBuild<'a>, &'a [Candidate]),
        probes: &'a [Probe],
        threads: Threads,
    ) -> Result<Option<Self>> {
        if !build.has(&[]) {
            return Ok(None);
        }
        let mut round = Self {
            order: (0..candidates.len()).filter(|&index| build.has(&[index])).collect(),
            max_work: probes.iter().map(|probe| PATIENCE * probe.work).collect(),
            original,
            build,
            candidates,
            probes,
            threads,
            unedited: Vec::new(),
            trials: Vec::new(),
            tested: HashMap::from([(Vec::new(), Some(0))]),
            count_by_answers: HashMap::new(),
            effort: 0,
        };
        let runs: Vec<(&[usize], usize)> =
            (0..probes.len()).map(|probe| (&[][..], probe)).collect();
        for (index, outcome) in round.run(&runs)?.iter().enumerate() {
            let own_work = if outcome.failure.is_none() { outcome.work } else { 0 };
            round.max_work[index] = SLOWDOWN * own_work.max(probes[index].work / 2);
            round.unedited.push(probes[index].mark(outcome));
        }
        let known = if round.unedited[SCREENING].is_pass { probes.len() } else { 1 };
        let marks = round.unedited[..known].to_vec();
        round.keep(Trial { marks, is_pure_gain: true, ..Trial::default() });
        Ok(Some(round))
    }

    /// Returns the candidates that need a build of their own.
    pub fn unfitting(&self) -> &[usize] {
        &self.build.unfitting
    }

    /// Returns the trial with no candidates.
    pub fn root(&self) -> &Trial {
        &self.trials[0]
    }

    /// Puts the candidates that suit `mistakes` or the symptoms first.
    pub fn prefer(&mut self, mistakes: &[Mistake]) {
        let failed = self.root().failed().map(|probe| &self.unedited[probe]);
        let symptoms: Vec<Symptom> =
            failed.iter().flat_map(|it| it.symptoms.keys()).copied().collect();
        self.order.sort_by_key(|&index| {
            let Candidate { remedy, .. } = self.candidates[index];
            let is_suggested = mistakes.iter().any(|&mistake| remedy.suits(mistake))
                || symptoms.iter().any(|&symptom| remedy.usually_cures(symptom));
            self.candidates[index].cost() + if is_suggested { 0 } else { HEAD_START }
        });
    }

    /// Searches until a trial passes every probe, or the best has gone as far as this build lets
    /// it, or the effort is `max_effort`. Returns the best trial.
    pub fn best(&mut self, max_changes: usize, max_effort: u64) -> Result<Trial> {
        loop {
            let passing = self.trials.iter().filter(|trial| trial.failed().is_none());
            if let Some(passing) = passing.min_by_key(|trial| trial.cost) {
                return Ok(passing.clone());
            }
            let corrections = self.trials.iter().filter(|trial| !trial.removes);
            let best = corrections.min_by_key(|it| Reverse(it.promise())).unwrap_or(self.root());
            // A change that may gain by chance must first beat each other change in its place.
            let doubted = best.doubted_parent.filter(|&it| self.has_likely_left(&self.trials[it]));
            // Changes that meet in one statement cannot be active together, so it needs a new build.
            let is_stuck =
                best.is_pure_gain && !best.candidates.is_empty() && !self.has_likely_left(best);
            let parent = doubted.or_else(|| self.most_promising(max_changes).filter(|_| !is_stuck));
            let parent = parent.filter(|_| self.effort < max_effort);
            let Some(parent) = parent else {
                let gains = self
                    .trials
                    .iter()
                    .filter(|it| it.fitness() >= self.root().fitness() + MIN_GAIN);
                let last_resort =
                    gains.min_by_key(|it| Reverse(it.promise())).unwrap_or(self.root());
                return Ok(if is_stuck { best } else { last_resort }.clone());
            };
            let more: Vec<usize> = self
                .order
                .iter()
                .copied()
                .skip(self.trials[parent].tried)
                .take(AT_A_TIME)
                .collect();
            self.trials[parent].tried += more.len();
            let parent = self.trials[parent].clone();
            self.extend(&parent, &more)?;
        }
    }

    fn has_likely_left(&self, trial: &Trial) -> bool {
        self.order.iter().skip(trial.tried).any(|&index| self.candidates[index].penalty < UNLIKELY)
    }

    /// If the answers can be seen, every likely candidate is tried alone before any two together.
    fn most_promising(&self, max_changes: usize) -> Option<usize> {
        let root = self.root();
        let is_readable = !root.marks[SCREENING].symptoms.keys().any(|&it| it <= Symptom::Leftover);
        if root.tried == 0 && !self.order.is_empty() || is_readable && self.has_likely_left(root) {
            return Some(0);
        }
        let is_open = |(_, it): &(usize, &Trial)| {
            !it.removes && it.candidates.len() < max_changes && it.tried < self.order.len()
        };
        let priority =
            |trial: &Trial| trial.promise() - PER_HUNDRED_TRIED * trial.tried as i64 / 100;
        let open = self.trials.iter().enumerate().filter(is_open);
        open.min_by_key(|(_, trial)| Reverse(priority(trial))).map(|(index, _)| index)
    }

    /// Tests `parent` with each of `more` added. Returns the trials that were worth keeping.
    pub fn extend(&mut self, parent: &Trial, more: &[usize]) -> Result<Vec<Trial>> {
        // A parity check also hides some wrong answers, but it is only ever a cure for being slow.
        let is_slow = parent.shows(Symptom::Slow);
        let suits = |&added: &usize| is_slow || self.candidates[added].remedy != Remedy::Parity;
        let others = more.iter().filter(|added| !parent.candidates.contains(added) && suits(added));
        let all: Vec<Vec<usize>> =
            others.map(|&added| [&parent.candidates[..], &[added]].concat()).collect();
        let mut sets = all.clone();
        sets.retain(|set| self.build.has(set) && !self.tested.contains_key(&sorted(set)));
        self.tested.extend(sets.iter().map(|set| (sorted(set), None)));
        // Most are ruled out soonest by the probe that the parent fails.
        if let Some(failed) = parent.failed().filter(|&failed| failed != SCREENING) {
            let mut marks = self.mark(&sets, failed..failed + 1)?.into_iter();
            sets.retain(|_| {
                marks.next().is_some_and(|it| it[0].fitness > parent.marks[failed].fitness)
            });
        }
        let parent_index = self.tested.get(&sorted(&parent.candidates)).copied().flatten();
        for mut trial in self.test(sets)? {
            let (old, new) = (&parent.marks[SCREENING], &trial.marks[SCREENING]);
            // State that is left over makes some answers correct by luck.
            let cures_leftover = old.symptoms.contains_key(&Symptom::Leftover)
                && new.fitness > old.fitness + FIT / 10;
            trial.is_pure_gain = parent.is_pure_gain
                && trial.fitness() >= parent.fitness() + MIN_GAIN
                && (new.keeps(old) || cures_leftover);
            let last = trial.candidates.last().map(|&index| self.candidates[index].remedy);
            trial.doubted_parent = parent_index.filter(|_| last.is_some_and(Remedy::is_generic));
            self.keep(trial);
        }
        Ok(all.iter().filter_map(|set| self.known(set)).collect())
    }

    /// Returns the trial of these candidates, which can be active together.
    pub fn trial(&mut self, set: Vec<usize>) -> Result<Trial> {
        self.known(&set).map_or_else(|| Ok(self.test(vec![set])?.remove(0)), Ok)
    }

    fn known(&self, set: &[usize]) -> Option<Trial> {
        let index = (*self.tested.get(&sorted(set))?)?;
        Some(Trial { candidates: set.to_vec(), ..self.trials[index].clone() })
    }

    fn test(&mut self, sets: Vec<Vec<usize>>) -> Result<Vec<Trial>> {
        let mut all = self.mark(&sets, SCREENING..SCREENING + 1)?;
        let passing: Vec<usize> = (0..sets.len()).filter(|&at| all[at][0].is_pass).collect();
        let passing_sets: Vec<Vec<usize>> = passing.iter().map(|&at| sets[at].clone()).collect();
        for (at, later) in
            passing.into_iter().zip(self.mark(&passing_sets, SCREENING + 1..self.probes.len())?)
        {
            all[at].extend(later);
        }
        let trial = |(candidates, marks): (Vec<usize>, Vec<Mark>)| {
            let cost = candidates.iter().map(|&index| self.candidates[index].cost()).sum();
            let removes = candidates.iter().any(|&index| self.candidates[index].is_removal);
            Trial { candidates, marks, cost, removes, ..Trial::default() }
        };
        Ok(sets.into_iter().zip(all).map(trial).collect())
    }

    fn keep(&mut self, trial: Trial) {
        let answers = (trial.fitness(), trial.marks[SCREENING].correct.clone());
        let earlier = self.count_by_answers.entry(answers).or_default();
        self.tested.insert(sorted(&trial.candidates), Some(self.trials.len()));
        self.trials.push(Trial { alike: *earlier, ..trial });
        *earlier += 1;
    }

    /// Returns the marks of each set on each of `probes`.
    pub fn mark(&mut self, sets: &[Vec<usize>], probes: Range<usize>) -> Result<Vec<Vec<Mark>>> {
        let runs: Vec<(&[usize], usize)> = sets
            .iter()
            .flat_map(|set| probes.clone().map(move |probe| (&set[..], probe)))
            .collect();
        let outcomes = self.run(&runs)?;
        let marks: Vec<Mark> = runs
            .iter()
            .zip(&outcomes)
            .map(|(&(_, probe), it)| self.probes[probe].mark(it))
            .collect();
        Ok(marks.chunks(probes.len()).map(<[Mark]>::to_vec).collect())
    }

    /// Runs each set of candidates on its probe, and counts the effort.
    fn run(&mut self, runs: &[(&[usize], usize)]) -> Result<Vec<Outcome>> {
        let run = |&(edits, probe): &(_, usize)| Run {
            edits,
            input: &self.probes[probe].input,
            max_work: self.max_work[probe],
        };
        let outcomes =
            self.build.run_each(&runs.iter().map(run).collect::<Vec<Run<'_>>>(), self.threads)?;
        interrupt::check()?;
        let pace = self.original.subject.pace();
        let to_start = match self.original.recipe.language {
            Language::Java => 20_000,
            Language::Python => 12_000,
            // Windows has no fork, so there each run is a process.
            _ if cfg!(windows) => 40_000,
            _ => 3_000,
        };
        self.effort += pace.start * runs.len().min(PROCESSES_PER_GROUP) as u64;
        for (&(_, probe), outcome) in runs.iter().zip(&outcomes) {
            let has_hung = outcome.work == 0
                && outcome.failure.as_ref().is_some_and(|it| it.verdict == Verdict::TimeLimit);
            self.effort += to_start + self.probes[probe].input.len() as u64 / 5;
            self.effort += if has_hung {
                EFFORT_OF_A_HANG
            } else {
                pace.case * outcome.work / WORK_PER_EFFORT
            };
        }
        Ok(outcomes)
    }
}

fn sorted(set: &[usize]) -> Vec<usize> {
    let mut sorted = set.to_vec();
    sorted.sort_unstable();
    sorted
}

/// Returns how the unedited copy in `build` does on each of `probes`.
pub fn unedited_marks(build: &SharedBuild<'_>, probes: &[Probe]) -> Result<Vec<Mark>> {
    let runs =
        probes.iter().map(|it| Run { edits: &[], input: &it.input, max_work: PATIENCE * it.work });
    let outcomes = build.run_each(&runs.collect::<Vec<Run<'_>>>(), Threads::One)?;
    interrupt::check()?;
    Ok(probes.iter().zip(&outcomes).map(|(probe, outcome)| probe.mark(outcome)).collect())
}
