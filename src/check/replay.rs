//! Runs stored cases, and checks their stored answers too.

use anyhow::Result;

use super::compare::compare;
use super::corpus::{Contents, Entry};
use super::sitting::{Failed, Sitting, sit};
use super::{Exam, Finding, Report};
use crate::generate::price;
use crate::maze::Case;
use crate::solve::OracleAnswer;
use crate::subject::{Outcome, Subject, Verdict};
use crate::support::text::counted;

/// Adds one stored file's results to `report`.
pub fn replay(
    subjects: &[Subject<'_>],
    entry: &Entry,
    contents: Contents,
    report: &mut Report,
) -> Result<()> {
    let exam = Exam::new(contents.cases, OracleAnswer::PATIENT);
    let finding = |subject: &str, failure| Finding {
        path: Some(entry.path.clone()),
        note: contents.note.clone(),
        ..Finding::new(subject, &exam.cases, &exam.expected, failure)
    };
    for (path, stored) in &contents.answers {
        let mut failure = compare(&exam.expected, &Outcome::of_answers(stored));
        if let Some(failure) = failure.as_mut().filter(|_| stored.is_empty()) {
            failure.cause = Some("the file holds no answers".to_owned());
        }
        report
            .findings
            .extend(failure.map(|failure| finding(&path.display().to_string(), failure)));
    }
    let Sitting { totals, failed } = sit(&exam, subjects)?;
    report.totals.add(&totals);
    let names = failed.iter().map(|failed| failed.subject.name());
    report.pass_the_rest(subjects, names, &entry.name(), &totals);
    for Failed { subject, mut failure, cases, places } in failed {
        if failure.index.is_none()
            && !(failure.verdict == Verdict::TimeLimit && price::needs_parity_check(&cases))
        {
            failure.index = Some(locate(&subject, &cases, failure.verdict)?);
        }
        failure.index = failure.index.map(|index| places[index]);
        if places.len() < exam.cases.len() {
            let part = format!(
                "on a part of the file ({}), as it did not get through the whole",
                counted(places.len(), "case")
            );
            failure.cause =
                Some(failure.cause.unwrap_or_else(|| "it was wrong".to_owned()) + " " + &part);
        }
        report.findings.push(finding(subject.name(), failure));
    }
    Ok(())
}

/// A program that dies loses its buffered output, so the case is found by bisection: it is the
/// last of the shortest start of the file that ends the same way.
fn locate(subject: &Subject<'_>, cases: &[Case], verdict: Verdict) -> Result<usize> {
    let (mut passing, mut failing) = (0, cases.len());
    while passing + 1 < failing {
        let middle = usize::midpoint(passing, failing);
        match subject.run(&cases[..middle])?.abort {
            Some(abort) if abort.verdict == verdict => failing = middle,
            _ => passing = middle,
        }
    }
    Ok(passing)
}
