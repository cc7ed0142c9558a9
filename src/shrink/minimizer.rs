//! A real subject as the shrinker's probe.

use std::collections::hash_map::Entry;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::ShrinkOptions;
use super::probe::{Probe, Trial};
use super::size::{is_smaller, size};
use super::{Proof, passes};
use crate::compare::Batch;
use crate::generate::price;
use crate::maze::{Case, Lengths, Maze};
use crate::solve::Oracles;
use crate::subject::{Failure, Subject, Verdict};
use crate::support::clock::Deadline;
use crate::support::interrupt;

/// Enough to try every case of up to nine cells, with plenty left for the passes.
const MAX_RUNS: u64 = 2_000_000;
/// A list of tiny cases gets one part in this many of the time, as a sequence needs several lists.
const LISTS_IN_THE_TIME: u32 = 16;
/// The list is then the quickest way down, and each of its splits takes a run that fails.
const LISTS_WHERE_FAILING_IS_SLOW: u32 = 2;

/// A sanitizer takes longer than this to report a crash.
const SLOW_CRASH: Duration = Duration::from_millis(30);

/// Of the cases that fail in one round of files, this many are tried alone.
const TRIED_ALONE: usize = 4;
const SOLVER_JOBS_PER_ROUND: usize = 8;

/// A failing file, and what is known of it.
#[derive(Clone, Debug)]
pub struct Minimized {
    pub batch: Batch,
    pub failure: Failure,
    pub proof: Proof,
    /// Every maze of up to this many cells passed, with every T.
    pub clean_cells: Option<usize>,
    /// Only for a failure that does not happen every time.
    pub rate: Option<Rate>,
}

