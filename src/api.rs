//! The check that library users run on their own solvers.

use std::fmt;

use crate::findings::Recorder;
use crate::generate::Seed;
use crate::hdu::{format_cases, word};
use crate::maze::{Case, Lengths, MAX_SIDE, MIN_SIDE, Maze};
use crate::modes::{Scope, diff};
use crate::shrink::ShrinkOptions;
use crate::solve::frontier;
use crate::subject::Subject;

/// Every T for which `maze` has a walk from S to D. It takes under a millisecond for any maze.
pub fn feasible_lengths(maze: &Maze) -> Lengths {
    frontier::lengths(maze)
}

/// Checks a solver against the oracles on seeded mazes, each with every T from 1 to 49.
///
/// See the [crate's example](crate).
#[derive(Clone, Debug)]
#[must_use]
pub struct Check {
    seed: Seed,
    mazes: u64,
    max_side: usize,
}

impl Default for Check {
    fn default() -> Self {
        Self { seed: Seed::new("0"), mazes: 1000, max_side: 5 }
    }
}

impl Check {
    /// 1,000 mazes of up to 5x5, which even a search with no pruning can finish, from seed 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the seed: a number or any text.
    pub fn seed(self, seed: impl fmt::Display) -> Self {
        Self { seed: Seed::new(&seed.to_string()), ..self }
    }

    /// Sets the number of mazes, which is at least one.
    pub fn mazes(self, count: u64) -> Self {
        Self { mazes: count.max(1), ..self }
    }

    /// Sets the longest side, which is held to between 2 and 7.
    pub fn max_side(self, side: usize) -> Self {
        Self { max_side: side.clamp(MIN_SIDE, MAX_SIDE), ..self }
    }

    /// Asks `solver` about each case, on all cores. It returns `true` for YES. Nothing limits its
    /// time, and no file is written.
    ///
    /// # Errors
    ///
    /// The smallest input found on which `solver` is wrong or panics.
    ///
    /// # Panics
    ///
    /// If the two oracles disagree, which would be a bug in this crate.
    pub fn run(&self, solver: impl Fn(&Case) -> bool + Sync) -> Result<(), Counterexample> {
        let scope =
            Scope { count: Some(self.mazes), ..Scope::new(self.seed.clone(), self.max_side) };
        let shrink = ShrinkOptions::new(self.max_side, None);
        let recorder = Recorder { folder: None, seed: None, shrink };
        let solver = &solver;
        let report =
            diff(&[Subject::solver("the solver", move || solver)], &scope, &recorder, &|_| {})
                .unwrap_or_else(|dispute| panic!("{dispute}"));
        let Some(finding) = report.findings.into_iter().next() else { return Ok(()) };
        let index = finding.failing_index().unwrap_or(0);
        let expected = finding.batch.expected[index];
        let what = finding.failure.cause.unwrap_or_else(|| format!("got {}", word(!expected)));
        Err(Counterexample { cases: finding.batch.cases, index, expected, what })
    }
}

/// An input on which a solver fails. It displays with that input in the judge's format.
#[derive(Clone, thiserror::Error)]
#[error("expected {} for case {}, {what}:\n{}", word(*.expected), .index + 1, format_cases(.cases))]
pub struct Counterexample {
    cases: Vec<Case>,
    index: usize,
    expected: bool,
    what: String,
}

impl Counterexample {
    /// The case that was answered wrongly.
    pub fn case(&self) -> &Case {
        &self.cases[self.index]
    }

    /// The right answer to that case: `true` for YES.
    pub fn expected(&self) -> bool {
        self.expected
    }
}

/// The same as `Display`, so that `unwrap` in a test shows the maze.
impl fmt::Debug for Counterexample {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
