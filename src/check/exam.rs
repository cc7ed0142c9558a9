//! A file of cases with its right answers, ready to be put to subjects.

use anyhow::Result;

use super::Totals;
use super::compare::{Failure, compare};
use crate::generate::price;
use crate::maze::Case;
use crate::solve::{Budget, OracleAnswer, Solver};
use crate::subject::{Outcome, Reply, Subject, Verdict};

#[derive(Clone, Debug)]
pub struct Exam {
    pub cases: Vec<Case>,
    pub expected: Vec<bool>,
    /// How many mazes each oracle judged.
    pub judged: Totals,
    /// The oracles differ on some maze.
    pub disputed: bool,
}

#[derive(Default)]
pub struct Marks<'a> {
    pub totals: Totals,
    pub failures: Vec<(Subject<'a>, Failure)>,
}

impl Exam {
    /// `budget` is for exhaustive search, on each maze.
    pub fn new(cases: Vec<Case>, budget: Budget) -> Self {
        let (mut expected, mut judged, mut disputed) =
            (Vec::with_capacity(cases.len()), Totals::default(), false);
        for run in cases.chunk_by(|one, other| one.maze == other.maze) {
            let oracle = OracleAnswer::of(&run[0].maze, budget);
            expected.extend(run.iter().map(|case| oracle.lengths.contains(case.steps)));
            judged.count_maze(oracle);
            disputed |= oracle.disputed;
        }
        Self { cases, expected, judged, disputed }
    }

    /// The cases at `places`, as a file of their own.
    pub fn part(&self, places: &[usize]) -> Self {
        places.iter().map(|&at| (self.cases[at], self.expected[at])).collect()
    }

    /// `places` in up to four parts, or in none if it is one case. Like goes next to like, as what
    /// trips up a program tends to go with T and size.
    pub fn split(&self, places: &[usize]) -> Vec<Vec<usize>> {
        let mut sorted = places.to_vec();
        sorted.sort_by_key(|&at| (self.cases[at].steps, self.cases[at].maze.area()));
        let parts = sorted.chunks(places.len().div_ceil(4).max(1));
        parts.filter(|part| part.len() < places.len()).map(<[usize]>::to_vec).collect()
    }

    pub fn places(&self) -> Vec<usize> {
        (0..self.cases.len()).collect()
    }

    pub fn put_to<'a>(&self, subjects: &[Subject<'a>]) -> Result<Marks<'a>> {
        let mut marks = Marks { totals: self.judged.clone(), failures: Vec::new() };
        let mut answered = vec![true; self.cases.len()];
        // Exhaustive search gave the expected answers, so a dispute shows as a failure of `frontier`.
        let disputant =
            self.disputed.then_some(Subject::Solver(Solver::Frontier, Budget::UNLIMITED));
        let mut gave_up = vec![false; self.cases.len()];
        for subject in disputant.iter().chain(subjects) {
            let mut outcome = subject.run(&self.cases)?;
            match outcome.abort.as_ref().map(|abort| abort.verdict) {
                // Right programs time out on costly files too.
                Some(Verdict::TimeLimit) if !price::is_cheap(&self.cases) => {
                    outcome = Outcome {
                        replies: vec![Reply::GaveUp; self.cases.len()],
                        ..Outcome::default()
                    };
                }
                Some(_) => answered.fill(false),
                None => {}
            }
            answered.iter_mut().skip(outcome.replies.len()).for_each(|answered| *answered = false);
            let skipped = outcome
                .replies
                .iter()
                .zip(&mut gave_up)
                .filter(|(reply, _)| matches!(reply, Reply::GaveUp));
            marks.totals.note_gave_up(
                subject.name(),
                skipped.map(|(_, gave_up)| *gave_up = true).count() as u64,
            );
            marks.failures.extend(
                compare(&self.expected, &outcome).map(|failure| (subject.clone(), failure)),
            );
        }
        for ((answered, gave_up), &yes) in answered.into_iter().zip(gave_up).zip(&self.expected) {
            marks.totals.cases += u64::from(answered && !gave_up);
            marks.totals.yes += u64::from(answered && !gave_up && yes);
            marks.totals.over_budget += u64::from(gave_up);
        }
        Ok(marks)
    }
}

/// From cases whose answers are known, so no maze counts as judged.
impl FromIterator<(Case, bool)> for Exam {
    fn from_iter<I: IntoIterator<Item = (Case, bool)>>(answered: I) -> Self {
        let (cases, expected) = answered.into_iter().unzip();
        Self { cases, expected, judged: Totals::default(), disputed: false }
    }
}
