//! Climbs towards the case that costs most, or that costs most against the baseline.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use anyhow::Result;
use tempter::internal::checks::Progress;
use tempter::internal::compare::Batch;
use tempter::internal::generate::Draws;
use tempter::internal::generate::climb::{Climbs, Proposal};
use tempter::internal::support::interrupt::{self, Deadline};
use tempter::internal::support::parallel;

use super::measurer::{Bench, Cost, CostUnit};
use super::speed::{MeasuredCase, Speed};

/// This many of the slowest cases are reported.
const SLOWEST_KEPT: usize = 3;
/// This many of the known cases start a climb.
const KNOWN_STARTS: usize = 16;
/// Runs differ in length, so a round has several for each thread.
const RUNS_PER_THREAD: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Objective {
    Cost,
    Ratio,
}

impl Objective {
    fn score(self, found: &MeasuredCase) -> f64 {
        match self {
            Self::Cost => found.cost.amount as f64,
            Self::Ratio => found.ratio().unwrap_or(0.0),
        }
    }

    /// Says whether `found` is at the limit, so that nothing higher can be measured.
    fn is_reached_by(self, found: &MeasuredCase) -> bool {
        let has_baseline_too = found.baseline.is_some_and(|baseline| baseline.is_cut_off);
        found.cost.is_cut_off && (self == Self::Cost || !has_baseline_too)
    }
}

impl Bench<'_> {
    /// Searches for the worst cases. With a baseline, each of the two searches gets half of the
    /// time.
    pub fn find_worst(&self, speed: &mut Speed, progress: Progress<'_>) -> Result<()> {
        let time = self.scope.time.unwrap_or_default();
        let half = Deadline::after(time / self.measurers().count() as u32, self.scope.clock);
        let end = self.scope.users_deadline();
        let mut tell = |found: &MeasuredCase| {
            speed.totals.count_case(found.status(), found.yes);
            speed.searched += 1;
            progress(speed.searched);
        };
        let mut slowest =
            self.search(Objective::Cost, speed.search_starts.clone(), half, &mut tell)?;
        if self.baseline.is_some() && self.failure().is_none() {
            let losses =
                self.search(Objective::Ratio, speed.search_starts.clone(), end, &mut tell)?;
            speed.worst_ratio = losses.iter().find(|loss| loss.baseline.is_some()).cloned();
            slowest.extend(losses);
        }
        speed.slowest = distinct_worst(slowest);
        speed.totals.count_given_up(self.subject.subject.name(), speed.totals.over_budget);
        Ok(())
    }

    /// Times the worst cases, with nothing else running.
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

    /// Returns the highest-scoring cases among `known` and those found by `deadline`. `tell` gets
    /// each new one. A case that is running at the deadline is finished, as it may well be the
    /// worst.
    fn search(
        &self,
        objective: Objective,
        mut known: Vec<MeasuredCase>,
        deadline: Deadline,
        tell: &mut (dyn FnMut(&MeasuredCase) + Send),
    ) -> Result<Vec<MeasuredCase>> {
        let draws = Draws::new(&self.scope.seed, 1 + objective as u64);
        let mut climbs: Climbs<MeasuredCase> = Climbs::new(self.scope.max_side, draws);
        known.sort_by(|one, other| objective.score(other).total_cmp(&objective.score(one)));
        let mut worst = known.iter().map(|found| found.cost).max().unwrap_or_default();
        let mut is_reached = known.iter().any(|found| objective.is_reached_by(found));
        for found in known.into_iter().take(KNOWN_STARTS) {
            climbs.record(Proposal::of(&found.case), objective.score(&found), found);
        }

        let threads = self.scope.threads;
        while !(is_reached || deadline.has_passed() || interrupt::is_due()) {
            let size = self.subject.cases_per_run(worst);
            let proposals = climbs.propose(size * RUNS_PER_THREAD * threads.count());
            if proposals.is_empty() {
                break;
            }
            // A case with a low cost may have a high ratio, so that search times every case with
            // care.
            let to_beat = if objective == Objective::Cost { worst } else { Cost::default() };
            let measure = |group| self.measure(group, objective, to_beat, deadline);
            let take = |measured: Result<Vec<(Proposal, MeasuredCase)>>| {
                let measured = match measured {
                    Ok(measured) => measured,
                    Err(error) => return ControlFlow::Break(Err(error)),
                };
                for (proposal, found) in measured {
                    tell(&found);
                    is_reached |= objective.is_reached_by(&found);
                    climbs.record(proposal, objective.score(&found), found);
                }
                if is_reached { ControlFlow::Break(Ok(())) } else { ControlFlow::Continue(()) }
            };
            let ended = parallel::until_break(threads, proposals.chunks(size), measure, take);
            if interrupt::ignore_if_interrupted(ended.unwrap_or(Ok(())))?.is_none() {
                break;
            }
            worst = climbs.highest().next().map_or(worst, MeasuredCase::higher_cost);
        }
        Ok(climbs.highest().cloned().collect())
    }

    /// Measures the proposals in order, for as long as there is time.
    fn measure(
        &self,
        proposals: &[Proposal],
        objective: Objective,
        worst: Cost,
        deadline: Deadline,
    ) -> Result<Vec<(Proposal, MeasuredCase)>> {
        let mut measured = Vec::new();
        if deadline.has_passed() {
            return Ok(measured);
        }
        let cases: Batch = proposals.iter().map(Proposal::answered).collect();
        let baseline = self.baseline.as_ref().filter(|_| objective == Objective::Ratio);
        let mut old_costs = baseline.map(|old| old.of_each(&cases, worst)).transpose()?;
        let costs = self.subject.of_each(&cases, worst)?;
        for ((&proposal, (case, yes)), cost) in proposals.iter().zip(cases.answered()).zip(costs) {
            let cost = cost?;
            let baseline = old_costs.as_mut().and_then(Iterator::next).transpose()?;
            let found = MeasuredCase { case, yes, cost, baseline, time: None };
            let is_last = objective.is_reached_by(&found) || deadline.has_passed();
            measured.push((proposal, found));
            if is_last {
                break;
            }
        }
        Ok(measured)
    }
}

/// Returns the costliest few cases, of which none is the mirror image of another.
fn distinct_worst(mut found: Vec<MeasuredCase>) -> Vec<MeasuredCase> {
    found.sort_by_key(|each| Reverse(each.cost));
    let mut kept: Vec<MeasuredCase> = Vec::new();
    for next in found {
        let images = next.case.maze.symmetries();
        if kept.len() < SLOWEST_KEPT && !kept.iter().any(|old| images.contains(&old.case.maze)) {
            kept.push(next);
        }
    }
    kept
}
