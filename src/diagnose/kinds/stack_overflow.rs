//! A large local array, or recursion that does not end.

use anyhow::Result;

use super::undefined_behaviour::DebugRun;
use crate::diagnose::observe::{FailedRun, Observed};
use crate::diagnose::{Diagnosis, Mistake};
use crate::subject::Verdict;
use crate::support::message::{Message, message};

/// What the sanitizer, Java, Python and Rust call it.
const REPORT_WORDS: [&str; 4] =
    ["stack-overflow", "StackOverflowError", "RecursionError", "stack overflow"];
const LARGE_STACK_MIB: u64 = 512;

pub fn diagnose(run: &FailedRun<'_>, debug: &DebugRun) -> Result<Option<Diagnosis>> {
    // The debug build needs more stack, so it may overflow where the program did not.
    if run.failure.verdict == Verdict::WrongAnswer {
        return Ok(None);
    }
    let report = debug.report.as_ref().filter(|report| report.mentions(&REPORT_WORDS));
    let line = report.and_then(|report| report.line.clone());
    let is_cured = || {
        let larger = run.subject.with_short_limit().with_stack(LARGE_STACK_MIB);
        let observed = Observed::of(larger.run(&run.batch.cases)?);
        anyhow::Ok(observed.verdict().is_none() && observed.answers.len() == run.batch.len())
    };
    // A stray access can also land somewhere harmless once the stack has moved.
    let may_be_cured = run.failure.verdict == Verdict::RuntimeError
        && run.is_steady
        && (report.is_some() || debug.report.is_none() && !debug.passes);
    let (text, evidence) = if may_be_cured && is_cured()? {
        (message!("mistake-large-locals"), message!("evidence-larger-stack", mib = LARGE_STACK_MIB))
    } else if let Some(report) = report {
        (message!("mistake-deep-recursion"), report.evidence())
    } else if let Some(cause) = run.failure.cause.clone().filter(is_windows_overflow) {
        (message!("mistake-stack-overflow"), message!("evidence-exception", cause = cause))
    } else {
        return Ok(None);
    };
    Ok(Some(Diagnosis::new(Mistake::StackOverflow, text, evidence).at(line)))
}

/// There a program cannot be given a larger stack, but its exception says what happened.
fn is_windows_overflow(cause: &Message) -> bool {
    cause.english().contains("STATUS_STACK_OVERFLOW")
}
