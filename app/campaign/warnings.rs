//! Looks for the weaknesses that are only warnings.

use std::time::Duration;

use tempter::internal::corpus::{Warning, WarningKind};
use tempter::internal::subject::{Failure, Subject, Verdict};
use tempter::internal::support::message::message;

use crate::diagnose::CrashReport;
use crate::program::{FromSource, Remark};

/// No warning's file gets more time than this, whatever the program's own limit.
const MAX_TIME: Duration = Duration::from_secs(2);

/// The judge's G++ gives a program this much stack.
const JUDGE_STACK_MIB: u64 = 2;

/// Returns the warnings that the source shows without being run.
pub fn of_source(subject: &Subject<'_>) -> Vec<Warning> {
    let Some(code) = subject.code() else { return Vec::new() };
    let warning = |remark: &Remark| Warning {
        line: code.source_line(remark.line),
        ..Warning::new(WarningKind::Source(remark.kind), remark.advice.clone())
    };
    code.remarks.iter().map(warning).collect()
}

/// Returns the warning, if `failure` on the file for `kind` shows that weakness.
pub fn of_failure(kind: WarningKind, failure: &Failure, subject: &Subject<'_>) -> Option<Warning> {
    let is_time_out = failure.verdict == Verdict::TimeLimit;
    let advice = match kind {
        WarningKind::Layout(layout) => return Some(Warning::of_layout(layout)),
        WarningKind::SlowOnHardData if is_time_out => message!("advice-slow-on-hard-data"),
        WarningKind::SlowOnLongPath if is_time_out => message!("advice-slow-on-long-path"),
        // A time-out within the program's own limit says nothing about the side.
        WarningKind::SideSeven if !is_time_out || subject.time_limit() <= MAX_TIME => {
            message!("advice-side-seven")
        }
        WarningKind::LargeStack if failure.verdict == Verdict::RuntimeError => {
            message!("advice-large-stack")
        }
        WarningKind::UndefinedBehaviour => {
            let report = CrashReport::in_stderr(&failure.stderr, subject.code())?;
            let advice =
                message!("advice-undefined", text = report.text(), evidence = report.evidence());
            return report
                .is_from_sanitizer
                .then(|| Warning { line: report.line, ..Warning::new(kind, advice) });
        }
        _ => return None,
    };
    Some(Warning::new(kind, advice))
}

/// Returns `subject` as it is run to look for this warning, or `None` if the warning does not
/// apply.
pub fn prepared<'a>(kind: WarningKind, subject: &Subject<'a>) -> Option<Subject<'a>> {
    let subject = match kind {
        WarningKind::UndefinedBehaviour => {
            subject.debug_build().filter(|build| build.is_sanitized)?.subject.clone()
        }
        WarningKind::LargeStack => {
            subject.is_unsanitized_c_or_cpp().then(|| subject.with_stack(JUDGE_STACK_MIB))?
        }
        _ => subject.is_program().then(|| subject.clone())?,
    };
    Some(subject.with_time_limit(subject.time_limit().min(MAX_TIME)))
}
