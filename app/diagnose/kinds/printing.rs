//! Output that is not one YES or NO on a line for each case.

use anyhow::Result;
use tempter::internal::corpus::{Diagnosis, Mistake};
use tempter::internal::subject::{Outcome, Reply, Verdict};
use tempter::internal::support::message::message;
use tempter::internal::support::text::clipped;

use crate::diagnose::corridors;
use crate::diagnose::failed_run::{FailedRun, Observed};

const MAX_QUOTED_CHARS: usize = 60;
/// A longer failing file is not about what one case prints.
const MAX_CASES_TRIED_ALONE: usize = 3;

/// A line that is neither YES nor NO.
pub fn stray_text(run: &FailedRun<'_>) -> Option<Diagnosis> {
    let printed = Observed::of(Outcome::of_output(run.failure.printed.clone()));
    let stray = printed.outcome.replies.iter().position(|&reply| reply == Reply::Other)?;
    let is_of_output = matches!(run.failure.verdict, Verdict::WrongAnswer | Verdict::OutputLimit);
    let line = printed.outcome.text(stray).filter(|_| is_of_output)?;
    let quoted = format!("{:?}", clipped(&line, MAX_QUOTED_CHARS));
    let is_only_its_case = ["YES", "NO"].iter().any(|word| word.eq_ignore_ascii_case(&line));
    let has_run_together = Observed::of(Outcome::of_output(line.clone())).answers.len() > 1;
    let text = if line.is_empty() {
        message!("mistake-blank-line")
    } else if is_only_its_case {
        message!("mistake-letter-case", line = &*quoted)
    } else if has_run_together {
        message!("mistake-no-line-break", line = &*quoted)
    } else {
        message!("mistake-stray-text", line = &*quoted)
    };
    let evidence = if printed.answers == run.batch.expected {
        message!("evidence-right-once-tidied")
    } else {
        message!("evidence-stray-line", number = stray + 1)
    };
    Some(Diagnosis::new(Mistake::OutputFormat, text, evidence))
}

/// Finds a case that gets no answer, or several.
pub fn answers_per_case(run: &FailedRun<'_>) -> Result<Option<Diagnosis>> {
    if run.failure.verdict != Verdict::WrongAnswer {
        return Ok(None);
    }
    if run.on_corridors.verdict().is_none() && run.on_corridors.outcome.stdout.is_empty() {
        let evidence = message!("evidence-silent", cases = corridors::square().len());
        let text = message!("mistake-silent");
        return Ok(Some(Diagnosis::new(Mistake::OutputFormat, text, evidence)));
    }
    for &case in run.batch.cases.iter().take(MAX_CASES_TRIED_ALONE) {
        let (once, twice) =
            (run.observe(&[case])?.answers.len(), run.observe(&[case; 2])?.answers.len());
        // If it had lost its place in the input, a second copy would not just double the count.
        if once != 1 && twice == 2 * once {
            let text = match once {
                0 => message!("mistake-no-answer"),
                _ => message!("mistake-several-answers"),
            };
            let evidence = message!("evidence-answers-for-one-case", answers = once);
            return Ok(Some(Diagnosis::new(Mistake::OutputFormat, text, evidence)));
        }
    }
    Ok(None)
}
