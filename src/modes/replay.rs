//! Runs stored cases, and checks their stored answers too.

use anyhow::Result;

use super::{Report, check_own_bytes};
use crate::compare::{
    Batch, BatchResult, Part, check_stored_answers, confirm_time_out, run_thoroughly,
    shortest_failing_prefix,
};
use crate::diagnose::parity;
use crate::findings::corpus::{Contents, Entry};
use crate::findings::{Finding, Warning, WarningKind};
use crate::solve::Oracles;
use crate::subject::{Failure, Subject, Verdict};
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
        if let Some(kind) = contents.warning.filter(|_| subject.is_runner())
            && let Some(result) = run_as_warning(kind, &batch, subject)?
        {
            report.warnings.push(Warning::in_file(kind, &entry.path));
            results.push(result);
            continue;
        }
        let (result, mut failures) = run_thoroughly(&batch, subject)?;
        let earlier_warnings = report.warnings.len();
        if result.is_pass() {
            let failure = check_own_bytes(&batch, &contents.bytes, &entry.path, subject, report)?;
            failures.extend(failure.map(|failure| ((0..batch.len()).collect(), failure)));
        }
        results.push(result);
        if failures.is_empty() && report.warnings.len() == earlier_warnings && !interrupt::is_due()
        {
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

/// Runs the file of a saved warning as `diff` did. Returns the result if the weakness remains.
fn run_as_warning(
    kind: WarningKind,
    batch: &Batch,
    subject: &Subject<'_>,
) -> Result<Option<BatchResult>> {
    let limited = WarningKind::limited(subject);
    let result = confirm_time_out(batch, &limited, batch.run(&limited)?)?;
    let remains = |verdict: Verdict| kind.covers(verdict) && kind.is_shown_by(verdict, subject);
    Ok(result.verdict().is_some_and(remains).then_some(result))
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
