//! A batch is a file of cases with its correct answers. Running it compares a subject with those.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use anyhow::Result;

use super::{CaseStatus, Totals};
use crate::generate::Draws;
use crate::hdu::format_cases;
use crate::maze::{Case, Maze};
use crate::solve::{OracleAnswer, Oracles};
use crate::subject::{Failure, Outcome, Reply, Subject, Verdict};
use crate::support::interrupt;
use crate::support::message::{Message, message};
use crate::support::parallel::{self, Threads};

#[derive(Clone, Debug, Default)]
pub struct Batch {
    pub cases: Vec<Case>,
    pub expected: Vec<bool>,
    /// Counts the mazes that each oracle judged.
    pub judged: Totals,
    /// Only the frontier oracle judged these cases, as exhaustive search could not finish them.
    by_frontier: Vec<Range<usize>>,
    /// A program gets these bytes, if set, in place of the cases in the exact format.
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

    /// Takes each maze with every T. A maze that comes twice counts twice.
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

    /// Returns the same cases, which a program will get as `bytes` lay them out.
    pub fn written_as(&self, bytes: &[u8]) -> Self {
        Self { bytes: Some(bytes.into()), ..self.clone() }
    }

    /// Returns the bytes that a program is given.
    pub fn input(&self) -> Cow<'_, [u8]> {
        match &self.bytes {
            Some(bytes) => Cow::Borrowed(bytes),
            None => Cow::Owned(format_cases(&self.cases).into_bytes()),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.cases.is_empty()
    }

    pub fn len(&self) -> usize {
        self.cases.len()
    }

    /// Returns each case with its correct answer.
    pub fn answered(&self) -> impl DoubleEndedIterator<Item = (Case, bool)> + Clone {
        self.cases.iter().copied().zip(self.expected.iter().copied())
    }

    /// Returns the cases at `indices`, as a file of their own.
    pub fn part(&self, indices: impl IntoIterator<Item = usize>) -> Self {
        indices.into_iter().map(|index| (self.cases[index], self.expected[index])).collect()
    }

    /// Runs the file once, and confirms nothing. Use `judge` for a verdict on the subject.
    pub fn run(&self, subject: &Subject<'_>) -> Result<BatchResult> {
        let outcome = match &self.bytes {
            Some(bytes) => subject.run_as_written(&self.cases, bytes)?,
            None => subject.run(&self.cases)?,
        };
        let mut result = BatchResult::of(subject, &self.expected, &outcome);
        // The frontier oracle cannot be checked against its own answers.
        if subject.is_frontier() {
            for cases in &self.by_frontier {
                result.statuses[cases.clone()].fill(CaseStatus::OverBudget);
            }
        }
        Ok(result)
    }
}

/// Collects cases whose answers are known, so no maze counts as judged.
impl FromIterator<(Case, bool)> for Batch {
    fn from_iter<I: IntoIterator<Item = (Case, bool)>>(answered: I) -> Self {
        let (cases, expected) = answered.into_iter().unzip();
        Self { cases, expected, ..Self::default() }
    }
}

#[derive(Clone, Debug)]
pub struct BatchResult {
    pub failure: Option<Failure>,
    /// Lists the indices of the wrong answers, if each case got exactly one answer.
    pub misanswered: Vec<usize>,
    /// Holds a status for each case.
    pub statuses: Vec<CaseStatus>,
    pub cpu: Duration,
    pub effort: u64,
    pub work: u64,
    /// There were more replies than cases, so a failure's index may not be that of a case.
    has_extra_replies: bool,
}

