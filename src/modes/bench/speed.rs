//! The steps of a run, and what it has learnt after each.

use std::cmp::Reverse;
use std::iter;

use anyhow::Result;

use super::search::Objective;
use super::{Cost, CostUnit, Measurer};
use crate::compare::{Batch, CaseStatus, FailedPart, Totals};
use crate::maze::Case;
use crate::modes::{Progress, Scope};
use crate::subject::Subject;
use crate::support::clock::Deadline;
use crate::support::interrupt;

/// How many of the slowest cases are reported.
const SLOWEST_KEPT: usize = 3;

/// A subject, and perhaps an older one that is measured in the same unit.
pub struct Bench<'a> {
    pub(super) subject: Measurer<'a>,
    pub(super) baseline: Option<Measurer<'a>>,
    pub(super) scope: &'a Scope,
}

/// What the fixed cases cost one subject.
#[derive(Default)]
pub struct FixedCosts {
    /// A count is taken once, and a time in several rounds.
    pub totals: Vec<Cost>,
    /// Of each case that was measured alone.
    pub each: Vec<Cost>,
}

impl FixedCosts {
    /// Like the next two, it is `None` if an interrupt came first.
    pub fn total(&self) -> Option<Cost> {
        median(&self.totals)
    }

    pub fn median(&self) -> Option<Cost> {
        median(&self.each)
    }

    pub fn worst(&self) -> Option<Cost> {
        self.each.iter().copied().max()
    }

    pub fn cases_cut_off(&self) -> usize {
        self.each.iter().filter(|cost| cost.is_cut_off).count()
    }
}

fn median(costs: &[Cost]) -> Option<Cost> {
    let mut sorted = costs.to_vec();
    sorted.sort();
    sorted.get(sorted.len() / 2).copied()
}

/// A case with what it costs.
#[derive(Clone)]
pub struct Costly {
    pub case: Case,
    pub yes: bool,
    pub cost: Cost,
    pub baseline: Option<Cost>,
    /// In nanoseconds, as the user builds the subject. Only the cases that are reported are timed.
    pub time: Option<Cost>,
}

impl Costly {
    pub fn ratio(&self) -> Option<f64> {
        self.baseline.map(|baseline| self.cost.over(baseline))
    }

    pub fn batch(&self) -> Batch {
        iter::once((self.case, self.yes)).collect()
    }

    pub(super) fn higher_cost(&self) -> Cost {
        self.cost.max(self.baseline.unwrap_or_default())
    }

    fn status(&self) -> CaseStatus {
        if self.cost.is_cut_off { CaseStatus::OverBudget } else { CaseStatus::Answered }
    }
}

pub struct Speed {
    pub unit: CostUnit,
    pub fixed_cases: usize,
    pub fixed: FixedCosts,
    pub baseline: Option<FixedCosts>,
    /// The cases that the search has tried.
    pub searched: u64,
    /// The worst first.
    pub slowest: Vec<Costly>,
    pub worst_ratio: Option<Costly>,
    /// What was checked of the subject's answers.
    pub totals: Totals,
    /// The cases that were measured alone, for the search to start from.
    starts: Vec<Costly>,
}

impl Speed {
    /// The subject's total, and the baseline's.
    pub fn both_totals(&self) -> Option<(Cost, Cost)> {
        self.fixed.total().zip(self.baseline.as_ref()?.total())
    }

    pub fn ratio(&self) -> Option<f64> {
        self.both_totals().map(|(new, old)| new.over(old))
    }

    /// Whether the ratio is over `most`. `None` if a total that was cut off could hide the truth.
    pub fn is_over(&self, most: f64) -> Option<bool> {
        let (new, old) = self.both_totals()?;
        let is_over = new.over(old) > most;
        let lower = if is_over { old } else { new };
        (!lower.is_cut_off).then_some(is_over)
    }
}

impl<'a> Bench<'a> {
    /// `subjects` is the subject, and then perhaps the baseline. Their work is counted if `may_count`,
    /// and if it can be counted in the same way for both.
    pub fn new(
        subjects: &'a [Subject<'static>],
        may_count: bool,
        scope: &'a Scope,
    ) -> Result<Self> {
        let unit = Measurer::best_unit(&subjects[0]);
        let counts = may_count && subjects.iter().all(|each| Measurer::best_unit(each) == unit);
        let counting: Option<Vec<Measurer<'a>>> = if counts {
            subjects.iter().map(Measurer::counting).collect::<Result<_>>()?
        } else {
            None
        };
        let mut measurers =
            counting.unwrap_or_else(|| subjects.iter().map(Measurer::timing).collect());
        Ok(Self { subject: measurers.remove(0), baseline: measurers.pop(), scope })
    }

    pub fn unit(&self) -> CostUnit {
        self.subject.unit()
    }

    pub(super) fn measurers(&self) -> impl Iterator<Item = &Measurer<'a>> {
        iter::once(&self.subject).chain(&self.baseline)
    }

    /// What has interrupted the run, if that was a failure, after the place of its subject.
    pub fn failure(&self) -> Option<(usize, FailedPart)> {
        let mut measurers = self.measurers().enumerate();
        measurers.find_map(|(place, measurer)| Some((place, measurer.failed.get()?.clone())))
    }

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
