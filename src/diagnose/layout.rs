//! A program that is right on cases in the exact form, and fails on another layout of them.

use anyhow::Result;

use crate::compare::{Batch, Evidence, FailedPart, Policy, experiment, judge, judge_result};
use crate::hdu::{Note, Reader, Strictness, format_cases, format_part};
use crate::subject::Subject;
use crate::support::interrupt;

/// The ways in which a judge's data is often untidy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    TrailingSpaces,
    Crlf,
    NoTerminator,
}

impl Layout {
    pub const ALL: [Self; 3] = [Self::TrailingSpaces, Self::Crlf, Self::NoTerminator];

    /// `batch`, untidy in just this way.
    pub fn apply(self, batch: &Batch) -> Batch {
        let text = match self {
            Self::TrailingSpaces => format_cases(&batch.cases).replace('\n', " \n"),
            Self::Crlf => format_cases(&batch.cases).replace('\n', "\r\n"),
            Self::NoTerminator => format_part(&batch.cases),
        };
        batch.written_as(text.as_bytes())
    }

    fn is_in(self, bytes: &[u8]) -> bool {
        let has = |pair: &[u8; 2]| bytes.windows(pair.len()).any(|window| window == pair);
        match self {
            Self::TrailingSpaces => has(b" \n") || has(b" \r"),
            Self::Crlf => has(b"\r\n"),
            Self::NoTerminator => {
                let mut reader = Reader::new(bytes, Strictness::Lenient);
                reader.all(|case| case.is_ok()) && reader.notes().contains(&Note::NoTerminator)
            }
        }
    }
}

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
