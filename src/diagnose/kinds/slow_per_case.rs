//! Time that follows the number of cases and not their size, as with a huge `memset`.

use anyhow::Result;

use crate::diagnose::observe::{FailedRun, Observed};
use crate::diagnose::{Diagnosis, Mistake};
use crate::maze::Case;
use crate::support::message::message;

/// The experiment takes one part in this many of the failing file.
const PARTS: u32 = 5;
const MIN_CASES: usize = 2;

pub fn diagnose(run: &FailedRun<'_>) -> Result<Option<Diagnosis>> {
    let count = run.batch.len() / PARTS as usize;
    if count < MIN_CASES {
        return Ok(None);
    }
    let trivial = Case::new("SD XX".parse().expect("this is a maze"), 1);
    let (one, many) = (
        Observed::of(run.subject.run(&[trivial])?),
        Observed::of(run.subject.run(&vec![trivial; count])?),
    );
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
