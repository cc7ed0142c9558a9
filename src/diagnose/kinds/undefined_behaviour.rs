//! A bad index or the like, by a sanitizer's report, a trace, or another result without optimization.

use anyhow::Result;

use crate::compare::BatchResult;
use crate::diagnose::observe::FailedRun;
use crate::diagnose::report::CrashReport;
use crate::diagnose::{Diagnosis, Mistake};
use crate::subject::{Code, SourceLine, Verdict};
use crate::support::message::{Message, message};

/// The debug build is several times slower, but a hang should not be waited for.
const SHORT_LIMITS: u32 = 10;
const RUNS_TO_RULE_OUT_LUCK: u32 = 30;

/// What the failing input shows in the program's own trace, or in its debug build.
pub struct DebugRun {
    pub report: Option<CrashReport>,
    /// The debug build answers rightly, and not by luck.
    pub passes: bool,
}

impl DebugRun {
    pub fn of(run: &FailedRun<'_>) -> Result<Self> {
        let code = run.subject.code();
        let Some(build) = run.subject.debug_build() else {
            return Ok(Self {
                report: CrashReport::in_stderr(&run.failure.stderr, code),
                passes: false,
            });
        };
        let limits = if run.failure.verdict == Verdict::TimeLimit { 1 } else { SHORT_LIMITS };
        let subject =
            build.subject.with_time_limit(limits * run.subject.with_short_limit().time_limit());
        let outcome = subject.run(&run.batch.cases)?;
        let mut passes =
            run.fails_often && BatchResult::of(&run.batch.expected, &outcome).is_pass();
        for _ in 1..if run.is_steady { 1 } else { RUNS_TO_RULE_OUT_LUCK } {
            passes = passes && run.batch.run(&subject)?.is_pass();
        }
        Ok(Self { report: CrashReport::in_stderr(&outcome.stderr, code), passes })
    }
}

pub fn diagnose(run: &FailedRun<'_>, debug: &DebugRun) -> Option<Diagnosis> {
    let new = |text: Message, evidence: Message| {
        Diagnosis::new(Mistake::UndefinedBehaviour, text, evidence)
    };
    if let Some(report) = &debug.report {
        return Some(new(report.text(), report.evidence()).at(report.line.clone()));
    }
    // The debug build has no limit on memory to speak of.
    if !debug.passes || run.failure.verdict == Verdict::MemoryLimit {
        return None;
    }
    Some(match run.subject.code().and_then(unset_variable) {
        Some((line, warning)) => {
            let evidence = message!(
                "evidence-with-warning",
                evidence = message!("evidence-debug-passes"),
                warning = warning
            );
            new(message!("mistake-unset-variable"), evidence).at(Some(line))
        }
        None => {
            let names = run.subject.code().map_or(Vec::new(), suspected_names).join(", ");
            let passes = message!("evidence-debug-passes");
            let evidence = if names.is_empty() {
                passes
            } else {
                message!("evidence-suspects", evidence = passes, names = names)
            };
            new(message!("mistake-undefined"), evidence)
        }
    })
}

/// "May be used" is said of right code too, so it counts only where there is no other to choose.
fn unset_variable(code: &Code) -> Option<(SourceLine, &str)> {
    let mut unset: Vec<_> = code
        .compiler_warnings()
        .filter(|warning| warning.text.ends_with("uninitialized]"))
        .collect();
    let certain = unset.iter().position(|warning| warning.text.ends_with("[-Wuninitialized]"));
    let warning = unset.swap_remove(certain.or((unset.len() == 1).then_some(0))?);
    Some((warning.line, warning.text))
}

fn suspected_names(code: &Code) -> Vec<&str> {
    let unset = code.compiler_warnings().filter(|warning| warning.text.ends_with("uninitialized]"));
    let mut names: Vec<&str> =
        unset.filter_map(|warning| warning.text.split(['\'', '‘', '’']).nth(1)).collect();
    names.sort_unstable();
    names.dedup();
    names
}
