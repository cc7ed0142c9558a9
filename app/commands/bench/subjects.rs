//! What is measured, and in which unit.

use std::iter;

use anyhow::Result;
use tempter::internal::checks::Scope;
use tempter::internal::compare::FailedPart;
use tempter::internal::subject::Subject;

use super::{CostUnit, Measurer};

/// A subject, and perhaps an older one that is measured in the same unit.
pub struct Bench<'a> {
    pub(super) subject: Measurer<'a>,
    pub(super) baseline: Option<Measurer<'a>>,
    pub(super) scope: &'a Scope,
}

impl<'a> Bench<'a> {
    /// `subjects` is the subject, and then perhaps the baseline. Their work is counted if `may_count`,
    /// and if it can be counted in the same way for both.
    pub fn new(
        subjects: &'a [Subject<'static>],
        may_count: bool,
        scope: &'a Scope,
    ) -> Result<Self> {
        let unit = Measurer::best_unit(&subjects[0]);
        let counts = may_count && subjects.iter().all(|each| Measurer::best_unit(each) == unit);
        let counting: Option<Vec<Measurer<'a>>> = if counts {
            subjects.iter().map(Measurer::counting).collect::<Result<_>>()?
        } else {
            None
        };
        let mut measurers =
            counting.unwrap_or_else(|| subjects.iter().map(Measurer::timing).collect());
        Ok(Self { subject: measurers.remove(0), baseline: measurers.pop(), scope })
    }

    pub fn unit(&self) -> CostUnit {
        self.subject.unit()
    }

    pub(super) fn measurers(&self) -> impl Iterator<Item = &Measurer<'a>> {
        iter::once(&self.subject).chain(&self.baseline)
    }

    /// What has interrupted the run, if that was a failure, after the place of its subject.
    pub fn failure(&self) -> Option<(usize, FailedPart)> {
        let mut measurers = self.measurers().enumerate();
        measurers.find_map(|(place, measurer)| Some((place, measurer.failed.get()?.clone())))
    }
}
