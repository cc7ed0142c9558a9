//! Compares a subject with the correct answers, one file at a time.
//!
//! Every check gets its verdicts from [`judge`]. Shrinking and diagnosing only experiment, and so
//! use [`Batch::run`].

mod batch;
mod experiment;
mod judge;
#[cfg(test)]
mod tests;
mod totals;

pub use batch::{Batch, BatchResult, FileSize, check_stored_answers};
pub use experiment::{Evidence, experiment, shortest_failing_prefix};
pub use judge::{Decision, FailedPart, Judgement, Policy, TimeOutRule, UndecidedReason};
pub use judge::{judge, judge_each, judge_result};
pub use totals::{CaseStatus, Sizes, Totals};
