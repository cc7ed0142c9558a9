//! What a patched program must pass, built as the user would build it.

use anyhow::Result;
use tempter::internal::checks::Scope;
use tempter::internal::compare::{Batch, Policy, judge};
use tempter::internal::corpus::{Finding, FollowUp, WarningKind};
use tempter::internal::subject::Subject;
use tempter::internal::support::{interrupt, parallel};

use super::probes::{Probe, Probes, Score, WIDE};
use crate::campaign::{self, warnings};
use crate::diagnose::CrashReport;
use crate::program::FromSource;

/// A long probe gets this many times the short limit.
const SHORT_LIMITS: u32 = 5;

pub enum Verified {
    /// It passed this many cases.
    Complete(u64),
    Fails(Box<Batch>),
    /// A sanitizer reports something that it does not report for the original.
    NewReport,
}

/// Returns how a program that has its own build does on the probes.
pub fn score(subject: &Subject<'_>, probes: &Probes) -> Result<Score> {
    let mut score = Score::default();
    for index in probes.in_order() {
        if score.failed.is_none() {
            let batch = &probes.all[index].batch;
            let limits = if batch.len() > 2 { SHORT_LIMITS } else { 1 };
            let hurried = subject.with_time_limit(limits * subject.with_short_limit().time_limit());
            probes.mark(&mut score, index, &hurried.run(&batch.cases)?);
        }
    }
    Ok(score)
}

/// Puts `patched` through the campaign, after the inputs that `original` fails.
pub fn verify(
    original: &Subject<'_>,
    patched: &Subject<'_>,
    findings: &[&Finding],
    probes: &Probes,
    scope: &Scope,
) -> Result<Verified> {
    for finding in findings {
        // A failure that comes now and then must stay away for as many runs as it was measured on.
        for _ in 0..finding.rate.map_or(1, |rate| rate.runs) {
            if !judge(patched, &finding.batch, Policy::FAIR)?.has_passed() {
                interrupt::check()?;
                return Ok(Verified::Fails(Box::new(finding.batch.clone())));
            }
        }
    }
    let report = campaign::run(patched, scope, &FollowUp::default(), &|_| {})?;
    interrupt::check()?;
    if let Some(finding) = report.findings.first() {
        return Ok(Verified::Fails(Box::new(failing_part(patched, finding)?)));
    }
    let mut files = vec![&probes.all[0].batch, &probes.all[WIDE].batch];
    files.extend(findings.iter().map(|finding| &finding.batch));
    let warned =
        report.warnings.iter().find(|warning| warning.kind == WarningKind::UndefinedBehaviour);
    let line = match warned {
        Some(warning) => Some(warning.line.clone()),
        None => crash_report(patched, &files)?.map(|report| report.line),
    };
    let Some(line) = line else { return Ok(Verified::Complete(report.totals.cases)) };
    let text = line.map(|line| line.text);
    // A sanitizer stops at its first report, so each file may show another of the original's.
    for &file in &files {
        let old = crash_report(original, &[file])?;
        if old.is_some_and(|old| old.line.map(|line| line.text) == text) {
            return Ok(Verified::Complete(report.totals.cases));
        }
    }
    Ok(Verified::NewReport)
}

/// Returns the first report of the debug build.
pub fn crash_report(subject: &Subject<'_>, files: &[&Batch]) -> Result<Option<CrashReport>> {
    let Some(debug) = warnings::prepared(WarningKind::UndefinedBehaviour, subject) else {
        return Ok(None);
    };
    for file in files {
        let stderr = debug.with_short_limit().run(&file.cases)?.stderr;
        if let Some(report) = CrashReport::in_stderr(&stderr, subject.code()) {
            return Ok(Some(report));
        }
    }
    Ok(None)
}

/// Returns the blamed case, with no more of those before it than it needs to fail.
fn failing_part(subject: &Subject<'_>, Finding { batch, failure, .. }: &Finding) -> Result<Batch> {
    let Some(index) = failure.index else { return Ok(batch.clone()) };
    for first in [index, index.saturating_sub(1)] {
        let part = batch.part(first..=index);
        if !part.run(subject)?.is_pass() {
            return Ok(part);
        }
    }
    Ok(batch.part(0..=index))
}

/// Returns whether `patched` passes `shown`, and every case of the probes that `original` passes.
pub fn is_a_gain(
    original: &Subject<'_>,
    patched: &Subject<'_>,
    shown: &Batch,
    probes: &Probes,
    scope: &Scope,
) -> Result<bool> {
    if !judge(patched, shown, Policy::FAIR)?.has_passed() {
        return Ok(false);
    }
    for probe @ Probe { batch, .. } in [&probes.all[0], &probes.all[WIDE]] {
        let correct =
            |subject: &&Subject<'_>| Ok(probe.correct_answers(&subject.run(&batch.cases)?));
        let both = parallel::try_map(scope.threads, &[original, patched], correct)?;
        if both[0].iter().zip(&both[1]).any(|(&before, &after)| before && !after) {
            return Ok(false);
        }
    }
    Ok(true)
}
