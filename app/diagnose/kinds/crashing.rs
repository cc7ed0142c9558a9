//! Mistakes that a sanitizer, a trace or the debug build shows.

use crate::program::FromSource;
use anyhow::Result;
use tempter::internal::corpus::{Diagnosis, Mistake, SourceLine};
use tempter::internal::subject::Verdict;
use tempter::internal::support::message::{Message, message};

use crate::diagnose::failed_run::{FailedRun, Observed};
use crate::program::{Code, quoted_name};

const SANITIZER_WORDS: &str = "without returning a value";
/// These are from gcc's two warnings, and from clang's.
const WARNING_WORDS: [&str; 3] =
    ["reaches end of non-void", "no return statement", "does not return a value"];
/// The sanitizer, Java, Python and Rust report a stack overflow in these words.
const REPORT_WORDS: [&str; 4] =
    ["stack-overflow", "StackOverflowError", "RecursionError", "stack overflow"];
const LARGE_STACK_MIB: u64 = 512;

/// Finds a function that should return a value, and reaches its end.
pub fn missing_return(run: &FailedRun<'_>) -> Option<Diagnosis> {
    let report = run.debug.report.as_ref().filter(|report| report.mentions(&[SANITIZER_WORDS]));
    // The sanitizer names the line where the function starts, and the compiler the one where it ends.
    let start: u32 = report.and_then(|report| report.line.as_ref()).map_or(0, |line| line.number);
    let warnings = run.subject.code()?.compiler_warnings();
    let warning = warnings
        .filter(|warning| WARNING_WORDS.iter().any(|words| warning.text.contains(words)))
        .filter(|warning| warning.line.number >= start)
        .min_by_key(|warning| warning.line.number);
    let (evidence, line): (_, Option<SourceLine>) = match (report, warning) {
        (Some(report), Some(warning)) => (report.evidence(), Some(warning.line)),
        (Some(report), None) => (report.evidence(), report.line.clone()),
        // C has no sanitizer for it.
        (None, Some(warning)) if run.debug.passes => {
            (passes_despite(warning.text), Some(warning.line))
        }
        (None, _) => return None,
    };
    let text = match start {
        0 => message!("mistake-missing-return"),
        start => message!("mistake-missing-return-from", start = start),
    };
    Some(Diagnosis::new(Mistake::MissingReturn, text, evidence).at(line))
}

/// Finds a large local array, or recursion that does not end.
pub fn stack_overflow(run: &FailedRun<'_>) -> Result<Option<Diagnosis>> {
    // The debug build needs more stack, so it may overflow where the program did not.
    if run.failure.verdict == Verdict::WrongAnswer {
        return Ok(None);
    }
    let report = run.debug.report.as_ref().filter(|report| report.mentions(&REPORT_WORDS));
    let line = report.and_then(|report| report.line.clone());
    let is_cured = || {
        let larger = run.subject.with_short_limit().with_stack(LARGE_STACK_MIB);
        let observed = Observed::of(larger.run(&run.batch.cases)?);
        anyhow::Ok(observed.verdict().is_none() && observed.answers.len() == run.batch.len())
    };
    // A stray access can also land somewhere harmless once the stack has moved.
    let may_be_cured = run.failure.verdict == Verdict::RuntimeError
        && run.is_steady
        && (report.is_some() || run.debug.report.is_none() && !run.debug.passes);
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

/// Windows cannot give a program a larger stack, but its exception says what happened.
fn is_windows_overflow(cause: &Message) -> bool {
    cause.english().contains("STATUS_STACK_OVERFLOW")
}

/// Finds a bad index or the like. The evidence is a sanitizer's report, a trace, or another result
/// without optimization.
pub fn undefined_behaviour(run: &FailedRun<'_>) -> Option<Diagnosis> {
    let new = |text: Message, evidence: Message| {
        Diagnosis::new(Mistake::UndefinedBehaviour, text, evidence)
    };
    if let Some(report) = &run.debug.report {
        let evidence = match run.debug.is_harmless {
            true => message!("evidence-harmless", evidence = report.evidence()),
            false => report.evidence(),
        };
        return Some(new(report.text(), evidence).at(report.line.clone()));
    }
    // The debug build has no limit on memory to speak of.
    if !run.debug.passes || run.failure.verdict == Verdict::MemoryLimit {
        return None;
    }
    let warnings = run.subject.code().into_iter().flat_map(Code::compiler_warnings);
    let unset: Vec<_> =
        warnings.filter(|warning| warning.text.ends_with("uninitialized]")).collect();
    // "May be used" is said of correct code too, so it counts only if it is the only warning.
    let certain = unset.iter().find(|warning| warning.text.ends_with("[-Wuninitialized]"));
    if let Some(warning) = certain.or(unset.first().filter(|_| unset.len() == 1)) {
        let diagnosis = new(message!("mistake-unset-variable"), passes_despite(warning.text));
        return Some(diagnosis.at(Some(warning.line.clone())));
    }
    let mut names: Vec<&str> = unset.iter().filter_map(|it| quoted_name(it.text)).collect();
    names.sort_unstable();
    names.dedup();
    let (names, mut evidence) = (names.join(", "), message!("evidence-debug-passes"));
    if !names.is_empty() {
        evidence = message!("evidence-suspects", evidence = evidence, names = names);
    }
    Some(new(message!("mistake-undefined"), evidence))
}

/// Returns the evidence that the debug build passes, with the compiler's warning that explains it.
fn passes_despite(warning: &str) -> Message {
    let passes = message!("evidence-debug-passes");
    message!("evidence-with-warning", evidence = passes, warning = warning)
}
