//! The library's public API: the checks that users run on their own solvers.

#![warn(missing_docs)]

mod outcome;

pub use outcome::{CheckError, Checked, Counterexample};

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fmt};

use anyhow::{Result, ensure};

use self::outcome::{DEFAULT_SEED, SEED_VARIABLE};
use crate::checks::{self, Census, Report, Scope, Shard, fuzz_checks};
use crate::compare::{Batch, Policy, check_stored_answers};
use crate::corpus::{FollowUp, Listing, Store};
use crate::generate::Seed;
use crate::maze::{Case, Lengths, MAX_SIDE, MIN_SIDE, Maze};
use crate::shrink::ShrinkOptions;
use crate::solve::{Oracles, frontier};
use crate::subject::{Solver, Subject};
use crate::support::interrupt::{self, Deadline, SystemClock};
use crate::support::parallel::Threads;

const DEFAULT_MAZES: u64 = 1000;
/// Even a search with no pruning can finish mazes of this size.
const DEFAULT_SIDE: usize = 5;

/// Findings call the user's solver by this name.
const SUBJECT_NAME: &str = "the solver";

/// Checks a solver against two independent oracles, and shrinks what it gets wrong.
///
/// Each check takes a function that returns `true` for YES. Its twin that ends in `_with` takes a
/// function that starts a [`Solver`], which may keep state and may return paths.
///
/// See the [crate's example](crate).
#[derive(Clone, Debug)]
#[must_use]
pub struct Check {
    seed: Option<Seed>,
    mazes: Option<u64>,
    max_side: usize,
    time: Option<Duration>,
    folder: Option<PathBuf>,
    threads: Threads,
}

impl Default for Check {
    fn default() -> Self {
        let (max_side, threads) = (DEFAULT_SIDE, Threads::All);
        Self { seed: None, mazes: None, max_side, time: None, folder: None, threads }
    }
}

impl Check {
    /// Starts with 1,000 mazes of up to 5x5, on all cores, saving nothing. The seed is the
    /// environment variable `TEMPTER_SEED`, or else 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the seed for [`run`](Self::run): a number or any text. It overrides `TEMPTER_SEED`.
    pub fn seed(self, seed: impl fmt::Display) -> Self {
        Self { seed: Some(Seed::new(&seed.to_string())), ..self }
    }

    /// Sets the number of mazes for [`run`](Self::run), which is at least one.
    pub fn mazes(self, count: u64) -> Self {
        Self { mazes: Some(count.max(1)), ..self }
    }

    /// Sets the longest side for [`run`](Self::run) and [`fuzz`](Self::fuzz), which is held to
    /// between 2 and 7.
    pub fn max_side(self, side: usize) -> Self {
        Self { max_side: side.clamp(MIN_SIDE, MAX_SIDE), ..self }
    }

    /// Sets a time limit for each check, shrinking included. [`run`](Self::run) goes on until then,
    /// unless it has a number of mazes. A census or a replay that it cuts short does not pass.
    ///
    /// The time is looked at between cases, so it cannot stop a call that never returns.
    pub fn time(self, limit: Duration) -> Self {
        Self { time: Some(limit), ..self }
    }

    /// Saves each counterexample in `folder`, as a finding in the judge's format.
    pub fn save_to(self, folder: impl AsRef<Path>) -> Self {
        Self { folder: Some(folder.as_ref().to_owned()), ..self }
    }

    /// Calls the solver only on the calling thread, as one with global state needs.
    pub fn single_threaded(self) -> Self {
        Self { threads: Threads::One, ..self }
    }

    /// Asks `solver` about seeded mazes, each with every T from 1 to 49.
    ///
    /// # Errors
    ///
    /// The smallest input found on which `solver` is wrong or panics.
    ///
    /// # Panics
    ///
    /// Where [`run_with`](Self::run_with) gives [`CheckError::Unchecked`]: if the time runs out
    /// before anything is checked, or on a bug in this crate.
    pub fn run(&self, solver: impl Fn(&Case) -> bool + Sync) -> Result<(), Counterexample> {
        match self.run_with(|| &solver) {
            Ok(_) => Ok(()),
            Err(CheckError::Counterexample(counterexample)) => Err(counterexample),
            Err(CheckError::Unchecked(why)) => panic!("{why}"),
        }
    }

