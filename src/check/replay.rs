//! Runs stored cases, and checks their stored answers too.

use anyhow::Result;

use super::compare::compare;
use super::corpus::{Contents, Entry};
use super::{Exam, Finding, Report};
use crate::generate::price;
use crate::maze::Case;
use crate::solve::Truth;
use crate::subject::{Outcome, Subject, Verdict};

/// Adds one stored file's results to `report`.
pub fn replay(
    subjects: &[Subject<'_>],
    entry: &Entry,
    contents: Contents,
    report: &mut Report,
) -> Result<()> {
    let exam = Exam::new(contents.cases, Truth::PATIENT);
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
    let mut marks = exam.put_to(subjects)?;
    if marks.failures.iter().any(|(_, failure)| failure.verdict == Verdict::TimeLimit) {
        marks = exam.put_to(subjects)?;
    }
    for (subject, failure) in &mut marks.failures {
        if failure.index.is_none()
            && !(failure.verdict == Verdict::TimeLimit && price::needs_parity_check(&exam.cases))
        {
            failure.index = Some(locate(subject, &exam.cases, failure.verdict)?);
        }
    }
    report.tally.add(&marks.tally);
    for subject in marks.passed(subjects) {
        report.pass(subject, &entry.name(), &marks.tally);
    }
    report.findings.extend(
        marks.failures.into_iter().map(|(subject, failure)| finding(subject.name(), failure)),
    );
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