impl BatchResult {
    pub fn of(subject: &Subject<'_>, expected: &[bool], outcome: &Outcome) -> Self {
        let status = |index: usize| match outcome.replies.get(index) {
            Some(Reply::OverBudget) => CaseStatus::OverBudget,
            Some(_) if outcome.failure.is_none() => CaseStatus::Answered,
            _ => CaseStatus::Unanswered,
        };
        let is_wrong = |&index: &usize| outcome.replies[index].is_wrong_for(expected[index]);
        let failure = compare(expected, outcome);
        let has_every_reply = outcome.failure.is_none() && outcome.replies.len() == expected.len();
        let cases_to_check = if failure.is_some() && has_every_reply { expected.len() } else { 0 };
        Self {
            failure,
            misanswered: (0..cases_to_check).filter(is_wrong).collect(),
            statuses: (0..expected.len()).map(status).collect(),
            cpu: outcome.cpu,
            work: outcome.work,
            effort: subject.effort(expected.len(), outcome),
            has_extra_replies: outcome.replies.len() > expected.len(),
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.failure.as_ref().map(|failure| failure.verdict)
    }

    /// Returns the index of the case that it failed on, if that is known.
    pub fn blamed(&self) -> Option<usize> {
        self.failure.as_ref()?.index.filter(|_| !self.has_extra_replies)
    }

    pub fn has_timed_out(&self) -> bool {
        self.verdict() == Some(Verdict::TimeLimit)
    }

    /// Every case was answered correctly.
    pub fn is_pass(&self) -> bool {
        self.failure.is_none() && self.statuses.iter().all(|&status| status == CaseStatus::Answered)
    }
}

/// A failure keeps at most this many lines of a subject's output.
const KEPT_LINES: usize = 100;

fn compare(expected: &[bool], outcome: &Outcome) -> Option<Failure> {
    let failure = outcome.failure.clone().or_else(|| wrong_answer(expected, outcome))?;
    let lines = (0..KEPT_LINES).map_while(|index| outcome.text(index));
    Some(Failure {
        got: failure.index.and_then(|index| outcome.text(index)),
        printed: lines.map(|line| line + "\n").collect(),
        stderr: outcome.stderr.clone(),
        ..failure
    })
}

/// Compares an answer file with the oracles' answers.
pub fn check_stored_answers(expected: &[bool], stored: &[bool]) -> Option<Failure> {
    let replies = stored.iter().map(|&yes| Reply::of(yes)).collect();
    let mut failure = compare(expected, &Outcome { replies, ..Outcome::default() })?;
    if stored.is_empty() {
        failure.cause = Some(message!("cause-no-stored-answers"));
    }
    Some(failure)
}

fn wrong_answer(expected: &[bool], outcome: &Outcome) -> Option<Failure> {
    let replies = &outcome.replies;
    let is_wrong = |(reply, &yes): (&Reply, &bool)| reply.is_wrong_for(yes);
    let miscount = miscount(expected.len(), replies);
    let (index, cause) = match replies.iter().zip(expected).position(is_wrong) {
        Some(index) => (index, cause_at(index, outcome, miscount)),
        // The first case without a line is to blame, and for extra lines the last case.
        None => (replies.len().min(expected.len().saturating_sub(1)), Some(miscount?)),
    };
    Some(Failure { index: Some(index), ..Failure::new(Verdict::WrongAnswer, cause) })
}

fn cause_at(index: usize, outcome: &Outcome, miscount: Option<Message>) -> Option<Message> {
    let line = outcome.text(index)?.to_ascii_uppercase();
    match (outcome.replies[index], miscount) {
        (Reply::BadPath(flaw), _) => Some(message!("cause-bad-path", flaw = flaw.to_string())),
        (Reply::Other, _) if line == "YES" || line == "NO" => Some(message!("cause-letter-case")),
        (Reply::Other, Some(count)) => Some(message!("cause-count-and-format", count = count)),
        (Reply::Other, None) => Some(message!("cause-format")),
        (_, miscount) => miscount,
    }
}

/// Returns what is wrong with the number of replies.
fn miscount(case_count: usize, replies: &[Reply]) -> Option<Message> {
    let lines = || message!("count-lines", count = replies.len());
    let cases = || message!("count-cases", count = case_count);
    Some(match replies.len().cmp(&case_count) {
        Ordering::Equal => return None,
        Ordering::Less if replies.is_empty() => message!("cause-no-output"),
        Ordering::Less => message!("cause-missing-lines", lines = lines(), cases = cases()),
        Ordering::Greater => message!("cause-extra-lines", lines = lines(), cases = cases()),
    })
}

/// A file that times out is cut to one part in this many.
const SHORTENING: usize = 4;
/// With fewer, nearly all the time would go to starting the program.
const MIN_FILE_CASES: usize = 64;

/// Holds the number of cases to put in one file, where there are many more. It starts at what suits
/// the subject's language, and only a time-out changes it.
pub struct FileSize(AtomicUsize);

impl FileSize {
    pub fn of(subject: &Subject<'_>) -> Self {
        Self(subject.pace().file_cases().into())
    }

    pub fn cases(&self) -> usize {
        self.0.load(SeqCst)
    }

    /// Records that the subject did not get through a file of this many cases.
    pub fn note_too_long(&self, cases: usize) {
        self.0.fetch_min((cases / SHORTENING).max(MIN_FILE_CASES), SeqCst);
    }
}
