//! YES wherever D can be reached within T steps.

use super::rule::fit;
use crate::diagnose::survey::{Sample, Survey};
use crate::diagnose::{Diagnosis, Mistake};
use crate::maze::Case;
use crate::solve::frontier;
use crate::support::message::message;

/// The rule is so broad that other mistakes fall within it, so most of it must be there.
const MIN_FIT_PERCENT: usize = 60;

pub fn diagnose(survey: &Survey) -> Option<Diagnosis> {
    let is_in_time = |case: &Case| {
        frontier::lengths(&case.maze).shortest().is_some_and(|shortest| shortest <= case.steps)
    };
    let with_parity = |case: &Case| case.has_right_parity() && is_in_time(case);
    let fit = fit(survey, with_parity).or_else(|| fit(survey, is_in_time))?;
    let (wrong, cases) = (survey.those(Sample::is_wrong_yes).len(), survey.samples.len());
    let evidence = message!("evidence-arrives-early", wrong = wrong, cases = cases);
    (fit >= MIN_FIT_PERCENT)
        .then(|| Diagnosis::new(Mistake::ArrivesEarly, message!("mistake-arrives-early"), evidence))
}
