//! A file of cases with its right answers.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;

use super::{BatchResult, CaseStatus, Totals};
use crate::generate::Draws;
use crate::hdu::format_cases;
use crate::maze::{Case, Maze};
use crate::solve::{OracleAnswer, Oracles};
use crate::subject::Subject;
use crate::support::interrupt;
use crate::support::parallel::{self, Threads};

#[derive(Clone, Debug, Default)]
pub struct Batch {
    pub cases: Vec<Case>,
    pub expected: Vec<bool>,
    /// How many mazes each oracle judged.
    pub judged: Totals,
    /// The cases whose maze exhaustive search could not finish.
    by_frontier: Vec<Range<usize>>,
    /// What a runner is given, if that is not the cases in the exact form.
    bytes: Option<Arc<[u8]>>,
}

impl Batch {
    pub fn new(cases: &[Case], oracles: Oracles) -> Result<Self> {
        Self::judged_on(Threads::One, cases, oracles)
    }

    pub fn judged_on(threads: Threads, cases: &[Case], oracles: Oracles) -> Result<Self> {
        let by_maze: Vec<&[Case]> = cases.chunk_by(|one, other| one.maze == other.maze).collect();
        let answers: Vec<OracleAnswer> = parallel::try_map(threads, &by_maze, |same_maze| {
            interrupt::check()?;
            Ok(oracles.answer(&same_maze[0].maze)?)
        })?;
        let mut batch = Self::default();
        for (same_maze, oracle) in by_maze.into_iter().zip(answers) {
            batch.add_maze(same_maze.iter().copied(), oracle);
        }
        Ok(batch)
    }

    /// Each maze with every T. A maze that comes twice counts twice.
    pub fn with_every_t(mazes: impl IntoIterator<Item = Maze>, oracles: Oracles) -> Result<Self> {
        let mut batch = Self::default();
        for maze in mazes {
            batch.add_maze(maze.every_case(), oracles.answer(&maze)?);
        }
        Ok(batch)
    }

    /// Adds cases that share a maze or its images, with the oracles' answer for it.
    pub fn add_maze(&mut self, cases: impl Iterator<Item = Case>, oracle: OracleAnswer) {
        let first = self.len();
        for case in cases {
            self.push(case, oracle.lengths.contains(case.steps));
        }
        self.judged.count_maze(oracle);
        if let Some(case) = self.cases.get(first) {
            self.judged.sizes.insert(&case.maze);
        }
        if !oracle.by_exhaustive {
            self.by_frontier.push(first..self.len());
        }
    }

    /// Adds a case whose answer is known.
    pub fn push(&mut self, case: Case, yes: bool) {
        self.cases.push(case);
        self.expected.push(yes);
    }

    /// Adds the cases of another file.
    pub fn append(&mut self, other: &Self) {
        let offset = self.len();
        let shifted = |cases: &Range<usize>| offset + cases.start..offset + cases.end;
        self.by_frontier.extend(other.by_frontier.iter().map(shifted));
        self.cases.extend(&other.cases);
        self.expected.extend(&other.expected);
        self.judged.add(&other.judged);
    }

    pub fn shuffle(&mut self, draws: &mut Draws) {
        let mut order: Vec<usize> = (0..self.len()).collect();
        draws.shuffle(&mut order);
        *self = Self { judged: self.judged.clone(), ..self.part(order) };
    }

    /// The same cases, which a runner will get as `bytes` lay them out.
    pub fn written_as(&self, bytes: &[u8]) -> Self {
        Self { bytes: Some(bytes.into()), ..self.clone() }
    }

    /// What a runner is given.
    pub fn input(&self) -> Cow<'_, [u8]> {
        match &self.bytes {
            Some(bytes) => Cow::Borrowed(bytes),
            None => Cow::Owned(format_cases(&self.cases).into_bytes()),
        }
    }

    pub fn len(&self) -> usize {
        self.cases.len()
    }

    /// Each case with its right answer.
    pub fn answered(&self) -> impl DoubleEndedIterator<Item = (Case, bool)> + Clone {
        self.cases.iter().copied().zip(self.expected.iter().copied())
    }

    /// The cases at `places`, as a file of their own.
    pub fn part(&self, places: impl IntoIterator<Item = usize>) -> Self {
        places.into_iter().map(|at| (self.cases[at], self.expected[at])).collect()
    }

    /// One run, taken at face value. A verdict on the subject comes from `judge`.
    pub fn run(&self, subject: &Subject<'_>) -> Result<BatchResult> {
        let outcome = match &self.bytes {
            Some(bytes) => subject.run_as_written(&self.cases, bytes)?,
            None => subject.run(&self.cases)?,
        };
        let mut result = BatchResult::of(subject, &self.expected, &outcome);
        // Agreeing with itself checks nothing.
        if subject.is_frontier() {
            for cases in &self.by_frontier {
                result.statuses[cases.clone()].fill(CaseStatus::OverBudget);
            }
        }
        Ok(result)
    }
}

/// From cases whose answers are known, so no maze counts as judged.
impl FromIterator<(Case, bool)> for Batch {
    fn from_iter<I: IntoIterator<Item = (Case, bool)>>(answered: I) -> Self {
        let (cases, expected) = answered.into_iter().unzip();
        Self { cases, expected, ..Self::default() }
    }
}
