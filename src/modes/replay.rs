//! Runs stored cases, and checks their stored answers too.

use anyhow::Result;

use super::{Report, check_own_bytes};
use crate::compare::{
    Batch, BatchResult, Part, check_stored_answers, confirm_time_out, run_thoroughly,
    shortest_failing_prefix,
};
use crate::diagnose::is_on_wrong_parity;
use crate::findings::corpus::{Contents, Entry};
use crate::findings::{Finding, Warning, WarningKind};
use crate::solve::Oracles;
use crate::subject::{Failure, Subject};
use crate::support::interrupt;
use crate::support::message::message;
use crate::support::parallel::Threads;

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
        path: Some(entry.location()),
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
            && let Some((result, warning)) = run_as_warning(kind, &batch, subject)?
        {
            report.warnings.push(warning.in_file(&entry.location()));
            results.push(result);
            continue;
        }
        let (result, mut failures) = run_thoroughly(&batch, subject)?;
        report.note_time(subject, &result);
        let earlier_warnings = report.warnings.len();
        if result.is_pass() {
            let failure =
                check_own_bytes(&batch, &contents.bytes, &entry.location(), subject, report)?;
            failures.extend(failure.map(|failure| ((0..batch.len()).collect(), failure)));
        }
        results.push(result);
        if failures.is_empty() && report.warnings.len() == earlier_warnings && !interrupt::is_due()
        {
            passed.push(subject);
        }
        for (part, failure) in failures {
            let failure = place_in_file(failure, &part, &batch, subject)?;
            let found = finding(subject.name(), failure);
            // Later files mostly show the same mistake, and experiments take time.
            let is_first = report.findings.iter().all(|earlier| earlier.subject != found.subject);
            report.add_finding(if is_first {
                found.with_diagnoses(subject, Threads::All)
            } else {
                found
            });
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
) -> Result<Option<(BatchResult, Warning)>> {
    let Some(limited) = kind.prepared(subject) else { return Ok(None) };
    let result = confirm_time_out(batch, &limited, batch.run(&limited)?)?;
    let warning =
        result.failure.as_ref().and_then(|failure| Warning::of_failure(kind, failure, subject));
    Ok(warning.map(|warning| (result, warning)))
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
    if failure.index.is_none() && !is_on_wrong_parity(failure.verdict, &first(part.len()).cases) {
        let fails = |length: usize| {
            first(length).run(subject).map(|result| result.verdict() == Some(failure.verdict))
        };
        let length = interrupt::ignore_if_interrupted(shortest_failing_prefix(part.len(), fails))?;
        failure.index = length.map(|length| length - 1);
    }
    failure.index = failure.index.map(|index| part[index]);
    if part.len() < batch.len() {
        let cause = failure.cause.unwrap_or(message!("cause-wrong"));
        let cases = message!("count-cases", count = part.len());
        failure.cause = Some(message!("cause-in-part", cause = cause, cases = cases));
    }
    Ok(failure)
}