    /// [`run`](Self::run) for a [`Solver`]. `run_with(|| solve)` also says how much was checked.
    pub fn run_with<S: Solver>(&self, start: impl Fn() -> S + Sync) -> Result<Checked, CheckError> {
        let from_environment = env::var(SEED_VARIABLE).ok().filter(|seed| !seed.is_empty());
        let default = Seed::new(from_environment.as_deref().unwrap_or(DEFAULT_SEED));
        let seed = self.seed.clone().unwrap_or(default);
        let scope = Scope {
            count: self.mazes.or(self.time.is_none().then_some(DEFAULT_MAZES)),
            time: self.time,
            threads: self.threads,
            ..Scope::new(seed.clone(), self.max_side)
        };
        let follow_up = self.follow_up(self.max_side, Some(&seed));
        let report = checks::diff(&subjects(&start), &scope, &follow_up, &|_| {});
        conclude(report, Some(seed.to_string()))
    }

    /// Asks `solver` about every maze of one size, with every T. There are 3.9 million of 4x4.
    pub fn census(
        &self,
        rows: usize,
        cols: usize,
        solver: impl Fn(&Case) -> bool + Sync,
    ) -> Result<Checked, CheckError> {
        self.census_with(rows, cols, || &solver)
    }

    /// [`census`](Self::census) for a [`Solver`].
    pub fn census_with<S: Solver>(
        &self,
        rows: usize,
        cols: usize,
        start: impl Fn() -> S + Sync,
    ) -> Result<Checked, CheckError> {
        self.within_time(|| {
            let sides = MIN_SIDE..=MAX_SIDE;
            ensure!(
                sides.contains(&rows) && sides.contains(&cols),
                "a census needs sides of {MIN_SIDE} to {MAX_SIDE}, not {rows}x{cols}"
            );
            let subjects = subjects(&start);
            let census = Census::new(rows, cols, Shard::WHOLE, &subjects).on(self.threads);
            census.run(&self.follow_up(rows.max(cols), None), &mut |_| Ok(()))
        })
    }

    /// Asks `solver` about the cases of a file, or of every `.in` file below a folder, and checks
    /// their stored answers. A counterexample is the first file that fails, as it stands.
    pub fn replay(
        &self,
        path: impl AsRef<Path>,
        solver: impl Fn(&Case) -> bool + Sync,
    ) -> Result<Checked, CheckError> {
        self.replay_with(path, || &solver)
    }

    /// [`replay`](Self::replay) for a [`Solver`].
    pub fn replay_with<S: Solver>(
        &self,
        path: impl AsRef<Path>,
        start: impl Fn() -> S + Sync,
    ) -> Result<Checked, CheckError> {
        self.within_time(|| {
            let (subjects, mut report) = (subjects(&start), Report::default());
            for entry in Listing::find(path.as_ref())?.entries {
                let contents = entry.load()?;
                let batch = Batch::new(&contents.cases, Oracles::PATIENT)?;
                for (path, stored) in &contents.answers {
                    let is_correct = check_stored_answers(&batch.expected, stored).is_none();
                    ensure!(is_correct, "{} does not hold the right answers", path.display());
                }
                let mut checked =
                    checks::check_file(&subjects, &batch, Policy::FAIR, &FollowUp::default())?;
                report.totals.add(&checked.totals);
                if let Some(mut finding) = checked.findings.pop() {
                    (finding.path, finding.note) = (Some(entry.location()), contents.note);
                    report.findings.push(finding);
                    break;
                }
            }
            Ok(report)
        })
    }

    /// Asks `solver` about `cases` in order, and shrinks them if it fails.
    pub fn shrink(
        &self,
        cases: &[Case],
        solver: impl Fn(&Case) -> bool + Sync,
    ) -> Result<Checked, CheckError> {
        self.shrink_with(cases, || &solver)
    }

