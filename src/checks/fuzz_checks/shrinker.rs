//! Whatever counts as failing, the shrunk file still fails, is valid and is no larger.

use anyhow::{Result, ensure};
use arbitrary::Unstructured;

use super::differential::mazes;
use super::fuzzer::Fuzzer;
use crate::compare::Batch;
use crate::generate::{Draws, Seed};
use crate::hdu::{format_cases, format_part};
use crate::maze::{Case, MAX_SIDE, MAX_STEPS};
use crate::shrink::{ShrinkOptions, Shrunk, shrink, size};
use crate::solve::Oracles;
use crate::subject::{Failure, Pace, Verdict, fake};
use crate::support::parallel::Threads;
use crate::support::text::fingerprint;

const MAX_CASES: usize = 8;
const MAX_EFFORT: u64 = 1000;
/// A shared file holds hundreds of cases, so few inputs get those, and for few runs.
const ONE_SCREENED_IN: u8 = 8;
const SCREENED_RUNS: u64 = 3;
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
        let (pace, effort) = match is_screened {
            true => (Pace::NATIVE, SCREENED_RUNS * Pace::NATIVE.start),
            false => (Pace::IN_PROCESS, bytes.int_in_range(0..=MAX_EFFORT)?),
        };

        let mut draws = Draws::new(&seed, 0);
        let mut start: Vec<Case> = Vec::new();
        for &maze in mazes(bytes.take_rest(), MAX_SIDE).iter().cycle().take(length) {
            start.push(Case::new(maze, draws.within(1..=MAX_STEPS)));
        }
        let failure = |cases: &[Case]| {
            let mut draws = Draws::new(&seed, fingerprint(format_part(cases).as_bytes()));
            if cases == start || draws.chance(failing_percent) {
                let blamed = draws.below(cases.len() as u32) as usize;
                let index = draws.chance(BLAMING_PERCENT).then_some(blamed);
                return Some(Failure { index, ..Failure::new(Verdict::RuntimeError, None) });
            }
            draws.chance(UNCLEAR_PERCENT).then(|| Failure::new(Verdict::MemoryLimit, None))
        };
        let crash = Failure::new(Verdict::RuntimeError, None);
        let original = Shrunk::unproved(Batch::new(&start, Oracles::QUICK)?, crash);
        let options =
            ShrinkOptions { effort, threads: Threads::One, ..ShrinkOptions::new(MAX_SIDE) };
        let mut kept = vec![start.clone()];
        shrink(&fake::failing(pace, failure), original, options, &mut |best| {
            kept.push(best.batch.cases.clone())
        });

        for (before, after) in kept.iter().zip(&kept[1..]) {
            let is_valid =
                !after.is_empty() && after.iter().all(|case| case.is_within_limits(MAX_SIDE));
            let fails = is_valid
                && failure(after).is_some_and(|failure| failure.verdict == Verdict::RuntimeError);
            ensure!(
                fails && size(after) < size(before),
                "{after:?} is no improvement, with seed {seed} and {failing_percent}% failing from\n{}",
                format_cases(&start)
            );
        }
        Ok(())
    }
}
