//! What the library offers.

#![warn(missing_docs)]

mod check;
mod checked;
mod counterexample;

pub use check::Check;
pub use checked::{CheckError, Checked};
pub use counterexample::Counterexample;

use crate::maze::{Lengths, Maze};
use crate::solve::frontier;

/// Every T for which `maze` has a walk from S to D. It takes under a millisecond for any maze.
pub fn feasible_lengths(maze: &Maze) -> Lengths {
    frontier::lengths(maze)
}
