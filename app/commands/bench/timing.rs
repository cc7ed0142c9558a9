//! Times the fixed cases, without the time that a program takes to start.
//!
//! A JVM takes longer to start than most files take to solve. So the start is timed on a file with
//! no case and taken out, and cases that are too quick to stand out from it are repeated.

use std::time::Duration;

use anyhow::Result;
use tempter::internal::compare::Batch;

use super::measurer::{Bench, Cost, Measurer, nanoseconds};
use super::speed::{median, ratio_of};

/// The cases must take this long, and this many times as long as the start does.
const MIN_TIME: Duration = Duration::from_millis(30);
const TIMES_THE_START: u64 = 3;
/// Each file that is tried has this many times the copies of the one before.
const GROWTH: usize = 4;
const MAX_REPEATED_CASES: usize = 1_000_000;
/// A file grows no further once the slower subject takes this long.
const LONG_TIME: Duration = Duration::from_secs(1);
/// There are at least this many rounds, and then more until either of the next two is reached.
const MIN_ROUNDS: usize = 3;
const MAX_ROUNDS: usize = 31;
const ENOUGH_TIME: Duration = Duration::from_secs(2);
/// A ratio is within the noise of `--max-ratio` if neither is this many times the other.
const NOISE: f64 = 1.25;

/// The nanoseconds that one subject took in each round.
#[derive(Clone, Default)]
pub struct Times {
    /// These are for one copy of the fixed cases, without the start.
    pub cases: Vec<Cost>,
    /// These are for the whole round, with every copy and start.
    pub with_start: Vec<Cost>,
}

pub struct Timing {
    /// The subject's come first, and then the baseline's if there is one.
    pub times: Vec<Times>,
    /// The cases could not be made to take long enough, so the times are mostly noise.
    pub is_too_quick: bool,
}

impl Timing {
    /// Returns how many times as long the subject takes as the baseline. A start that has become
    /// slow counts too.
    pub fn ratio(&self) -> Option<f64> {
        let [new, old] = &self.times[..] else { return None };
        Some(ratio_of(&new.cases, &old.cases)?.max(ratio_of(&new.with_start, &old.with_start)?))
    }

    /// Returns whether the ratio is over `max` by more than the noise.
    pub fn is_plainly_over(&self, max: f64) -> bool {
        self.ratio().is_some_and(|ratio| ratio > max * NOISE)
    }
}

/// What is run in each round.
enum Workload<'a> {
    Files(&'a [Batch]),
    /// One file that holds this many copies of all the cases.
    Repeated(Batch, usize),
}

impl Bench<'_> {
    /// With a `max_ratio`, it takes more rounds while the noise could decide.
    pub fn time_fixed(&self, files: &[Batch], max_ratio: Option<f64>) -> Result<Timing> {
        let (workload, is_too_quick) = self.workload(files)?;
        let times = self.measurers().map(|_| Times::default()).collect();
        let mut timing = Timing { times, is_too_quick };
        for round in 1..=MAX_ROUNDS {
            // The subjects alternate, so that a change in the machine's speed affects both alike.
            for (measurer, times) in self.measurers().zip(&mut timing.times) {
                if let Some((cases, start)) = measurer.time_once(&workload)? {
                    times.cases.push(Cost { amount: cases.amount / workload.copies(), ..cases });
                    times.with_start.push(cases.plus(Cost::of(start)));
                }
            }
            let spent: u64 = timing.times[0].with_start.iter().map(|cost| cost.amount).sum();
            let is_close = max_ratio
                .zip(timing.ratio())
                .is_some_and(|(max, ratio)| (max..max * NOISE * NOISE).contains(&ratio));
            let has_enough = spent > nanoseconds(ENOUGH_TIME) || round >= MAX_ROUNDS / 3;
            if round >= MIN_ROUNDS && has_enough && !is_close {
                break;
            }
        }
        Ok(timing)
    }

    /// Repeats the cases until they stand out from the start. Also returns whether that has failed.
    fn workload<'a>(&self, files: &'a [Batch]) -> Result<(Workload<'a>, bool)> {
        let all: Batch = files.iter().flat_map(Batch::answered).collect();
        let (mut workload, mut is_too_quick) = (Workload::Files(files), true);
        let mut next = Some(Workload::Files(files));
        let mut copies = if files.len() > 1 { 1 } else { GROWTH };
        while let Some(longer) = next.take() {
            let runs = self.measurers().map(|measurer| measurer.time_once(&longer));
            let Some(runs) = runs.collect::<Result<Option<Vec<(Cost, u64)>>>>()? else { break };
            let stands_out = |(cases, start): &(Cost, u64)| {
                cases.amount >= nanoseconds(MIN_TIME).max(TIMES_THE_START * start)
            };
            // If only one stands out, the other is surely quicker, though not by a known ratio.
            (workload, is_too_quick) = (longer, !runs.iter().any(stands_out));
            let is_long =
                runs.iter().any(|run| stands_out(run) && run.0.amount > nanoseconds(LONG_TIME));
            if !is_long && !runs.iter().all(stands_out) && copies * all.len() <= MAX_REPEATED_CASES
            {
                let repeated = (0..copies).flat_map(|_| all.answered()).collect();
                next = Some(Workload::Repeated(repeated, copies));
                copies *= GROWTH;
            }
        }
        Ok((workload, is_too_quick))
    }
}

impl Workload<'_> {
    fn copies(&self) -> u64 {
        if let Self::Repeated(_, copies) = self { *copies as u64 } else { 1 }
    }
}

impl Measurer<'_> {
    /// Returns the time of the cases, and that of all the starts. Returns `None` if the subject does
    /// not get through a repeated file. That is no finding, as no judge has so long a file.
    fn time_once(&self, workload: &Workload<'_>) -> Result<Option<(Cost, u64)>> {
        let start = |_| Ok(Cost::of(nanoseconds(self.subject.run(&[])?.cpu)));
        let starts = (0..3).map(start).collect::<Result<Vec<Cost>>>()?;
        let start = median(&starts).map_or(0, |start| start.amount);
        match workload {
            Workload::Repeated(file, _) if self.subject.is_program() => {
                let patient =
                    self.subject.with_time_limit(self.subject.time_limit().max(LONG_TIME * 8));
                let result = file.run(&patient)?;
                let cases = Cost::of(nanoseconds(result.cpu).saturating_sub(start));
                Ok(result.is_pass().then_some((cases, start)))
            }
            Workload::Repeated(file, _) => Ok(Some((self.time_of_file(file, start)?, start))),
            Workload::Files(files) => {
                let add =
                    |total: Cost, file| anyhow::Ok(total.plus(self.time_of_file(file, start)?));
                Ok(Some((files.iter().try_fold(Cost::default(), add)?, start * files.len() as u64)))
            }
        }
    }
}
