//! One question: a maze and a T.

use std::fmt;

use super::{MAX_STEPS, MIN_SIDE, Maze};

/// A maze and a number of steps. It displays in the judge's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Case {
    /// The maze.
    pub maze: Maze,
    /// T: the exact number of steps in which the walk must reach the door.
    pub steps: u32,
}

impl Case {
    /// Asks whether `maze` has a walk of exactly `steps` steps.
    pub fn new(maze: Maze, steps: u32) -> Self {
        Self { maze, steps }
    }

    /// Whether T and the distance from S to D are both odd or both even.
    pub(crate) fn has_right_parity(&self) -> bool {
        self.steps % 2 == self.maze.distance() % 2
    }

    pub(crate) fn is_within_limits(&self, max_side: usize) -> bool {
        let sides = MIN_SIDE..=max_side;
        sides.contains(&self.maze.rows())
            && sides.contains(&self.maze.cols())
            && (1..=MAX_STEPS).contains(&self.steps)
    }
}

impl Maze {
    /// This maze with each T that the judge allows.
    pub(crate) fn every_case(self) -> impl Iterator<Item = Case> + Clone {
        (1..=MAX_STEPS).map(move |steps| Case::new(self, steps))
    }
}

impl fmt::Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {} {}\n{}", self.maze.rows(), self.maze.cols(), self.steps, self.maze)
    }
}
