//! What is known about each cell and edge of a path that is not yet found.

use super::edges::Edges;
use super::subproblem::Subproblem;

/// Every path that solves `problem` and obeys the choices made so far enters all of `needed`, takes
/// all of `forced`, and takes only edges of `allowed`. Each rule keeps that true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub problem: Subproblem,
    pub needed: u64,
    pub allowed: Edges,
    pub forced: Edges,
}
