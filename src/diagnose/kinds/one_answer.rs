//! The same answer to every case.

use super::rule::MIN_CASES;
use crate::diagnose::survey::Survey;
use crate::diagnose::{Diagnosis, Mistake};
use crate::hdu::word;
use crate::support::message::message;

pub fn diagnose(survey: &Survey) -> Option<Diagnosis> {
    let said_yes = survey.samples.first()?.said_yes;
    let wrong = survey.those(|sample| sample.is_yes != said_yes).len();
    if wrong < MIN_CASES || survey.samples.iter().any(|sample| sample.said_yes != said_yes) {
        return None;
    }
    let evidence = message!(
        "evidence-one-answer",
        answer = word(said_yes),
        cases = survey.samples.len(),
        wrong = wrong
    );
    Some(if said_yes {
        Diagnosis::new(Mistake::AlwaysYes, message!("mistake-always-yes"), evidence)
    } else {
        Diagnosis::new(Mistake::AlwaysNo, message!("mistake-always-no"), evidence)
    })
}
