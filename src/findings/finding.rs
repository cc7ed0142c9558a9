//! A failure with the input that shows it.

use std::path::PathBuf;
use std::time::Duration;

use crate::compare::Batch;
use crate::diagnose::{Diagnosis, FailedRun, diagnose, is_on_wrong_parity};
use crate::generate::price;
use crate::maze::Case;
use crate::shrink::{Proof, Rate};
use crate::subject::{Failure, Subject};
use crate::support::message::{Message, message};
use crate::support::parallel::Threads;

const RUNS_PER_FREQUENT_FAILURE: u32 = 4;

#[derive(Clone, Debug)]
pub struct Finding {
    pub subject: String,
    /// The whole failing file.
    pub batch: Batch,
    pub failure: Failure,
    /// The most useful first. Only a program gets any.
    pub diagnoses: Vec<Diagnosis>,
    /// `None` if nobody tried to shrink it.
    pub proof: Option<Proof>,
    /// Every maze of up to this many cells passed, with every T.
    pub clean_cells: Option<usize>,
    /// Only for a failure that does not happen every time.
    pub rate: Option<Rate>,
    /// Where the input is stored.
    pub path: Option<PathBuf>,
    /// Why it could not be saved.
    pub save_error: Option<String>,
    /// What a corpus entry says about itself.
    pub note: Option<String>,
    /// How long it took to find and to shrink.
    pub time: Duration,
}

impl Finding {
    pub fn new(subject: &str, batch: Batch, failure: Failure) -> Self {
        let subject = subject.to_owned();
        Self {
            subject,
            batch,
            failure,
            diagnoses: Vec::new(),
            proof: None,
            clean_cells: None,
            rate: None,
            path: None,
            save_error: None,
            note: None,
            time: Duration::ZERO,
        }
    }

    /// What to change, where the input makes that plain.
    pub fn hint(&self) -> Option<Message> {
        is_on_wrong_parity(self.failure.verdict, &self.batch.cases)
            .then(|| message!("mistake-parity"))
    }

    pub fn with_diagnoses(self, subject: &Subject<'_>, threads: Threads) -> Self {
        if !subject.is_runner() {
            return self;
        }
        let (batch, failure, is_steady) = (&self.batch, &self.failure, self.rate.is_none());
        let fails_often =
            self.rate.is_none_or(|rate| rate.failed * RUNS_PER_FREQUENT_FAILURE >= rate.runs);
        let run = FailedRun { subject, batch, failure, is_steady, fails_often, threads };
        Self { diagnoses: diagnose(&run), ..self }
    }

    /// The case that a plain search is likely to take longest on.
    pub fn slow_case(&self) -> Case {
        let slowest = self.batch.cases.iter().max_by_key(|case| price::estimate(&case.maze));
        *slowest.expect("a finding has a case")
    }

    /// The index of the case to blame, if that is known or there is only one.
    pub fn failing_index(&self) -> Option<usize> {
        self.failure.index.or((self.batch.len() == 1).then_some(0))
    }
}
