//! A time-out on cases that the parity check would refuse at once.

use crate::generate::price;
use crate::maze::Case;
use crate::subject::Verdict;

pub const ADVICE: &str = "add the parity check: unless T and the distance from S to D are both odd \
                          or both even, the answer is NO without any search";

/// Whether a missing parity check is enough to explain `verdict` on `cases`.
pub fn explains(verdict: Verdict, cases: &[Case]) -> bool {
    verdict == Verdict::TimeLimit && price::needs_parity_check(cases)
}
