//! A failure with the input that shows it.

use std::path::PathBuf;
use std::time::Duration;

use crate::compare::Batch;
use crate::generate::price;
use crate::maze::Case;
use crate::shrink::{Proof, Rate, Shrunk};
use crate::subject::{Failure, Verdict};
use crate::support::message::{Message, message};

use super::Diagnosis;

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
    /// Says which step the time or an interrupt ended early, if any.
    pub cut_short: Option<Message>,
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
        Self { proof: None, ..Self::of_shrunk(subject, Shrunk::unproved(batch, failure)) }
    }

    pub fn of_shrunk(subject: &str, shrunk: Shrunk) -> Self {
        Self {
            subject: subject.to_owned(),
            batch: shrunk.batch,
            failure: shrunk.failure,
            diagnoses: Vec::new(),
            proof: Some(shrunk.proof),
            clean_cells: shrunk.clean_cells,
            rate: shrunk.rate,
            cut_short: shrunk.is_cut_short.then(|| message!("shrinking-cut-short")),
            path: None,
            save_error: None,
            note: None,
            time: Duration::ZERO,
        }
    }

    /// The one that explains its input, if any does.
    pub fn main_diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnoses.first().filter(|first| first.input.is_none())
    }

    /// What to change, where the input makes that plain.
    pub fn hint(&self) -> Option<Message> {
        Self::is_on_wrong_parity(&self.failure, &self.batch).then(|| message!("mistake-parity"))
    }

    /// Whether a missing parity check is enough to explain `failure`.
    pub fn is_on_wrong_parity(failure: &Failure, batch: &Batch) -> bool {
        failure.verdict == Verdict::TimeLimit && price::needs_parity_check(&batch.cases)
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
