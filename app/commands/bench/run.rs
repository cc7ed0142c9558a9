//! The three steps of a run.

use std::cmp::Reverse;

use anyhow::Result;
use tempter::internal::checks::Progress;
use tempter::internal::compare::{Batch, Totals};
use tempter::internal::maze::Case;
use tempter::internal::support::clock::Deadline;
use tempter::internal::support::interrupt;

use super::search::Objective;
use super::{Bench, Cost, CostUnit, Costly, FixedCosts, Speed};

/// How many of the slowest cases are reported.
const SLOWEST_KEPT: usize = 3;

impl Bench<'_> {
    /// The first step. `progress` counts `singles` once for each subject.
    pub fn measure_fixed(
        &self,
        files: &[Batch],
        singles: &Batch,
        progress: Progress<'_>,
    ) -> Result<Speed> {
        let mut costs: Vec<FixedCosts> = self.measurers().map(|_| FixedCosts::default()).collect();
        let filled = self.fill_fixed_costs(files, singles, &mut costs, progress);
        if costs[0].each.is_empty() || !interrupt::is_requested() {
            filled?;
        }
        let (fixed, baseline) = (costs.remove(0), costs.pop());
        let costly = |(at, ((case, yes), &cost)): (usize, ((Case, bool), &Cost))| {
            let baseline = baseline.as_ref().and_then(|baseline| baseline.each.get(at).copied());
            Costly { case, yes, cost, baseline, time: None }
        };
        let starts: Vec<Costly> =
            singles.answered().zip(&fixed.each).enumerate().map(costly).collect();
        let mut totals = Totals::default();
        files.iter().for_each(|file| totals.add(&file.judged));
        starts.iter().for_each(|start| totals.count_case(start.status(), start.yes));
        Ok(Speed {
            unit: self.unit(),
            fixed_cases: files.iter().map(Batch::len).sum(),
            fixed,
            baseline,
            searched: 0,
            slowest: Vec::new(),
            worst_ratio: None,
            totals,
            starts,
        })
    }

    /// The second step. With a baseline, each of the two searches gets half of the time.
    pub fn find_worst(&self, speed: &mut Speed, progress: Progress<'_>) -> Result<()> {
        let time = self.scope.time.unwrap_or_default();
        let half = Deadline::after(time / self.measurers().count() as u32, self.scope.clock);
        let end = self.scope.users_deadline();
        let mut tell = |found: &Costly| {
            speed.totals.count_case(found.status(), found.yes);
            speed.searched += 1;
            progress(speed.searched);
        };
        let mut slowest = self.search(Objective::Cost, speed.starts.clone(), half, &mut tell)?;
        if self.baseline.is_some() && self.failure().is_none() {
            let losses = self.search(Objective::Ratio, speed.starts.clone(), end, &mut tell)?;
            speed.worst_ratio = losses.iter().find(|loss| loss.baseline.is_some()).cloned();
            slowest.extend(losses);
        }
        speed.slowest = distinct_worst(slowest);
        speed.totals.count_given_up(self.subject.subject.name(), speed.totals.over_budget);
        Ok(())
    }

    /// The last step, with nothing else running.
    pub fn time_worst(&self, speed: &mut Speed) -> Result<()> {
        for found in speed.slowest.iter_mut().chain(&mut speed.worst_ratio) {
            interrupt::check()?;
            found.time = Some(match self.unit() {
                CostUnit::Seconds => found.cost,
                _ => self.subject.least_time(&found.batch(), Cost::default())?,
            });
        }
        Ok(())
    }
}

/// The costliest few, of which none is the mirror image of another.
fn distinct_worst(mut found: Vec<Costly>) -> Vec<Costly> {
    found.sort_by_key(|each| Reverse(each.cost));
    let mut kept: Vec<Costly> = Vec::new();
    for next in found {
        let images = next.case.maze.symmetries();
        if kept.len() < SLOWEST_KEPT && !kept.iter().any(|old| images.contains(&old.case.maze)) {
            kept.push(next);
        }
    }
    kept
}
