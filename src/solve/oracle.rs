//! The right answers, from the two oracles together.

use super::{Budget, exhaustive, frontier};
use crate::maze::{Lengths, Maze};

/// Exhaustive search within a budget, and a sweep that always finishes.
#[derive(Clone, Copy)]
pub struct Oracles {
    budget: Budget,
    sweep: fn(&Maze) -> Lengths,
}

/// A maze's feasible T, and who says so.
#[derive(Clone, Copy, Debug)]
pub struct OracleAnswer {
    pub lengths: Lengths,
    /// Exhaustive search finished, and the sweep agrees. Otherwise only the sweep says so.
    pub by_exhaustive: bool,
}

/// With no answer to trust, nothing can be said about any subject.
#[derive(Debug, thiserror::Error)]
#[error(
    "tempter's two oracles disagree, so it cannot judge anything. This is a bug in tempter. \
     Exhaustive search gives T = {walked:?} and frontier gives T = {swept:?} for this maze:\n{maze}"
)]
pub struct Dispute {
    maze: Maze,
    walked: Lengths,
    swept: Lengths,
}

impl Oracles {
    /// For mazes that come by the thousand.
    pub const QUICK: Self = Self::within(Budget(4_000));
    /// For a stored maze.
    pub const PATIENT: Self = Self::within(Budget(200_000));
    /// Exhaustive search finishes any 6x6.
    pub const THOROUGH: Self = Self::within(Budget(25_000_000));
    /// With a sweep that loses the longest path, to prove that a dispute is noticed.
    #[cfg(test)]
    pub const CANARY: Self = Self {
        sweep: |maze| {
            let shorter = frontier::lengths(maze).iter().rev().skip(1);
            Lengths::from_bits(shorter.map(|steps| 1 << steps).sum())
        },
        ..Self::QUICK
    };

    const fn within(budget: Budget) -> Self {
        Self { budget, sweep: frontier::lengths }
    }

    /// For a maze of about `walks` walks. If that is far over the budget, exhaustive search is spared
    /// the attempt.
    pub fn sparing(self, walks: u64) -> Self {
        const HOPELESS_FACTOR: u64 = 3;
        if walks / HOPELESS_FACTOR > self.budget.0 {
            Self { budget: Budget(0), ..self }
        } else {
            self
        }
    }

    pub fn answer(self, maze: &Maze) -> Result<OracleAnswer, Dispute> {
        let swept = (self.sweep)(maze);
        match exhaustive::lengths(maze, &mut { self.budget }) {
            Ok(walked) if walked != swept => Err(Dispute { maze: *maze, walked, swept }),
            walked => Ok(OracleAnswer { lengths: swept, by_exhaustive: walked.is_ok() }),
        }
    }
}
