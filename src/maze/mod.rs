//! The problem's basic types: a maze, a case, a set of feasible T, and a valid path.

pub mod bits;
mod case;
mod grid;
mod lengths;

pub use bits::Cell;
pub use case::{Case, PathFlaw, check_path};
pub use grid::{Maze, MazeError, Tile};
pub use lengths::{Lengths, Reason};

/// The shortest side that the judge allows.
pub const MIN_SIDE: usize = 2;
/// The longest side that the judge allows.
pub const JUDGE_SIDE: usize = 6;
/// The longest side that a [`Maze`] can hold.
pub const MAX_SIDE: usize = 7;
/// The largest T that the judge allows.
pub const MAX_STEPS: u32 = 49;

/// Returns every size within the limits, as rows and columns.
pub fn sizes(max_side: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
    (MIN_SIDE..=max_side).flat_map(move |rows| (MIN_SIDE..=max_side).map(move |cols| (rows, cols)))
}
