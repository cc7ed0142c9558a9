//! Runs stored cases: the files of `replay`, and the earlier findings that a campaign starts with.

use std::path::Path;

use anyhow::Result;
use tempter::internal::checks::{Report, Retested, Scope};
use tempter::internal::compare::{
    Batch, Evidence, FailedPart, Judgement, Policy, Totals, check_stored_answers, experiment,
    judge, judge_result, shortest_failing_prefix,
};
use tempter::internal::corpus::entry::{self, Contents, Entry};
use tempter::internal::corpus::{Finding, FollowUp, Layout, Warning, WarningKind};
use tempter::internal::solve::Oracles;
use tempter::internal::subject::{Failure, Subject, Verdict};
use tempter::internal::support::message::message;
use tempter::internal::support::{interrupt, parallel};

use crate::campaign::warnings;

/// Adds one stored file's results to `report`. `follow_up` is for each subject's first failure, as
/// later files mostly show the same mistake.
pub fn replay(
    subjects: &[Subject<'_>],
    entry: &Entry,
    contents: &Contents,
    follow_up: &FollowUp,
    report: &mut Report,
) -> Result<()> {
    report.start_part();
    let batch = Batch::new(&contents.cases, Oracles::PATIENT)?;
    let finding = |subject: &str, failure: Failure| Finding {
        path: Some(entry.location()),
        note: contents.note.clone(),
        ..Finding::new(subject, batch.clone(), failure)
    };
    for (path, stored) in &contents.answers {
        if let Some(failure) = check_stored_answers(&batch.expected, stored) {
            report.add_finding(finding(&path.display().to_string(), failure));
        }
    }
    let (mut judgements, mut passed) = (Vec::new(), Vec::new());
    for subject in subjects {
        if let Some(kind) = WarningKind::of_cases(contents.warning.as_deref())
            && let Some((judgement, warning)) = run_as_warning(kind, &batch, subject)?
        {
            report.warnings.push(warning.in_file(&entry.location()));
            judgements.push(judgement);
            continue;
        }
        let judgement = judge(subject, &batch, Policy::THOROUGH)?;
        report.note(subject, &judgement);
        let (mut failures, earlier_warnings) = (judgement.failures(), report.warnings.len());
        if judgement.has_passed() {
            let path = entry.location();
            failures.extend(check_own_bytes(&batch, &contents.bytes, &path, subject, report)?);
        }
        judgements.push(judgement);
        if failures.is_empty() && report.warnings.len() == earlier_warnings && !interrupt::is_due()
        {
            passed.push(subject);
        }
        for failed in failures {
            let mut found = finding(subject.name(), locate_in_file(&failed, batch.len(), subject)?);
            if report.findings.iter().all(|earlier| earlier.subject != found.subject) {
                let Finding { diagnoses, cut_short, .. } = follow_up.finding(subject, failed);
                (found.diagnoses, found.cut_short) = (diagnoses, cut_short);
            }
            report.add_finding(found);
        }
    }
    let totals = Totals::of(&batch, subjects, &judgements);
    for subject in passed {
        report.pass(subject.name(), &entry.name(), &totals);
    }
    report.totals.add(&totals);
    Ok(())
}

/// Gives a program a user's file as it is written, once it has passed the cases in the exact form.
///
/// Adds a warning to `report` for each layout that breaks the program. Returns a failure instead
/// if it turns out to fail on the exact form too, only not every time.
pub fn check_own_bytes(
    batch: &Batch,
    bytes: &[u8],
    path: &Path,
    subject: &Subject<'_>,
    report: &mut Report,
) -> Result<Option<FailedPart>> {
    let checked = interrupt::ignore_if_interrupted(try_own_bytes(batch, bytes, subject))?;
    let (warnings, failed) = checked.unwrap_or_default();
    report.warnings.extend(warnings.into_iter().map(|warning| warning.in_file(path)));
    Ok(failed)
}

/// `subject` has passed `batch`, which was read from `bytes`. So even on a costly file, a time-out
/// is evidence.
fn try_own_bytes(
    batch: &Batch,
    bytes: &[u8],
    subject: &Subject<'_>,
) -> Result<(Vec<Warning>, Option<FailedPart>)> {
    let fails = |batch: &Batch| -> Result<bool> {
        let judgement = judge(subject, batch, Policy::AS_A_JUDGE)?;
        interrupt::check()?;
        Ok(judgement.failed().is_some())
    };
    let (mut warnings, as_written) = (Vec::new(), || batch.written_as(bytes));
    if !subject.is_whole_program() || *batch.input() == *bytes || !fails(&as_written())? {
        return Ok((warnings, None));
    }
    match experiment(|| batch.run(subject), || as_written().run(subject))? {
        Evidence::FailsAnyway(result) => {
            let judgement = judge_result(subject, batch, result, Policy::FAIR)?;
            return Ok((warnings, judgement.failures().pop()));
        }
        Evidence::Unclear => {}
        Evidence::Caused(_) => {
            for layout in Layout::ALL.into_iter().filter(|layout| layout.is_in(bytes)) {
                let untidy = layout.apply(batch);
                if *untidy.input() == *bytes || fails(&untidy)? {
                    warnings.push(Warning::of_layout(layout));
                }
            }
        }
    }
    if warnings.is_empty() {
        warnings.push(Warning::of_untidy_input());
    }
    Ok((warnings, None))
}

/// Runs the file of a saved warning as `diff` did. Returns the judgement if the weakness remains.
fn run_as_warning(
    kind: WarningKind,
    batch: &Batch,
    subject: &Subject<'_>,
) -> Result<Option<(Judgement, Warning)>> {
    let Some(prepared) = warnings::prepared(kind, subject) else { return Ok(None) };
    let judgement = judge(&prepared, batch, Policy::AS_A_JUDGE)?;
    let warning =
        judgement.failed().and_then(|part| warnings::of_failure(kind, &part.failure, subject));
    Ok(warning.map(|warning| (judgement, warning)))
}

/// Converts the failure of a part into one that names its case in the whole file of `file_cases`
/// cases.
fn locate_in_file(
    failed: &FailedPart,
    file_cases: usize,
    subject: &Subject<'_>,
) -> Result<Failure> {
    let FailedPart { indices, batch, failure } = failed;
    let mut failure = failure.clone();
    // With no parity check the cases are slow together, and none is to blame.
    if failure.index.is_none() && !Finding::is_parity_time_out(&failure, batch) {
        let fails = |length: usize| {
            anyhow::Ok(batch.part(0..length).run(subject)?.verdict() == Some(failure.verdict))
        };
        let length = interrupt::ignore_if_interrupted(shortest_failing_prefix(batch.len(), fails))?;
        failure.index = length.map(|length| length - 1);
    }
    failure.index = failure.index.map(|index| indices[index]);
    if batch.len() < file_cases {
        let cause = failure.cause.unwrap_or(message!("cause-wrong"));
        let cases = message!("count-cases", count = batch.len());
        failure.cause = Some(message!("cause-in-part", cause = cause, cases = cases));
    }
    Ok(failure)
}

/// A failure may come only now and then, so one pass is not enough to call it fixed.
const MAX_RUNS: u32 = 30;
const EFFORT_FOR_MORE_RUNS: u64 = 150_000;

/// Runs a program's earlier findings again, after any inputs that the user has named. Adds each
/// result to `report`, and returns those that still fail.
pub fn retest(
    subject: &Subject<'_>,
    folder: &Path,
    scope: &Scope,
    policy: Policy,
    report: &mut Report,
) -> Result<Vec<FailedPart>> {
    let mut loaded = Vec::new();
    let mut earlier = entry::findings_of(subject.name(), folder);
    earlier.retain(|entry| scope.first_inputs.iter().all(|named| named.path != entry.path));
    for entry in scope.first_inputs.iter().cloned().chain(earlier) {
        match entry.load() {
            Ok(contents) if contents.longest_side() <= scope.max_side => {
                loaded.push((entry.path, contents.cases))
            }
            Ok(_) => {
                let why = message!("side-above", side = scope.max_side).to_string();
                report.skip(subject.name(), &entry.name(), why);
            }
            Err(error) => report.skip(subject.name(), &entry.name(), format!("{error:#}")),
        }
    }
    let judgements = parallel::try_map(scope.threads, &loaded, |(_, cases)| {
        judge_repeatedly(subject, &Batch::new(cases, scope.oracles)?, policy)
    });
    let judgements = interrupt::ignore_if_interrupted(judgements)?.unwrap_or_default();
    let mut failing = Vec::new();
    for ((path, _), judgement) in loaded.into_iter().zip(judgements) {
        if !judgement.was_interrupted() {
            report.retested.push(Retested { path, passes: judgement.has_passed() });
        }
        failing.extend(judgement.failures());
    }
    // A time-out takes longest to follow up, and another verdict may explain it.
    failing.sort_by_key(|failed| failed.failure.verdict == Verdict::TimeLimit);
    Ok(failing)
}

fn judge_repeatedly(subject: &Subject<'_>, batch: &Batch, policy: Policy) -> Result<Judgement> {
    let mut judgement = judge(subject, batch, policy)?;
    let runs = (EFFORT_FOR_MORE_RUNS / judgement.effort.max(1)).min(MAX_RUNS.into());
    for _ in 1..runs {
        if judgement.has_passed() {
            judgement = judge(subject, batch, policy)?;
        }
    }
    Ok(judgement)
}