impl Minimized {
    pub fn unproved(batch: Batch, failure: Failure) -> Self {
        Self { batch, failure, proof: Proof::Unproved, clean_cells: None, rate: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Rate {
    pub failed: u32,
    pub runs: u32,
}

pub struct Minimizer<'a> {
    pub subject: Subject<'a>,
    pub best: Minimized,
    /// The runs that a candidate gets to fail in.
    pub tries: u32,
    /// The cases that failed in a shared file, and then passed alone.
    pub false_leads: u32,
    pub options: ShrinkOptions,
    on_improvement: &'a mut dyn FnMut(&Minimized),
    /// The oracles' answers, remembered because the shrinker asks about a maze many times.
    known: FxHashMap<Maze, Lengths>,
    /// The last trial that failed.
    latest: Option<Minimized>,
    runs: u64,
    /// What the last run took.
    pub last_cpu: Duration,
    total_cpu: Duration,
    /// By the clock.
    quickest_failure: Option<Duration>,
    /// When shrinking began, and when it must end.
    pub started: Deadline,
    pub deadline: Deadline,
}

impl<'a> Minimizer<'a> {
    pub fn new(
        subject: Subject<'a>,
        best: Minimized,
        options: ShrinkOptions,
        on_improvement: &'a mut dyn FnMut(&Minimized),
    ) -> Self {
        Self {
            subject,
            best,
            tries: 1,
            false_leads: 0,
            options,
            on_improvement,
            known: FxHashMap::default(),
            latest: None,
            runs: 0,
            last_cpu: Duration::ZERO,
            total_cpu: Duration::ZERO,
            quickest_failure: None,
            started: Deadline::after(Duration::ZERO, options.clock),
            deadline: Deadline::after(options.time.unwrap_or(Duration::MAX), options.clock),
        }
    }

    pub fn shrink(&mut self) {
        self.best.proof = passes::shrink(self.best.batch.cases.clone(), self);
    }

    /// The local passes again, for one case that was found in another way.
    pub fn polish(&mut self) {
        passes::polish(self.best.batch.cases[0], self);
    }

    /// Runs a smaller file alone, and keeps it if it fails.
    pub fn takes(&mut self, cases: &[Case]) -> bool {
        let fails = matches!(self.run_once(cases), Trial::Fails(_));
        if fails {
            self.keep(cases);
        }
        fails
    }

    /// Takes the smallest of `failing` that beats the one best case, and also fails alone.
    pub fn take_smallest(&mut self, failing: &[Case]) {
        let best = self.best.batch.cases[0];
        let mut smaller: Vec<Case> =
            failing.iter().copied().filter(|case| is_smaller(case, &best)).collect();
        smaller.sort_by_cached_key(|&case| size(&[case]));
        for &case in smaller.iter().take(TRIED_ALONE) {
            if self.takes(&[case]) {
                return;
            }
            self.false_leads += 1;
        }
    }

    /// How many files to run at once. For a solver it does not depend on the threads, so neither
    /// does the result.
    pub fn jobs_per_round(&self) -> usize {
        if self.subject.is_runner() {
            2 * self.options.threads.count()
        } else {
            SOLVER_JOBS_PER_ROUND
        }
    }

    pub fn run_once(&mut self, cases: &[Case]) -> Trial {
        self.runs += 1;
        let verdict = self.best.failure.verdict;
        if verdict == Verdict::TimeLimit && !price::is_cheap(cases) {
            return Trial::Unclear;
        }
        let Some(batch) = self.batch(cases) else { return Trial::Unclear };
        let start = self.options.clock.now();
        let Ok(result) = batch.run(&self.subject) else { return Trial::Unclear };
        self.last_cpu = result.cpu;
        self.total_cpu += result.cpu;
        if result.is_pass() {
            return Trial::Passes;
        }
        let Some(failure) = result.failure.filter(|failure| failure.verdict == verdict) else {
            return Trial::Unclear;
        };
        let time = self.options.clock.now() - start;
        self.quickest_failure =
            Some(self.quickest_failure.map_or(time, |quickest| quickest.min(time)));
        let index = if result.has_extra_replies { None } else { failure.index };
        self.latest = Some(Minimized::unproved(batch, failure));
        Trial::Fails(index)
    }

    /// `None` after an interrupt, or if the oracles disagree, which is no fault of the subject.
    fn batch(&mut self, cases: &[Case]) -> Option<Batch> {
        let mut answered = Vec::with_capacity(cases.len());
        for &case in cases {
            interrupt::check().ok()?;
            let lengths = match self.known.entry(case.maze) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => *new.insert(Oracles::QUICK.answer(&case.maze).ok()?.lengths),
            };
            answered.push((case, lengths.contains(case.steps)));
        }
        Some(answered.into_iter().collect())
    }
}

impl Probe for Minimizer<'_> {
    fn test(&mut self, cases: &[Case]) -> Trial {
        let mut trial = self.run_once(cases);
        for _ in 1..self.tries {
            if trial == Trial::Passes && !self.is_spent() {
                trial = self.run_once(cases);
            }
        }
        trial
    }

    fn keep(&mut self, _: &[Case]) {
        if let Some(latest) = self.latest.take() {
            self.best = latest;
        }
        // A time-out under the short limit is no finding yet.
        if self.best.failure.verdict != Verdict::TimeLimit {
            (self.on_improvement)(&self.best);
        }
    }

    fn is_slow_to_start(&self) -> bool {
        self.subject.is_runner()
    }

    fn is_failing_slow(&self) -> bool {
        match self.best.failure.verdict {
            Verdict::TimeLimit => true,
            Verdict::RuntimeError => {
                self.subject.is_runner() && self.quickest_failure > Some(SLOW_CRASH)
            }
            _ => false,
        }
    }

    fn list_deadline(&self) -> Deadline {
        let lists =
            if self.is_failing_slow() { LISTS_WHERE_FAILING_IS_SLOW } else { LISTS_IN_THE_TIME };
        match self.options.time {
            Some(time) if self.is_slow_to_start() => {
                Deadline::after(time / lists, self.options.clock)
            }
            _ => Deadline::NEVER,
        }
    }

    fn is_spent(&self) -> bool {
        self.runs >= MAX_RUNS
            || self.total_cpu >= self.options.subject_cpu
            || interrupt::is_due()
            || self.deadline.has_passed()
    }

    fn max_side(&self) -> usize {
        self.options.max_side
    }
}
