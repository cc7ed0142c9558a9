//! A second look at a failure that the machine, and not the subject, may have caused.

use anyhow::Result;

use super::{Batch, BatchResult};
use crate::subject::{Subject, Verdict};

/// A time-out is believed only if it happens again. Call this while nothing else is running.
pub fn confirm_time_out(
    batch: &Batch,
    subject: &Subject<'_>,
    first: BatchResult,
) -> Result<BatchResult> {
    if first.verdict() == Some(Verdict::TimeLimit) { batch.run(subject) } else { Ok(first) }
}
