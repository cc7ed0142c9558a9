//! The right answer, but for a T that is one more or one less.

use super::rule::MIN_CASES;
use crate::diagnose::survey::{Sample, Survey};
use crate::diagnose::{Diagnosis, Mistake};
use crate::solve::frontier;
use crate::support::message::message;

pub fn diagnose(survey: &Survey) -> Option<Diagnosis> {
    let samples = survey.those(Sample::has_cells_to_spare);
    let answers_for = |change: i32| {
        samples.iter().all(|sample| {
            let steps = sample.case.steps.saturating_add_signed(change);
            sample.said_yes == frontier::lengths(&sample.case.maze).contains(steps)
        })
    };
    let (_, steps) =
        [(-1, "T - 1"), (1, "T + 1")].into_iter().find(|&(change, _)| answers_for(change))?;
    let evidence = message!("evidence-off-by-one", cases = samples.len(), steps = steps);
    (survey.those(Sample::is_wrong_yes).len() >= MIN_CASES).then(|| {
        Diagnosis::new(Mistake::OffByOne, message!("mistake-off-by-one", steps = steps), evidence)
    })
}
