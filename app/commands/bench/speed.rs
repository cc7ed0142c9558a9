//! What a run has learnt.

use std::iter;

use tempter::internal::compare::{Batch, CaseStatus, Totals};
use tempter::internal::maze::Case;

use super::measurer::{Cost, CostUnit};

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
    /// The cases that the search has tried.
    pub searched: u64,
    /// The worst first.
    pub slowest: Vec<Costly>,
    pub worst_ratio: Option<Costly>,
    /// What was checked of the subject's answers.
    pub totals: Totals,
    /// The cases that were measured alone, for the search to start from.
    pub starts: Vec<Costly>,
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
