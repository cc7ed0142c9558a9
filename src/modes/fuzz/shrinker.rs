//! Whatever counts as failing, the shrunk file still fails, is valid and is no larger.

use std::time::Duration;

use anyhow::{Context, Result};
use arbitrary::Unstructured;

use super::differential::mazes;
use super::fuzzer::Fuzzer;
use crate::generate::{Draws, Seed};
use crate::hdu::{format_cases, format_part};
use crate::maze::{Case, MAX_SIDE, MAX_STEPS};
use crate::shrink::{Predicate, Trial, shrink};
use crate::support::text::fingerprint;

const MAX_CASES: usize = 8;
const MAX_TRIALS: u64 = 1000;
/// A screened trial holds hundreds of cases, so few inputs are screened, and for few trials.
const ONE_SCREENED_IN: u8 = 8;
const SCREENED_TRIALS: u64 = 4;
/// Of the files that do not fail, the share that is unclear.
const UNCLEAR_PERCENT: u32 = 3;
/// Of the files that fail, the share that names a case.
const BLAMING_PERCENT: u32 = 75;

impl Fuzzer {
    /// Shrinks a file under a random notion of failing, both of which `data` stands for.
    pub fn shrinker(&self, data: &[u8]) -> Result<()> {
        let mut bytes = Unstructured::new(data);
        let seed = Seed::new(&bytes.arbitrary::<u8>()?.to_string());
        let failing_percent = bytes.int_in_range(0..=100)?;
        let length = bytes.int_in_range(1..=MAX_CASES)?;
        let is_screened = bytes.ratio(1, ONE_SCREENED_IN)?;
        let budget =
            if is_screened { SCREENED_TRIALS } else { bytes.int_in_range(0..=MAX_TRIALS)? };

        let mut draws = Draws::new(&seed, 0);
        let mut start: Vec<Case> = Vec::new();
        for &maze in mazes(bytes.take_rest(), MAX_SIDE).iter().cycle().take(length) {
            start.push(Case::new(maze, draws.within(1..=MAX_STEPS)));
        }
        let test = |cases: &[Case]| {
            let mut draws = Draws::new(&seed, fingerprint(format_part(cases).as_bytes()));
            if cases == start || draws.chance(failing_percent) {
                let blamed = draws.below(cases.len() as u32) as usize;
                Trial::Fails(draws.chance(BLAMING_PERCENT).then_some(blamed))
            } else if draws.chance(UNCLEAR_PERCENT) {
                Trial::Unclear
            } else {
                Trial::Passes
            }
        };
        let time_per_list = is_screened.then_some(Duration::MAX);
        let mut probe = Predicate { budget, time_per_list, ..Predicate::new(&start, test) };
        shrink(start.clone(), &mut probe);
        probe.check().with_context(|| {
            let start = format_cases(&start);
            format!("shrinking with seed {seed} and {failing_percent}% failing from\n{start}")
        })
    }
}
