//! The runs that experiments are made of.

use anyhow::Result;

use crate::compare::Batch;
use crate::maze::Case;
use crate::subject::{Failure, Outcome, Subject, Verdict};
use crate::support::parallel::Threads;

/// What is to be explained.
pub struct FailedRun<'a> {
    pub subject: &'a Subject<'a>,
    pub batch: &'a Batch,
    pub failure: &'a Failure,
    /// It fails every time. If not, one run of an experiment shows nothing.
    pub is_steady: bool,
    /// It fails so often that a few dozen passes in a row would be no luck.
    pub fails_often: bool,
    pub threads: Threads,
}

/// One run, read leniently, so that a mistake in the output does not hide one in the search.
pub struct Observed {
    /// Each YES or NO that it printed, in any letter case and among any other text.
    pub answers: Vec<bool>,
    pub outcome: Outcome,
}

impl Observed {
    pub fn of(outcome: Outcome) -> Self {
        Self { answers: answers_in(&outcome.stdout), outcome }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.outcome.failure.as_ref().map(|failure| failure.verdict)
    }

    pub fn has_timed_out(&self) -> bool {
        self.verdict() == Some(Verdict::TimeLimit)
    }
}

impl FailedRun<'_> {
    /// Runs `cases` under the short limit.
    pub fn observe(&self, cases: &[Case]) -> Result<Observed> {
        self.subject.with_short_limit().run(cases).map(Observed::of)
    }

    /// The same for input that is not in the judge's form. Only a whole program takes it.
    pub fn observe_text(&self, input: &str) -> Result<Observed> {
        self.subject.with_short_limit().run_as_written(&[], input.as_bytes()).map(Observed::of)
    }

    pub fn is_right_on(&self, batch: &Batch) -> Result<bool> {
        Ok(self.observe(&batch.cases)?.answers == batch.expected)
    }

    /// The case that got the opposite answer, with its right one.
    pub fn misanswered(&self) -> Option<(Case, bool)> {
        let index = self.failure.index.filter(|&index| index < self.batch.len())?;
        let (got, expected) = (answers_in(self.failure.got.as_ref()?), self.batch.expected[index]);
        (self.failure.verdict == Verdict::WrongAnswer && got == [!expected])
            .then(|| (self.batch.cases[index], expected))
    }
}

/// A word counts if it is made of nothing but YES and NO, which may have run together.
fn answers_in(output: &str) -> Vec<bool> {
    let mut answers = Vec::new();
    for word in output.split(|symbol: char| !symbol.is_ascii_alphabetic()) {
        let marks = word.to_ascii_uppercase().replace("YES", "1").replace("NO", "0");
        if marks.bytes().all(|mark| mark.is_ascii_digit()) {
            answers.extend(marks.bytes().map(|mark| mark == b'1'));
        }
    }
    answers
}

#[test]
fn answers_are_found_among_other_text() {
    assert_eq!(answers_in("Case 1: Yes\nnode 10 eyes\nNOYES no."), [true, false, true, false]);
}
