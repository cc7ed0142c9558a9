//! A failure with the input that shows it.

use std::path::PathBuf;

use super::{Failure, Proof};
use crate::generate::price;
use crate::maze::Case;
use crate::subject::Verdict;

#[derive(Clone, Debug)]
pub struct Finding {
    pub subject: String,
    /// The whole failing file.
    pub cases: Vec<Case>,
    pub expected: Vec<bool>,
    pub failure: Failure,
    /// `None` if nobody tried to shrink it.
    pub proof: Option<Proof>,
    /// Only for a failure that does not happen every time.
    pub rate: Option<Rate>,
    /// Where the input is stored.
    pub path: Option<PathBuf>,
    /// What a corpus entry says about itself.
    pub note: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Rate {
    pub failed: u32,
    pub runs: u32,
}

impl Finding {
    pub fn new(subject: &str, cases: &[Case], expected: &[bool], failure: Failure) -> Self {
        let (subject, cases, expected) = (subject.to_owned(), cases.to_vec(), expected.to_vec());
        Self { subject, cases, expected, failure, proof: None, rate: None, path: None, note: None }
    }

    /// What to change, where the input makes that plain.
    pub fn hint(&self) -> Option<&'static str> {
        (self.failure.verdict == Verdict::TimeLimit && price::needs_parity_check(&self.cases)).then_some(
            "add the parity check: unless T and the distance from S to D are both odd or both even, \
             the answer is NO without any search",
        )
    }

    /// The index of the case to blame, if that is known or there is only one.
    pub fn culprit(&self) -> Option<usize> {
        self.failure.index.or((self.cases.len() == 1).then_some(0))
    }
}
