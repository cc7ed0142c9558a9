//! Holding a subject to the right answers, one file at a time.
//!
//! Every mode gets its verdicts from [`judge`]. Shrinking and diagnosing only experiment, and so
//! use [`Batch::run`].

mod batch;
mod experiment;
mod judge;
mod judgement;
mod result;
mod split;
#[cfg(test)]
mod tests;
mod totals;

pub use batch::Batch;
pub use experiment::{Evidence, experiment};
pub use judge::{Policy, TimeOuts, judge, judge_each, judge_result};
pub use judgement::{Decision, Doubt, FailedPart, Judgement};
pub use result::{BatchResult, CaseStatus, check_stored_answers};
pub use split::{FileSize, shortest_failing_prefix};
pub use totals::{Sizes, Totals};
