//! Mistakes that make a program crash, behave in an undefined way or run out of time.

use anyhow::Result;
use tempter::internal::corpus::{Diagnosis, Mistake, SourceLine};
use tempter::internal::generate::price;
use tempter::internal::maze::Case;
use tempter::internal::maze::bits::neighbours;
use tempter::internal::subject::Verdict;
use tempter::internal::support::message::{Message, message};

use crate::diagnose::failed_run::{FailedRun, Observed};
use crate::program::{Code, FromSource, quoted_name};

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
    // The sanitizer names the line where the function starts, and the compiler the one where it
    // ends.
    let reported = report.and_then(|report| report.line.as_ref());
    let start: u32 = reported.map_or(0, |line| line.number);
    let warnings = run.subject.code()?.compiler_warnings();
    let warning = warnings
        .filter(|warning| WARNING_WORDS.iter().any(|words| warning.text.contains(words)))
        .filter(|warning| warning.line.number >= start)
        .filter(|warning| reported.is_none_or(|line| line.file == warning.line.file))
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

/// The experiment's file is this many times shorter than the failing one.
const PARTS: u32 = 5;
const MIN_COPIES: usize = 2;
/// S is shut into a small room. It has a few hundred paths, and billions of walks.
const CLOSED_ROOM: &str = "S..X.. ...X.. ...X.. XXXX.. ...... .....D";
const STEPS_IN_CLOSED_ROOM: u32 = 26;

/// Finds a time-out on cases that the parity check would refuse at once.
pub fn no_parity_check(run: &FailedRun<'_>) -> Result<Option<Diagnosis>> {
    if !price::needs_parity_check(&run.batch.cases) {
        return Ok(None);
    }
    // With S walled in there is nothing to search, so any time that is left is not the search's.
    let walled_in = |&Case { maze, steps, .. }: &Case| {
        Case::new(maze.with_walls(neighbours(maze.start_cell().bit())), steps)
    };
    let control: Vec<Case> =
        run.batch.cases.iter().map(walled_in).filter(|case| case.maze.distance() > 1).collect();
    if run.observe(&control)?.has_timed_out() || is_lost_in_a_closed_room(run)? {
        return Ok(None);
    }
    let (text, evidence) = (message!("mistake-parity"), message!("evidence-parity"));
    Ok(Some(Diagnosis::new(Mistake::NoParityCheck, text, evidence)))
}

/// Finds time that follows the number of cases and not their size, as with a huge `memset`.
pub fn slow_per_case(run: &FailedRun<'_>) -> Result<Option<Diagnosis>> {
    let count = run.batch.len() / PARTS as usize;
    if count < MIN_COPIES {
        return Ok(None);
    }
    let trivial = Case::new("SD XX".parse().expect("this is a maze"), 1);
    let one = Observed::of(run.subject.run(&[trivial])?);
    let many = Observed::of(run.subject.run(&vec![trivial; count])?);
    let for_the_rest = many.outcome.cpu.saturating_sub(one.outcome.cpu);
    // At this rate, trivial cases alone would take a third of the limit on the failing file.
    if one.verdict().is_some() || for_the_rest * PARTS < run.subject.time_limit() / 3 {
        return Ok(None);
    }
    let millis = |observed: &Observed| observed.outcome.cpu.as_millis() as u64;
    let evidence =
        message!("evidence-per-case", cases = count, many = millis(&many), one = millis(&one));
    Ok(Some(Diagnosis::new(Mistake::SlowPerCase, message!("mistake-slow-per-case"), evidence)))
}

/// A search that marks nothing gives the same answers as one that arrives early. Only its time
/// differs.
pub fn is_lost_in_a_closed_room(run: &FailedRun<'_>) -> Result<bool> {
    let room = Case::new(CLOSED_ROOM.parse().expect("this is a maze"), STEPS_IN_CLOSED_ROOM);
    Ok(run.observe(&[room])?.has_timed_out())
}
