//! The problem's nouns: a maze, a case, a set of feasible T, and what makes a path valid.

pub(crate) mod bits;
mod case;
mod grid;
mod lengths;
mod path;
mod reason;
mod reshape;

pub use case::Case;
pub use grid::{Maze, MazeError, Tile};
pub use lengths::Lengths;

pub(crate) use bits::Cell;
pub(crate) use path::{PathFlaw, check_path};
pub(crate) use reason::Reason;

/// The shortest side that the judge allows.
pub(crate) const MIN_SIDE: usize = 2;
/// The longest side that the judge allows.
pub(crate) const JUDGE_SIDE: usize = 6;
/// The longest side that a [`Maze`] can hold.
pub(crate) const MAX_SIDE: usize = 7;
/// The largest T that the judge allows.
pub(crate) const MAX_STEPS: u32 = 49;

/// Every size within the limits, as rows and columns.
pub(crate) fn sizes(max_side: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
    (MIN_SIDE..=max_side).flat_map(move |rows| (MIN_SIDE..=max_side).map(move |cols| (rows, cols)))
}
