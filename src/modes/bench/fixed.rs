//! The fixed cases, and what they cost.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::Result;

use super::{Bench, Cost, CostUnit, FixedCosts, Measurer};
use crate::compare::Batch;
use crate::generate::climb::Proposal;
use crate::generate::{Draws, price, varied};
use crate::maze::Case;
use crate::modes::{Progress, Scope};
use crate::support::parallel::{self, Threads};

/// How many of the seeded cases lie in each range of price. The cheap ones show what every case
/// costs, and the others are where rules pay.
const SEEDED_CASES: [(usize, Range<u64>); 2] =
    [(900, 0..price::BULK_CASE), (100, price::BULK_CASE..price::FAIR_FILE)];
/// Small grids have no costly maze.
const MOST_DRAWS: usize = 20_000;
/// Once a round takes this long, two are enough.
const LONG_ROUND: Duration = Duration::from_secs(2);
/// How often the files are timed.
const ROUNDS: usize = 5;
/// Timing a case alone takes many runs, so only as many are timed as this effort starts.
const SAMPLE_EFFORT: u64 = 1_600_000;
const LEAST_SAMPLE: u64 = 5;

/// Mazes of every kind that a plain search still finishes, each with a T near its longest path.
pub fn seeded_cases(scope: &Scope) -> Result<Batch> {
    let draws = &mut Draws::new(&scope.seed, 0);
    let mut cases: Vec<Case> = Vec::new();
    for (count, prices) in SEEDED_CASES {
        let drawn = (0..MOST_DRAWS)
            .map(|_| Proposal::near_longest(varied::any_maze(scope.max_side, draws), draws));
        let fitting = drawn.filter(|each| prices.contains(&price::estimate(&each.maze)));
        cases.extend(fitting.take(count).map(|each| each.answered().0));
    }
    Batch::judged_on(scope.threads, &cases, scope.oracles)
}

impl Bench<'_> {
    /// The cases that are measured one by one: all, or an even sample if they must be timed.
    pub fn single_cases(&self, files: &[Batch]) -> Batch {
        let all = files.iter().flat_map(Batch::answered);
        if self.unit() != CostUnit::Seconds {
            return all.collect();
        }
        let start = self.measurers().map(|each| each.subject.pace().start).max().unwrap_or(1);
        let most = (SAMPLE_EFFORT / start).max(LEAST_SAMPLE) as usize;
        let step = all.clone().count().div_ceil(most);
        all.step_by(step.max(1)).collect()
    }

    /// For the subject, and then for the baseline if there is one.
    pub(super) fn fixed_costs(
        &self,
        files: &[Batch],
        singles: &Batch,
        progress: Progress<'_>,
    ) -> Result<Vec<FixedCosts>> {
        let is_timed = self.unit() == CostUnit::Seconds;
        let (mut costs, done) = (Vec::new(), AtomicU64::new(0));
        let advance = |cases: u64| progress(done.fetch_add(cases, Ordering::Relaxed) + cases);
        for measurer in self.measurers() {
            // Counting runs another build, so the user's own is checked here.
            for file in files.iter().filter(|_| !is_timed) {
                measurer.time(file)?;
            }
            let each = each_cost(measurer, singles, self.scope.threads, &advance)?;
            costs.push(FixedCosts { totals: Vec::new(), each });
        }
        // By turns, so that a change in the machine's speed touches both alike.
        for round in 0..if is_timed { ROUNDS } else { 1 } {
            for (measurer, costs) in self.measurers().zip(&mut costs) {
                costs.totals.push(if is_timed {
                    total(files, Threads::One, |_, file| {
                        measurer.of_file(&file.answered().collect())
                    })?
                } else {
                    counted_total(measurer, files, &costs.each, self.scope.threads)?
                });
            }
            let is_long = |total: Cost| Duration::from_nanos(total.amount) > LONG_ROUND;
            if round > 0 && costs.iter().map(FixedCosts::total).any(is_long) {
                break;
            }
        }
        Ok(costs)
    }
}

fn each_cost(
    measurer: &Measurer<'_>,
    cases: &Batch,
    threads: Threads,
    advance: Progress<'_>,
) -> Result<Vec<Cost>> {
    let size = measurer.cases_per_run(Cost::default());
    let groups: Vec<Vec<usize>> = parallel::groups(0..cases.len(), size).collect();
    let costs = parallel::try_map(threads, &groups, |places| {
        let group = cases.part(places.iter().copied());
        let costs = measurer.of_each(&group, Cost::default())?.inspect(|_| advance(1));
        costs.collect::<Result<Vec<Cost>>>()
    })?;
    Ok(costs.concat())
}

/// A file is run whole, so that whatever a program does once counts once. `each` has the cost of
/// every case, which spares running the slowest again.
fn counted_total(
    measurer: &Measurer<'_>,
    files: &[Batch],
    each: &[Cost],
    threads: Threads,
) -> Result<Cost> {
    total(files, threads, |first, file| {
        let own = &each[first..][..file.len()];
        let (known, others): (Vec<usize>, Vec<usize>) =
            (0..file.len()).partition(|&at| own[at].is_cut_off || file.len() == 1);
        let others = measurer.of_file(&file.part(others))?;
        Ok(known.into_iter().map(|at| own[at]).fold(others, Cost::plus))
    })
}

/// `cost` is given each file, after the number of cases in the files before it.
fn total(
    files: &[Batch],
    threads: Threads,
    cost: impl Fn(usize, &Batch) -> Result<Cost> + Sync,
) -> Result<Cost> {
    let (mut placed, mut first) = (Vec::new(), 0);
    for file in files {
        placed.push((first, file));
        first += file.len();
    }
    let costs = parallel::try_map(threads, &placed, |&(first, file)| cost(first, file))?;
    Ok(costs.into_iter().fold(Cost::default(), Cost::plus))
}