    /// [`shrink`](Self::shrink) for a [`Solver`].
    pub fn shrink_with<S: Solver>(
        &self,
        cases: &[Case],
        start: impl Fn() -> S + Sync,
    ) -> Result<Checked, CheckError> {
        self.within_time(|| {
            ensure!(!cases.is_empty(), "there are no cases to shrink");
            let sides = cases.iter().map(|case| case.maze.longer_side());
            let follow_up = self.follow_up(sides.fold(self.max_side, usize::max), None);
            let batch = Batch::new(cases, Oracles::QUICK)?;
            checks::check_file(&subjects(&start), &batch, Policy::FAIR, &follow_up)
        })
    }

    /// The body of a fuzz target. Asks `solver` about the one or two mazes that `bytes` stand for,
    /// with every T. Any bytes will do, and text in the judge's format stands for itself.
    ///
    /// The bytes mean the same in a test as under a fuzzer, given the same
    /// [`max_side`](Self::max_side).
    pub fn fuzz(
        &self,
        bytes: &[u8],
        solver: impl Fn(&Case) -> bool + Sync,
    ) -> Result<(), CheckError> {
        self.fuzz_with(bytes, || &solver)
    }

    /// [`fuzz`](Self::fuzz) for a [`Solver`].
    pub fn fuzz_with<S: Solver>(
        &self,
        bytes: &[u8],
        start: impl Fn() -> S + Sync,
    ) -> Result<(), CheckError> {
        let mazes = fuzz_checks::mazes(bytes, self.max_side);
        let follow_up = self.follow_up(self.max_side, None);
        let check = || fuzz_checks::check_mazes(&subjects(&start), &mazes, &follow_up);
        let report = interrupt::at_deadline(self.deadline(), check);
        // A solver may well give up on all of one input, so only a finding is an error here.
        match report.map_err(CheckError::unchecked)?.findings.pop() {
            Some(finding) => Err(Counterexample::new(finding, None).into()),
            None => Ok(()),
        }
    }

    fn follow_up(&self, max_side: usize, seed: Option<&Seed>) -> FollowUp {
        let shrink = ShrinkOptions { threads: self.threads, ..ShrinkOptions::new(max_side) };
        let store = self.folder.clone().map(|folder| Store { folder, seed: seed.cloned() });
        FollowUp { shrink: Some(shrink), diagnose: None, store }
    }

    fn deadline(&self) -> Deadline {
        self.time.map_or(Deadline::NEVER, |time| Deadline::after(time, &SystemClock))
    }

    /// Runs a check that only passes if it reaches its end in time.
    fn within_time(&self, check: impl FnOnce() -> Result<Report>) -> Result<Checked, CheckError> {
        let deadline = self.deadline();
        let report = interrupt::ignore_if_interrupted(interrupt::at_deadline(deadline, check));
        let report = report.map(Option::unwrap_or_default).and_then(|report| {
            let checked = Checked::of(&report.totals);
            let is_cut_short = report.findings.is_empty() && deadline.has_passed();
            ensure!(!is_cut_short, "the time ran out before the end; until then it {checked}");
            Ok(report)
        });
        conclude(report, None)
    }
}

fn subjects<'a, S: Solver>(start: &'a (impl Fn() -> S + Sync)) -> [Subject<'a>; 1] {
    [Subject::solver(SUBJECT_NAME, start)]
}

fn conclude(report: Result<Report>, seed: Option<String>) -> Result<Checked, CheckError> {
    let report = report.map_err(CheckError::unchecked)?;
    if let Some(shortfall) = report.shortfall() {
        return Err(CheckError::Unchecked(shortfall.to_string()));
    }
    match report.findings.into_iter().next() {
        Some(finding) => Err(Counterexample::new(finding, seed).into()),
        None => Ok(Checked::of(&report.totals)),
    }
}

/// Returns every T for which `maze` has a walk from S to D. It takes under a millisecond.
pub fn feasible_lengths(maze: &Maze) -> Lengths {
    frontier::lengths(maze)
}
