//! Keeps the smallest failing file so far, and tests the candidates that might replace it.

use std::collections::hash_map::Entry;
use std::hash::BuildHasher;
use std::time::Duration;

use anyhow::Result;
use rustc_hash::{FxHashMap, FxHashSet};

use super::candidates::Likelihood;
use crate::compare::{Batch, BatchResult, FileSize};
use crate::generate::price;
use crate::maze::{Case, Lengths, Maze};
use crate::solve::Oracles;
use crate::subject::{Failure, Subject, Verdict};
use crate::support::parallel::Threads;
use crate::support::{interrupt, log_error};

/// Each split costs one run that fails. Where that is slow, it pays to split finely, for more runs
/// that pass.
const PARTS_WHERE_FAILING_IS_SLOW: usize = 16;

#[derive(Clone, Copy)]
pub struct ShrinkOptions {
    /// Shrinking makes no side longer than this.
    pub max_side: usize,
    /// Limits the effort, for a caller that wants less than the stages would take.
    pub effort: u64,
    /// The user allows this much time for one failure.
    pub time: Duration,
    /// Every maze of up to this many cells is tried, whatever the effort and the time.
    pub proof_cells: Option<usize>,
    pub threads: Threads,
    /// Asks how often the result fails, which takes many runs.
    pub measures_rate: bool,
}

impl ShrinkOptions {
    /// This is several times what the stages take. It stops a program that sleeps.
    pub const DEFAULT_TIME: Duration = Duration::from_secs(30);

    pub fn for_programs(max_side: usize) -> Self {
        Self { time: Self::DEFAULT_TIME, ..Self::new(max_side) }
    }

    pub fn new(max_side: usize) -> Self {
        let (effort, time, threads) = (u64::MAX, Duration::MAX, Threads::All);
        Self { max_side, effort, time, proof_cells: None, threads, measures_rate: true }
    }
}

/// Holds a failing file, and what is known about it.
#[derive(Clone, Debug)]
pub struct Shrunk {
    pub batch: Batch,
    pub failure: Failure,
    pub proof: Proof,
    /// Every maze of up to this many cells passed, with every T.
    pub clean_cells: Option<usize>,
    /// This is set only for a failure that does not happen every time.
    pub rate: Option<Rate>,
    /// The time ran out, or the user interrupted.
    pub is_cut_short: bool,
}

impl Shrunk {
    pub fn unproved(batch: Batch, failure: Failure) -> Self {
        let proof = Proof::Unproved;
        Self { batch, failure, proof, clean_cells: None, rate: None, is_cut_short: false }
    }
}

/// Says how sure it is that no smaller input fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// Every smaller input passed.
    Proved,
    /// Every smaller input passed, most of them as part of a longer file.
    Screened,
    Unproved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Rate {
    pub failed: u32,
    pub runs: u32,
}

/// Says how a candidate did.
pub enum Trial {
    /// It fails with the verdict that is being shrunk.
    Fails(Box<BatchResult>),
    Passes,
    /// It failed in another way, was over budget, or could not be run.
    Unclear,
}

impl Trial {
    pub fn of(result: BatchResult, batch: &Batch, verdict: Verdict) -> Self {
        if result.is_pass() {
            Self::Passes
        } else if result.verdict() != Some(verdict)
            || result.has_timed_out() && !price::is_cheap(&batch.cases)
        {
            Self::Unclear
        } else {
            Self::Fails(Box::new(result))
        }
    }

    pub fn fails(&self) -> bool {
        matches!(self, Self::Fails(_))
    }

    pub fn passes(&self) -> bool {
        matches!(self, Self::Passes)
    }
}

pub struct Shrinker<'a> {
    pub subject: Subject<'a>,
    pub best: Shrunk,
    pub options: ShrinkOptions,
    /// A candidate gets this many runs to fail in.
    pub tries: u32,
    /// This much has been spent. The current stage ends when it reaches `effort_limit`.
    pub effort: u64,
    pub effort_limit: u64,
    /// The last run took this much CPU time.
    pub last_cpu: Duration,
    pub file_size: FileSize,
    /// Says whether the failure also shows after other cases, once that is known.
    pub can_share_files: Option<bool>,
    /// Some candidate has passed only as part of a longer file.
    pub has_shared_files: bool,
    /// No case with these numbers of cells and likelihoods is both smaller than the best and
    /// failing.
    pub cleared: Vec<(usize, Likelihood)>,
    on_improvement: &'a mut dyn FnMut(&Shrunk),
    /// Remembers the oracles' answers, because a maze is asked about many times.
    known: FxHashMap<Maze, Lengths>,
    /// Holds hashes of the files that did not fail, as equal cases often lead to the same
    /// candidate.
    refused: FxHashSet<u64>,
}

