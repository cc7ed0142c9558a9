//! What the two pruned searches return.

use super::OverBudget;
use crate::maze::Cell;

/// How a search ends: with a path from S to D, with none, or over budget.
pub type Search = Result<Option<Vec<Cell>>, OverBudget>;
