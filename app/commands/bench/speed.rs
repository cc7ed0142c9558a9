//! The measurements that a run of `bench` has taken.

use std::iter;

use tempter::internal::compare::{Batch, CaseStatus, Totals};
use tempter::internal::maze::Case;

use super::measurer::{Cost, CostUnit};
use super::timing::Timing;

/// What the fixed cases cost one subject.
#[derive(Default)]
pub struct FixedCosts {
    /// A count is taken once, and a time in several rounds.
    pub totals: Vec<Cost>,
    /// This holds the cost of each case that was measured alone.
    pub per_case: Vec<Cost>,
}

impl FixedCosts {
    /// Like the next two methods, this returns `None` if an interrupt came first.
    pub fn total(&self) -> Option<Cost> {
        median(&self.totals)
    }

    pub fn median(&self) -> Option<Cost> {
        median(&self.per_case)
    }

    pub fn worst(&self) -> Option<Cost> {
        self.per_case.iter().copied().max()
    }

    pub fn cases_cut_off(&self) -> usize {
        self.per_case.iter().filter(|cost| cost.is_cut_off).count()
    }
}

/// Compares the medians of two subjects' rounds.
pub fn ratio_of(new: &[Cost], old: &[Cost]) -> Option<f64> {
    Some(median(new)?.over(median(old)?))
}

pub fn median(costs: &[Cost]) -> Option<Cost> {
    let mut sorted = costs.to_vec();
    sorted.sort();
    sorted.get(sorted.len() / 2).copied()
}

/// A case with what it costs.
#[derive(Clone)]
pub struct MeasuredCase {
    pub case: Case,
    pub yes: bool,
    pub cost: Cost,
    pub baseline: Option<Cost>,
    /// This is the time of the user's own build, in nanoseconds. Only reported cases are timed.
    pub time: Option<Cost>,
}

impl MeasuredCase {
    pub fn ratio(&self) -> Option<f64> {
        self.baseline.map(|baseline| self.cost.over(baseline))
    }

    pub fn batch(&self) -> Batch {
        iter::once((self.case, self.yes)).collect()
    }

    pub fn higher_cost(&self) -> Cost {
        self.cost.max(self.baseline.unwrap_or_default())
    }

    pub fn status(&self) -> CaseStatus {
        if self.cost.is_cut_off { CaseStatus::OverBudget } else { CaseStatus::Answered }
    }
}

pub struct Speed {
    pub unit: CostUnit,
    pub fixed_cases: usize,
    pub fixed: FixedCosts,
    pub baseline: Option<FixedCosts>,
    /// The times of the fixed cases, if that is the unit or `--max-ratio` needs them.
    pub timing: Option<Timing>,
    /// The subject and the baseline are the same code, so any difference is noise.
    pub is_same_code: bool,
    /// The search has tried this many cases.
    pub searched: u64,
    /// The worst case comes first.
    pub slowest: Vec<MeasuredCase>,
    pub worst_ratio: Option<MeasuredCase>,
    /// What was checked of the subject's answers.
    pub totals: Totals,
    /// The cases that were measured alone, for the search to start from.
    pub search_starts: Vec<MeasuredCase>,
}

impl Speed {
    /// Returns the subject's total and the baseline's.
    pub fn both_totals(&self) -> Option<(Cost, Cost)> {
        self.fixed.total().zip(self.baseline.as_ref()?.total())
    }

    pub fn ratio(&self) -> Option<f64> {
        self.both_totals().map(|(new, old)| new.over(old))
    }

    /// Holds the subject against `--max-ratio`. Returns `None` if an interrupt came first.
    pub fn gate(&self, max: f64) -> Option<Gate> {
        let (new, old) = self.both_totals()?;
        let is_over = new.over(old) > max;
        let is_cut_off = if is_over { old } else { new }.is_cut_off;
        Some(match &self.timing {
            _ if self.is_same_code && max < 1.0 => Gate::Over,
            _ if self.is_same_code => Gate::Within,
            _ if is_cut_off => Gate::CutOff,
            Some(timing) if timing.is_too_quick => Gate::TooQuick,
            _ if is_over => Gate::Over,
            Some(timing) if timing.is_plainly_over(max) => Gate::TimeIsOver(timing.ratio()?),
            _ => Gate::Within,
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gate {
    Within,
    Over,
    /// The cost is within the limit, but the subject takes this many times as long.
    TimeIsOver(f64),
    /// A total that was cut off leaves the answer open.
    CutOff,
    TooQuick,
}

#[test]
fn the_median_is_the_middle_cost_whatever_the_order() {
    let costs = [90, 1, 5, 7, 2].map(|amount| Cost { amount, is_cut_off: false });
    assert_eq!([median(&costs), median(&[])], [Some(costs[2]), None]);
}
