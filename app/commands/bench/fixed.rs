//! The fixed cases, and what they cost.

use std::ops::{ControlFlow, Range};

use anyhow::Result;
use tempter::internal::checks::{Progress, Scope};
use tempter::internal::compare::{Batch, Totals};
use tempter::internal::generate::climb::Proposal;
use tempter::internal::generate::{Draws, price, varied};
use tempter::internal::maze::Case;
use tempter::internal::support::interrupt;
use tempter::internal::support::parallel::{self, Threads};

use super::measurer::{Bench, Cost, CostUnit, Measurer};
use super::speed::{FixedCosts, MeasuredCase, Speed, ratio_of};
use super::timing::Timing;

/// This many seeded cases lie in each range of price. The cheap ones show the overhead of a case,
/// and the others show how well the pruning works.
const SEEDED_CASES: [(usize, Range<u64>); 2] =
    [(900, 0..price::BULK_CASE), (100, price::BULK_CASE..price::FAIR_FILE)];
/// Drawing stops after this many tries, because small grids have no costly maze.
const MAX_DRAWS: usize = 20_000;
/// Timing a case alone takes many runs, so only a sample is timed. Its size is this effort divided
/// by the effort of starting the subject.
const SAMPLE_EFFORT: u64 = 1_600_000;
const MIN_SAMPLE: u64 = 5;

/// Returns mazes of every kind that a plain search still finishes, each with a T near its longest
/// path.
pub fn seeded_cases(scope: &Scope) -> Result<Batch> {
    let draws = &mut Draws::new(&scope.seed, 0);
    let mut cases: Vec<Case> = Vec::new();
    for (count, prices) in SEEDED_CASES {
        let drawn = (0..MAX_DRAWS)
            .map(|_| Proposal::near_longest(varied::any_maze(scope.max_side, draws), draws));
        let fitting = drawn.filter(|each| prices.contains(&price::estimate(&each.maze)));
        cases.extend(fitting.take(count).map(|each| each.answered().0));
    }
    Batch::judged_on(scope.threads, &cases, scope.oracles)
}

