//! Holding a subject to the right answers, one file at a time.

mod answers;
mod batch;
mod bisect;
mod confirm;
mod experiment;
mod result;
mod split;
#[cfg(test)]
mod tests;
mod thorough;
mod totals;

pub(crate) use answers::{check_stored_answers, compare};
pub(crate) use batch::Batch;
pub(crate) use bisect::shortest_failing_prefix;
pub(crate) use confirm::{confirm, confirm_time_out};
pub(crate) use experiment::{Evidence, experiment};
pub(crate) use result::{BatchResult, CaseStatus};
pub(crate) use split::{Part, search_parts};
pub(crate) use thorough::{run_cheap_parts, run_thoroughly, run_until_failure};
pub(crate) use totals::Totals;
