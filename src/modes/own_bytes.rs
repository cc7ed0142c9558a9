//! Gives a program a user's file as it is written, once it has passed the cases in the exact form.

use std::path::Path;

use anyhow::Result;

use super::Report;
use crate::compare::Batch;
use crate::diagnose::layout::{self, OwnBytes};
use crate::findings::Warning;
use crate::subject::{Failure, Subject};
use crate::support::interrupt;

/// Adds a warning to `report` for each layout that breaks the program. Returns a failure instead
/// if it turns out to fail on the exact form too, only not every time.
pub fn check_own_bytes(
    batch: &Batch,
    bytes: &[u8],
    path: &Path,
    subject: &Subject<'_>,
    report: &mut Report,
) -> Result<Option<Failure>> {
    let warnings = match interrupt::ignore_if_interrupted(layout::examine(batch, bytes, subject))? {
        None | Some(OwnBytes::Pass) => Vec::new(),
        Some(OwnBytes::AreNotTheCause(failure)) => return Ok(Some(failure)),
        Some(OwnBytes::Fail(layouts)) if layouts.is_empty() => vec![Warning::of_untidy_input()],
        Some(OwnBytes::Fail(layouts)) => layouts.into_iter().map(Warning::of_layout).collect(),
    };
    report.warnings.extend(warnings.into_iter().map(|warning| warning.in_file(path)));
    Ok(None)
}
