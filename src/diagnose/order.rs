//! Which mistakes are looked for, and which comes first.
//!
//! An experiment that cures the program, or a rule that gives its very answers, comes before a
//! tool's report, which may be of something harmless. Mere symptoms come last, and are left out
//! where undefined behaviour could be their cause.

use anyhow::Result;

use super::kinds::undefined_behaviour::DebugRun;
use super::kinds::{
    arrives_early, crosses_walls, file_io, input_reading, leaves_the_maze, leftover_state,
    loses_paths, missing_return, no_parity_check, off_by_one, one_answer, one_route_only,
    output_format, revisits, slow_per_case, stack_overflow, swapped_sides, undefined_behaviour,
};
use super::observe::FailedRun;
use super::survey::{Sample, Survey};
use super::{Diagnosis, Mistake, corridors};
use crate::subject::Verdict;
use crate::support::message::message;

/// Compiler warnings that are nearly always of a slip, such as `=` for `==` or the reverse.
const SLIPS: [&str; 6] = [
    "assignment used as truth value",
    "assignment as a condition",
    "statement has no effect",
    "statement with no effect",
    "comparison result unused",
    "do not have their mathematical meaning",
];

/// The most useful first. After an interrupt, or if the program cannot be run, there are those
/// that were found by then.
pub fn diagnose(run: &FailedRun<'_>) -> Vec<Diagnosis> {
    let mut found = Vec::new();
    let _: Result<()> = add_all(run, &mut found);
    found
}

fn add_all(run: &FailedRun<'_>, found: &mut Vec<Diagnosis>) -> Result<()> {
    let plain = run.observe(&corridors::square().cases)?;
    // Of a program that only waits, every experiment would show just that, and slowly.
    if plain.has_timed_out() && plain.outcome.cpu < run.subject.with_short_limit().time_limit() / 2
    {
        return Ok(());
    }
    let debug = DebugRun::of(run)?;
    let overflow = stack_overflow::diagnose(run, &debug)?;
    let mut fatal = missing_return::diagnose(run, &debug);
    if fatal.is_none() && overflow.is_none() {
        fatal = file_io::diagnose(run, &plain);
    }
    if fatal.is_none() && run.is_steady {
        fatal = input_reading::by_another_layout(run, &plain)?;
    }
    if let Some(fatal) = fatal.or(overflow) {
        found.push(fatal);
        return Ok(());
    }

    let undefined = undefined_behaviour::diagnose(run, &debug);
    if !run.is_steady {
        found.extend(undefined);
        return Ok(());
    }
    found.extend(output_format::stray_text(run));
    found.extend(swapped_sides::diagnose(run, &plain)?);
    if let Some(misread) = input_reading::by_trace(&debug).filter(|_| found.is_empty()) {
        found.push(misread);
        return Ok(());
    }
    if found.is_empty() && undefined.is_none() {
        found.extend(input_reading::by_count(run, &plain)?);
        if found.is_empty() {
            found.extend(output_format::by_count(run, &plain)?);
        }
        if !found.is_empty() {
            return Ok(());
        }
    }
    match run.failure.verdict {
        Verdict::WrongAnswer => add_for_wrong_answer(run, undefined, found)?,
        Verdict::TimeLimit => {
            let slow = slow_per_case::diagnose(run)?;
            found.extend(if slow.is_some() { slow } else { no_parity_check::diagnose(run)? });
            found.extend(undefined);
        }
        _ => {
            found.extend(undefined);
            found.extend(leftover_state::in_failing_file(run)?);
        }
    }
    Ok(())
}

fn add_for_wrong_answer(
    run: &FailedRun<'_>,
    undefined: Option<Diagnosis>,
    found: &mut Vec<Diagnosis>,
) -> Result<()> {
    let has_other_cause =
        undefined.is_some() || found.iter().any(|earlier| earlier.mistake == Mistake::SwappedSides);
    let leftover = leftover_state::in_failing_file(run)?;
    let survey = Survey::of(run)?;
    let by_rule = revisits::diagnose(run, &survey)?
        .or_else(|| arrives_early::diagnose(&survey))
        .or_else(|| off_by_one::diagnose(&survey))
        .or_else(|| one_route_only::diagnose(&survey));
    let by_symptom =
        if by_rule.is_some() || has_other_cause { None } else { by_symptom(run, &survey)? };
    let of_search = by_rule.or(by_symptom).map(|diagnosis| with_a_slip(run, diagnosis));
    if leftover.is_some() {
        found.extend([undefined, leftover, of_search].into_iter().flatten());
    } else {
        let by_order = leftover_state::by_order(&survey).filter(|_| !has_other_cause);
        found.extend([of_search, undefined, by_order].into_iter().flatten());
    }
    Ok(())
}

fn by_symptom(run: &FailedRun<'_>, survey: &Survey) -> Result<Option<Diagnosis>> {
    if let Some(constant) = one_answer::diagnose(survey) {
        return Ok(Some(constant));
    }
    if survey.those(Sample::is_wrong_yes).is_empty() {
        return loses_paths::diagnose(run, survey);
    }
    Ok(leaves_the_maze::diagnose(run, survey)?.or_else(|| crosses_walls::diagnose(survey)))
}

/// A mistake in the search has no line, unless the compiler has warned of a slip.
fn with_a_slip(run: &FailedRun<'_>, diagnosis: Diagnosis) -> Diagnosis {
    let mut warnings = run.subject.code().into_iter().flat_map(|code| code.compiler_warnings());
    let Some(slip) =
        warnings.find(|warning| SLIPS.iter().any(|words| warning.text.contains(words)))
    else {
        return diagnosis;
    };
    let evidence =
        message!("evidence-with-warning", evidence = diagnosis.evidence, warning = slip.text);
    Diagnosis { evidence, line: Some(slip.line), ..diagnosis }
}