impl Bench<'_> {
    /// Returns the cases to measure one by one: all of them, or an even sample if they must be
    /// timed.
    pub fn single_cases(&self, files: &[Batch]) -> Batch {
        let all = files.iter().flat_map(Batch::answered);
        if self.unit() != CostUnit::Seconds {
            return all.collect();
        }
        let startup_effort =
            self.measurers().map(|each| each.subject.pace().start).max().unwrap_or(1);
        let max = (SAMPLE_EFFORT / startup_effort).max(MIN_SAMPLE) as usize;
        let step = all.clone().count().div_ceil(max);
        all.step_by(step.max(1)).collect()
    }

    /// Measures the fixed cases. `progress` counts `singles` once for each subject.
    pub fn measure_fixed(
        &self,
        files: &[Batch],
        singles: &Batch,
        progress: Progress<'_>,
    ) -> Result<Speed> {
        let mut costs: Vec<FixedCosts> = self.measurers().map(|_| FixedCosts::default()).collect();
        let mut timing = None;
        let filled = self.fill_fixed_costs(files, singles, &mut costs, progress).and_then(|()| {
            timing = self.time_if_needed(files, &mut costs)?;
            Ok(())
        });
        // After an interrupt, what was measured is still reported.
        if costs[0].per_case.is_empty() || !interrupt::is_requested() {
            filled?;
        }
        let (fixed, baseline) = (costs.remove(0), costs.pop());
        let measured = |(at, ((case, yes), &cost)): (usize, ((Case, bool), &Cost))| {
            let baseline =
                baseline.as_ref().and_then(|baseline| baseline.per_case.get(at).copied());
            MeasuredCase { case, yes, cost, baseline, time: None }
        };
        let search_starts: Vec<MeasuredCase> =
            singles.answered().zip(&fixed.per_case).enumerate().map(measured).collect();
        let mut totals = Totals::default();
        files.iter().for_each(|file| totals.add(&file.judged));
        search_starts.iter().for_each(|start| totals.count_case(start.status(), start.yes));
        Ok(Speed {
            unit: self.unit(),
            fixed_cases: files.iter().map(Batch::len).sum(),
            fixed,
            baseline,
            timing,
            is_same_code: self.is_same_code(),
            searched: 0,
            slowest: Vec::new(),
            worst_ratio: None,
            totals,
            search_starts,
        })
    }

    /// Fills `costs`, which has an entry for each subject. An interrupt leaves what was measured.
    fn fill_fixed_costs(
        &self,
        files: &[Batch],
        singles: &Batch,
        costs: &mut [FixedCosts],
        progress: Progress<'_>,
    ) -> Result<()> {
        let (threads, is_timed) = (self.scope.threads, self.unit() == CostUnit::Seconds);
        for (index, measurer) in self.measurers().enumerate() {
            // Blocks are counted in an instrumented build, so the plain build is checked here.
            for file in files.iter().filter(|_| !is_timed) {
                measurer.time(file)?;
            }
            let progress = |done: u64| progress((index * singles.len()) as u64 + done);
            measure_per_case(measurer, singles, threads, &mut costs[index].per_case, &progress)?;
        }
        for (measurer, costs) in self.measurers().zip(costs).filter(|_| !is_timed) {
            costs.totals.push(counted_total(measurer, files, &costs.per_case, threads)?);
        }
        Ok(())
    }

    /// A count leaves out the time in libraries, so a program that it would let pass is timed too.
    fn time_if_needed(&self, files: &[Batch], costs: &mut [FixedCosts]) -> Result<Option<Timing>> {
        let would_pass = |max: f64| ratio_of(&costs[0].totals, &costs[1].totals) <= Some(max);
        let is_timed = self.unit() == CostUnit::Seconds;
        let is_in_doubt = self.unit() == CostUnit::Blocks && self.max_ratio.is_some_and(would_pass);
        if !is_timed && (!is_in_doubt || self.is_same_code()) {
            return Ok(None);
        }
        let timing = self.time_fixed(files, self.max_ratio)?;
        for (costs, times) in costs.iter_mut().zip(&timing.times).filter(|_| is_timed) {
            costs.totals.clone_from(&times.cases);
        }
        Ok(Some(timing))
    }

    fn is_same_code(&self) -> bool {
        let Some(baseline) = &self.baseline else { return false };
        let [new, old] =
            [&self.subject, baseline].map(|it| it.subject.fingerprints().ok().flatten());
        new.zip(old).is_some_and(|(new, old)| new.code == old.code)
    }
}

fn measure_per_case(
    measurer: &Measurer<'_>,
    cases: &Batch,
    threads: Threads,
    per_case: &mut Vec<Cost>,
    progress: Progress<'_>,
) -> Result<()> {
    let groups = parallel::groups(0..cases.len(), measurer.cases_per_run(Cost::default()));
    let measure = |indices: Vec<usize>| -> Result<Vec<Cost>> {
        let group = cases.part(indices);
        let costs = measurer.of_each(&group, Cost::default())?.zip(&group.cases);
        costs.map(|(cost, case)| measurer.of_fixed_case(case, cost?)).collect()
    };
    let take = |costs: Result<Vec<Cost>>| match costs {
        Ok(costs) => {
            per_case.extend(costs);
            progress(per_case.len() as u64);
            ControlFlow::Continue(())
        }
        Err(error) => ControlFlow::Break(error),
    };
    match parallel::until_break(threads, groups, measure, take) {
        Some(error) => Err(error),
        None => Ok(interrupt::check()?),
    }
}

/// A file is run whole, so that whatever a program does once counts once. `per_case` has the cost of
/// every case, which spares running the slowest again.
fn counted_total(
    measurer: &Measurer<'_>,
    files: &[Batch],
    per_case: &[Cost],
    threads: Threads,
) -> Result<Cost> {
    let (mut with_costs, mut rest): (Vec<(&Batch, &[Cost])>, &[Cost]) = (Vec::new(), per_case);
    for file in files {
        with_costs.push((file, &rest[..file.len()]));
        rest = &rest[file.len()..];
    }
    let totals = parallel::try_map(threads, &with_costs, |&(file, own)| {
        let (known, others): (Vec<usize>, Vec<usize>) =
            (0..file.len()).partition(|&at| own[at].is_cut_off || file.len() == 1);
        let others = measurer.of_file(&file.part(others))?;
        Ok(known.into_iter().map(|at| own[at]).fold(others, Cost::plus))
    })?;
    Ok(totals.into_iter().fold(Cost::default(), Cost::plus))
}
