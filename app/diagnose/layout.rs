//! A program that is right on cases in the exact form, and fails on another layout of them.

use anyhow::Result;
use tempter::internal::compare::{
    Batch, Evidence, FailedPart, Policy, experiment, judge, judge_result,
};
use tempter::internal::corpus::Layout;
use tempter::internal::subject::Subject;
use tempter::internal::support::interrupt;

/// How a program does on a file's own bytes.
pub enum OwnBytes {
    Passes,
    /// With the layouts in them that break it alone, of which there may be none.
    Fails(Vec<Layout>),
    /// It fails on the exact form too.
    FailsInExactForm(Box<FailedPart>),
}

/// `subject` has passed `batch`, which was read from `bytes`. So even on a costly file, a time-out
/// says something.
pub fn examine(batch: &Batch, bytes: &[u8], subject: &Subject<'_>) -> Result<OwnBytes> {
    if !subject.is_whole_program() || *batch.input() == *bytes {
        return Ok(OwnBytes::Passes);
    }
    let fails = |batch: &Batch| -> Result<bool> {
        let judgement = judge(subject, batch, Policy::AS_A_JUDGE)?;
        interrupt::check()?;
        Ok(judgement.failed().is_some())
    };
    let as_written = batch.written_as(bytes);
    if !fails(&as_written)? {
        return Ok(OwnBytes::Passes);
    }
    match experiment(|| batch.run(subject), || as_written.run(subject))? {
        Evidence::FailsAnyway(result) => {
            let failed = judge_result(subject, batch, result, Policy::FAIR)?.failures().pop();
            return Ok(
                failed.map_or(OwnBytes::Passes, |part| OwnBytes::FailsInExactForm(Box::new(part)))
            );
        }
        Evidence::Unclear => return Ok(OwnBytes::Fails(Vec::new())),
        Evidence::Caused(_) => {}
    }
    let mut breaking = Vec::new();
    for layout in Layout::ALL.into_iter().filter(|layout| layout.is_in(bytes)) {
        let untidy = layout.apply(batch);
        if *untidy.input() == *bytes || fails(&untidy)? {
            breaking.push(layout);
        }
    }
    Ok(OwnBytes::Fails(breaking))
}
