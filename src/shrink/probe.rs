//! The shrinker's view of a failing subject.

use crate::maze::Case;
use crate::support::clock::Deadline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// In the same way as before, at this case if that is known.
    Fails(Option<usize>),
    Passes,
    /// It failed in another way, or was over budget.
    Unclear,
}

pub trait Probe {
    fn test(&mut self, cases: &[Case]) -> Trial;
    /// `cases`, which has just failed, is the best so far.
    fn keep(&mut self, cases: &[Case]);
    fn is_spent(&self) -> bool;
    fn max_side(&self) -> usize;
    /// Whether candidates are worth putting many to a file.
    fn is_slow_to_start(&self) -> bool;
    /// Whether a run that fails costs far more than one that passes.
    fn is_failing_slow(&self) -> bool {
        false
    }
    /// When a search through a list of tiny cases that starts now should give up.
    fn list_deadline(&self) -> Deadline;
}
