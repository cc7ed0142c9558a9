//! Runs stored cases, and checks their stored answers too.

use anyhow::Result;

use super::Report;
use crate::compare::{Batch, Part, check_stored_answers, run_thoroughly, shortest_failing_prefix};
use crate::diagnose::parity;
use crate::findings::Finding;
use crate::findings::corpus::{Contents, Entry};
use crate::solve::Oracles;
use crate::subject::{Failure, Subject};
use crate::support::interrupt;
use crate::support::text::counted;

/// Adds one stored file's results to `report`.
pub fn replay(
    subjects: &[Subject<'_>],
    entry: &Entry,
    contents: &Contents,
    report: &mut Report,
) -> Result<()> {
    report.start_part();
    let batch = Batch::new(&contents.cases, Oracles::PATIENT)?;
    let finding = |subject: &str, failure: Failure| Finding {
        path: Some(entry.path.clone()),
        note: contents.note.clone(),
        ..Finding::new(subject, batch.clone(), failure)
    };
    for (path, stored) in &contents.answers {
        if let Some(failure) = check_stored_answers(&batch.expected, stored) {
            report.add_finding(finding(&path.display().to_string(), failure));
        }
    }
    let (mut results, mut passed) = (Vec::new(), Vec::new());
    for subject in subjects {
        let (result, failures) = run_thoroughly(&batch, subject)?;
        results.push(result);
        if failures.is_empty() && !interrupt::is_due() {
            passed.push(subject);
        }
        for (part, failure) in failures {
            let failure = place_in_file(failure, &part, &batch, subject)?;
            report.add_finding(finding(subject.name(), failure));
        }
    }
    let totals = batch.totals(subjects.iter().zip(&results));
    for subject in passed {
        report.pass(subject.name(), &entry.name(), &totals);
    }
    report.totals.add(&totals);
    Ok(())
}

/// Makes a failure on `part` name its case in the whole file.
fn place_in_file(
    mut failure: Failure,
    part: &Part,
    batch: &Batch,
    subject: &Subject<'_>,
) -> Result<Failure> {
    let first = |length: usize| batch.part(part[..length].iter().copied());
    // With no parity check the cases are slow together, and none is to blame.
    if failure.index.is_none() && !parity::explains(failure.verdict, &first(part.len()).cases) {
        let fails = |length: usize| {
            first(length).run(subject).map(|result| result.verdict() == Some(failure.verdict))
        };
        let length = interrupt::ignore_if_interrupted(shortest_failing_prefix(part.len(), fails))?;
        failure.index = length.map(|length| length - 1);
    }
    failure.index = failure.index.map(|index| part[index]);
    if part.len() < batch.len() {
        failure.cause = Some(format!(
            "{} on a part of the file ({}), as it did not get through the whole",
            failure.cause.as_deref().unwrap_or("it was wrong"),
            counted(part.len(), "case")
        ));
    }
    Ok(failure)
}
