//! Runs one file, and follows up whatever fails on it.

use anyhow::Result;

use super::Report;
use crate::compare::{Batch, Policy, Totals, judge_each};
use crate::corpus::FollowUp;
use crate::subject::Subject;

pub fn check_file(
    subjects: &[Subject<'_>],
    batch: &Batch,
    policy: Policy,
    follow_up: &FollowUp,
) -> Result<Report> {
    let mut report = Report::default();
    let judgements = judge_each(subjects, batch, policy)?;
    report.totals = Totals::of(batch, subjects, &judgements);
    report.add_findings(subjects, judgements, follow_up);
    Ok(report)
}