impl<'a> Shrinker<'a> {
    pub fn new(
        subject: Subject<'a>,
        best: Shrunk,
        options: ShrinkOptions,
        on_improvement: &'a mut dyn FnMut(&Shrunk),
    ) -> Self {
        Self {
            file_size: FileSize::of(&subject),
            subject,
            best,
            options,
            tries: 1,
            effort: 0,
            effort_limit: options.effort,
            last_cpu: Duration::ZERO,
            can_share_files: None,
            has_shared_files: false,
            cleared: Vec::new(),
            on_improvement,
            known: FxHashMap::default(),
            refused: FxHashSet::default(),
        }
    }

    pub fn cases(&self) -> &[Case] {
        &self.best.batch.cases
    }

    pub fn verdict(&self) -> Verdict {
        self.best.failure.verdict
    }

    /// Runs a stage, which ends once shrinking as a whole has taken `effort`.
    pub fn until<T>(&mut self, effort: u64, stage: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.effort_limit;
        self.effort_limit = outer.min(effort);
        let result = stage(self);
        self.effort_limit = outer;
        result
    }

    pub fn is_spent(&self) -> bool {
        self.effort >= self.effort_limit || interrupt::is_due()
    }

    /// Forgets what has passed. Call it when the subject or the number of tries has changed.
    pub fn forget_passes(&mut self) {
        self.cleared.clear();
        self.refused.clear();
        self.can_share_files = None;
    }

    /// Returns whether a run that fails costs far more than one that passes.
    pub fn is_failing_slow(&self) -> bool {
        self.verdict() == Verdict::TimeLimit
            || self.verdict() == Verdict::RuntimeError && self.subject.pace().crash > 0
    }

    /// Returns the number of parts to split a failing file into, to find the first that fails.
    pub fn parts_per_split(&self) -> usize {
        if self.is_failing_slow() { PARTS_WHERE_FAILING_IS_SLOW } else { 2 }
    }

    /// Tests a smaller file, and makes it the best if it fails.
    pub fn keep_if_fails(&mut self, cases: &[Case]) -> bool {
        let hash = self.refused.hasher().hash_one(cases);
        if self.is_spent() || self.refused.contains(&hash) {
            return false;
        }
        let Trial::Fails(result) = self.test(cases) else {
            self.refused.insert(hash);
            return false;
        };
        log_error("answering a candidate", self.answered(cases))
            .is_some_and(|batch| self.keep(batch, *result))
    }

    /// Makes `batch` the best, if `result` is a failure.
    pub fn keep(&mut self, batch: Batch, result: BatchResult) -> bool {
        let Some(failure) = result.failure else { return false };
        log::debug!("shrunk to {} cases, after an effort of {}", batch.len(), self.effort);
        self.best = Shrunk::unproved(batch, failure);
        // A time-out under the short limit is no finding yet.
        if self.verdict() != Verdict::TimeLimit {
            (self.on_improvement)(&self.best);
        }
        true
    }

    /// Runs `cases` until they do not pass, or have had their tries.
    pub fn test(&mut self, cases: &[Case]) -> Trial {
        let mut trial = self.run_once(cases);
        for _ in 1..self.tries {
            if trial.passes() && !self.is_spent() {
                trial = self.run_once(cases);
            }
        }
        trial
    }

    pub fn run_once(&mut self, cases: &[Case]) -> Trial {
        let run = self.answered(cases).and_then(|batch| Ok((batch.run(&self.subject)?, batch)));
        let Some((result, batch)) = log_error("running a candidate", run) else {
            self.effort += self.subject.pace().start;
            return Trial::Unclear;
        };
        self.effort += result.effort;
        self.last_cpu = result.cpu;
        Trial::of(result, &batch, self.verdict())
    }

    fn answered(&mut self, cases: &[Case]) -> Result<Batch> {
        let mut batch = Batch::default();
        for &case in cases {
            interrupt::check()?;
            let lengths = match self.known.entry(case.maze) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => *new.insert(Oracles::QUICK.answer(&case.maze)?.lengths),
            };
            batch.push(case, lengths.contains(case.steps));
        }
        Ok(batch)
    }
}
