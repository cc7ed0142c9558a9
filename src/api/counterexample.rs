//! A finding as the library hands it over.

use std::fmt;
use std::path::Path;

use crate::corpus::Finding;
use crate::hdu::{format_cases, word};
use crate::maze::Case;
use crate::support::text::printable;

pub(super) const DEFAULT_SEED: &str = "0";
pub(super) const SEED_VARIABLE: &str = "TEMPTER_SEED";

/// A longer file that is on disk is shown by its failing case alone.
const MAX_CASES_SHOWN: usize = 20;

/// An input on which a solver fails. It displays with that input in the judge's format.
#[derive(Clone)]
pub struct Counterexample {
    finding: Box<Finding>,
    seed: Option<String>,
}

impl Counterexample {
    pub(super) fn new(finding: Finding, seed: Option<String>) -> Self {
        Self { finding: Box::new(finding), seed }
    }

    /// The case that was answered wrongly.
    pub fn case(&self) -> &Case {
        &self.cases()[self.index()]
    }

    /// The right answer to that case: `true` for YES.
    pub fn expected(&self) -> bool {
        self.finding.batch.expected[self.index()]
    }

    /// The whole input, in order. A solver with state may need the cases before the failing one.
    pub fn cases(&self) -> &[Case] {
        &self.finding.batch.cases
    }

    /// The seed of the run that found it. Only generated mazes have one.
    pub fn seed(&self) -> Option<&str> {
        self.seed.as_deref()
    }

    /// The file that holds the input: where it was saved, or the one that was replayed.
    pub fn path(&self) -> Option<&Path> {
        self.finding.path.as_deref()
    }

    fn index(&self) -> usize {
        self.finding.failing_index().unwrap_or(0)
    }
}

impl fmt::Display for Counterexample {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Finding { failure, rate, save_error, note, .. } = &*self.finding;
        let got = format!("got {}", word(!self.expected()));
        let what = failure.cause.as_ref().map_or(got, ToString::to_string);
        writeln!(out, "expected {} for case {}, {what}:", word(self.expected()), self.index() + 1)?;
        if self.cases().len() > MAX_CASES_SHOWN && self.path().is_some() {
            write!(out, "{}", self.case())?;
        } else {
            out.write_str(&format_cases(self.cases()))?;
        }
        if let Some(rate) = rate {
            writeln!(out, "intermittent: it failed {} of {} more runs", rate.failed, rate.runs)?;
        }
        if let Some(seed) = self.seed().filter(|&seed| seed != DEFAULT_SEED) {
            writeln!(out, "found with {SEED_VARIABLE}={seed}")?;
        }
        if let Some(path) = self.path() {
            // A replayed file is not shrunk, and was there before.
            let label = if self.finding.proof.is_some() { "saved as" } else { "the file is" };
            writeln!(out, "{label} {}", printable(&path.display().to_string()))?;
        }
        for line in [note, save_error].into_iter().flatten() {
            writeln!(out, "{}", printable(line))?;
        }
        Ok(())
    }
}

/// `Display`, and where a panic was raised. It is what `unwrap` and `?` show in a test.
impl fmt::Debug for Counterexample {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{self}{}", self.finding.failure.stderr)
    }
}

impl std::error::Error for Counterexample {}
