//! The right answers, from the two oracles together.

use super::{Budget, exhaustive, frontier};
use crate::maze::{Lengths, Maze};

/// A maze's feasible T, and who says so.
#[derive(Clone, Copy, Debug)]
pub struct OracleAnswer {
    /// From exhaustive search where it finished, and otherwise from `frontier`.
    pub lengths: Lengths,
    pub by_exhaustive: bool,
    /// Both oracles finished and they differ.
    pub disputed: bool,
}

impl OracleAnswer {
    /// What exhaustive search gets where mazes come by the thousand.
    pub const QUICK: Budget = Budget(4_000);
    /// What it gets for a stored maze.
    pub const PATIENT: Budget = Budget(200_000);
    /// Enough for exhaustive search to finish any 6x6.
    pub const THOROUGH: Budget = Budget(25_000_000);

    pub fn of(maze: &Maze, budget: Budget) -> Self {
        let swept = frontier::lengths(maze);
        let walked = exhaustive::lengths(maze, budget).ok();
        let lengths = walked.unwrap_or(swept);
        Self { lengths, by_exhaustive: walked.is_some(), disputed: lengths != swept }
    }
}
