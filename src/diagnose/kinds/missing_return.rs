//! A function that should return a value, and reaches its end.

use super::undefined_behaviour::DebugRun;
use crate::diagnose::observe::FailedRun;
use crate::diagnose::{Diagnosis, Mistake};
use crate::subject::SourceLine;
use crate::support::message::message;

const SANITIZER_WORDS: &str = "without returning a value";
/// gcc's two warnings, and clang's.
const WARNING_WORDS: [&str; 3] =
    ["reaches end of non-void", "no return statement", "does not return a value"];

pub fn diagnose(run: &FailedRun<'_>, debug: &DebugRun) -> Option<Diagnosis> {
    let report = debug.report.as_ref().filter(|report| report.mentions(&[SANITIZER_WORDS]));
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
        (None, Some(warning)) if debug.passes => {
            let passes = message!("evidence-debug-passes");
            (
                message!("evidence-with-warning", evidence = passes, warning = warning.text),
                Some(warning.line),
            )
        }
        (None, _) => return None,
    };
    let text = match start {
        0 => message!("mistake-missing-return"),
        start => message!("mistake-missing-return-from", start = start),
    };
    Some(Diagnosis::new(Mistake::MissingReturn, text, evidence).at(line))
}
