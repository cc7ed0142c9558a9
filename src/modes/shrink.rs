//! Runs one file, and shrinks whatever fails on it.

use anyhow::Result;

use super::Report;
use crate::compare::{Batch, run_thoroughly};
use crate::findings::Recorder;
use crate::subject::Subject;

pub fn shrink(subjects: &[Subject<'_>], batch: &Batch, recorder: &Recorder) -> Result<Report> {
    let (mut report, mut results) = (Report::default(), Vec::new());
    for subject in subjects {
        let (result, failures) = run_thoroughly(batch, subject)?;
        report.note_time(subject, &result);
        results.push(result);
        for (part, failure) in failures {
            report.add_finding(recorder.finding(subject, batch.part(part), failure));
        }
    }
    report.totals = batch.totals(subjects.iter().zip(&results));
    Ok(report)
}
