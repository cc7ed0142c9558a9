//! Puts many candidates in one file, and says which of them fail.

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;

use crate::compare::{Batch, BatchResult, shortest_failing_prefix};
use crate::maze::Case;
use crate::subject::{Reply, Subject, Verdict};

/// A file of this many cases suits any program.
const FIRST_FILE_CASES: usize = 500;
const MIN_FILE_CASES: usize = 16;
/// By then, starting the program is a small part of the time.
const MAX_FILE_CASES: usize = 32_000;
/// A file aims to take at most one part in this many of the short limit.
const FILES_IN_THE_LIMIT: u32 = 4;

pub struct Scanner<'a> {
    subject: Subject<'a>,
    verdict: Verdict,
    /// It grows while a runner is quick, and shrinks when it is not.
    file_cases: AtomicUsize,
}

#[derive(Default)]
pub struct Scanned {
    /// These failed in their file, and may or may not fail alone.
    pub failing: Vec<Case>,
    /// Some cases got no answer, so they may hide a failure.
    pub has_gaps: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(subject: &Subject<'a>, verdict: Verdict) -> Self {
        Self { subject: subject.with_short_limit(), verdict, file_cases: FIRST_FILE_CASES.into() }
    }

    pub fn file_cases(&self) -> usize {
        self.file_cases.load(Ordering::Relaxed)
    }

    pub fn scan(&self, candidates: &Batch) -> Result<Scanned> {
        let (mut scanned, mut start) = (Scanned::default(), 0);
        while start < candidates.len() {
            let end = candidates.len().min(start + self.file_cases());
            if self.scan_file(
                &candidates.cases[start..end],
                &candidates.expected[start..end],
                &mut scanned,
            )? {
                start = end;
            }
        }
        Ok(scanned)
    }

    /// Returns `false` if the file was too long, and so should be run again in shorter ones.
    fn scan_file(&self, cases: &[Case], expected: &[bool], scanned: &mut Scanned) -> Result<bool> {
        let outcome = self.subject.run(cases)?;
        let result = BatchResult::of(expected, &outcome);
        let timed_out = result.verdict() == Some(Verdict::TimeLimit);
        if self.subject.is_runner() {
            let aim = self.subject.time_limit() / FILES_IN_THE_LIMIT;
            if timed_out || outcome.cpu > 2 * aim {
                self.file_cases.fetch_min((cases.len() / 2).max(MIN_FILE_CASES), Ordering::Relaxed);
            } else if outcome.cpu < aim {
                self.file_cases.fetch_max((2 * cases.len()).min(MAX_FILE_CASES), Ordering::Relaxed);
            }
        }
        if timed_out && cases.len() > FIRST_FILE_CASES {
            return Ok(false);
        }
        let has_every_reply = outcome.failure.is_none() && outcome.replies.len() == cases.len();
        scanned.has_gaps |= !has_every_reply || outcome.replies.contains(&Reply::OverBudget);
        let Some(failure) = result.failure else { return Ok(true) };
        if failure.verdict != self.verdict {
            scanned.has_gaps = true;
        } else if has_every_reply {
            let is_wrong = |&at: &usize| outcome.replies[at].is_wrong_for(expected[at]);
            scanned.failing.extend((0..cases.len()).filter(is_wrong).map(|at| cases[at]));
        } else {
            let length = shortest_failing_prefix(cases.len(), |length| {
                let outcome = self.subject.run(&cases[..length])?;
                anyhow::Ok(
                    BatchResult::of(&expected[..length], &outcome).verdict() == Some(self.verdict),
                )
            })?;
            scanned.failing.push(cases[length - 1]);
        }
        Ok(true)
    }
}
