//! What a solver says to one case.

use super::Reply;
use crate::maze::bits::STRIDE;
use crate::maze::{Case, Cell, check_path};
use crate::solve::{OverBudget, Search};

/// What a [`Solver`](crate::Solver) says to one case.
///
/// It is made from a `bool`, which is `true` for YES, or from an `Option<Vec<(usize, usize)>>`,
/// which holds the row and column of each cell from S to D. Such a path is checked too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer(Claim);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Claim {
    No,
    Yes,
    Path(Vec<Cell>),
    OverBudget,
}

impl From<bool> for Answer {
    #[inline]
    fn from(yes: bool) -> Self {
        Self(if yes { Claim::Yes } else { Claim::No })
    }
}

impl From<Option<Vec<(usize, usize)>>> for Answer {
    fn from(path: Option<Vec<(usize, usize)>>) -> Self {
        // The last row and column of the bits are in no maze, so they stand for all that is outside.
        let cell = |(row, col): (usize, usize)| Cell::at(row.min(STRIDE - 1), col.min(STRIDE - 1));
        Self::of_search(Ok(path.map(|path| path.into_iter().map(cell).collect())))
    }
}

impl Answer {
    /// The solver gave up. The case is counted as neither passed nor wrong.
    pub const OVER_BUDGET: Self = Self(Claim::OverBudget);

    #[inline(always)]
    pub(crate) fn of_search(search: Search) -> Self {
        Self(match search {
            Ok(Some(path)) => Claim::Path(path),
            Ok(None) => Claim::No,
            Err(OverBudget) => Claim::OverBudget,
        })
    }

    /// The answer with its path checked.
    #[inline(always)]
    pub(crate) fn checked(self, case: &Case) -> Reply {
        match self.0 {
            Claim::No => Reply::No,
            Claim::Yes => Reply::Yes,
            Claim::OverBudget => Reply::OverBudget,
            Claim::Path(path) => {
                check_path(case, &path).map_or_else(Reply::BadPath, |()| Reply::Yes)
            }
        }
    }
}
