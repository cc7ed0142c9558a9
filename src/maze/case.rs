//! A case, which is a maze and a T, and the check that a claimed path solves it.

use std::fmt;

use super::bits::{Cell, STRIDE, neighbours};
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

/// The text of each possible row, indexed by the bits of its open cells.
static ROW_TEXTS: [[u8; STRIDE]; 1 << STRIDE] = {
    let mut texts = [[b'X'; STRIDE]; _];
    let mut cell = 0;
    while cell < STRIDE * texts.len() {
        let (open, col) = (cell / STRIDE, cell % STRIDE);
        if open >> col & 1 == 1 {
            texts[open][col] = b'.';
        }
        cell += 1;
    }
    texts
};

impl Case {
    /// Asks whether `maze` has a walk of exactly `steps` steps.
    pub fn new(maze: Maze, steps: u32) -> Self {
        Self { maze, steps }
    }

    /// Returns whether T and the distance from S to D are both odd or both even.
    #[doc(hidden)]
    #[inline]
    pub fn has_matching_parity(&self) -> bool {
        self.steps % 2 == self.maze.distance() % 2
    }

    /// Appends the case in the judge's format. Programs are fed millions a second, so this builds
    /// each row in one piece.
    pub(crate) fn write_to(&self, text: &mut Vec<u8>) {
        let (maze, digit) = (&self.maze, |number: usize| b'0' + number as u8);
        text.extend([digit(maze.rows()), b' ', digit(maze.cols()), b' ']);
        match self.steps as usize {
            steps @ ..10 => text.push(digit(steps)),
            steps @ 10..100 => text.extend([digit(steps / 10), digit(steps % 10)]),
            steps => text.extend(steps.to_string().bytes()),
        }
        text.push(b'\n');
        let (first_row, line_bytes) = (text.len(), maze.cols() + 1);
        for open in &maze.open().to_le_bytes()[..maze.rows()] {
            let end = text.len() + line_bytes;
            text.extend(ROW_TEXTS[usize::from(*open)]);
            text.truncate(end);
            text[end - 1] = b'\n';
        }
        for ((row, col), symbol) in [(maze.start(), b'S'), (maze.door(), b'D')] {
            text[first_row + row * line_bytes + col] = symbol;
        }
    }

    /// Returns the longest side of any of the mazes, or 0 if there is none.
    #[doc(hidden)]
    pub fn longest_side(cases: &[Self]) -> usize {
        cases.iter().map(|case| case.maze.longer_side()).max().unwrap_or(0)
    }

    #[doc(hidden)]
    pub fn is_within_limits(&self, max_side: usize) -> bool {
        let sides = MIN_SIDE..=max_side;
        sides.contains(&self.maze.rows())
            && sides.contains(&self.maze.cols())
            && (1..=MAX_STEPS).contains(&self.steps)
    }
}

impl Maze {
    /// Returns this maze with each T that the judge allows.
    #[doc(hidden)]
    pub fn every_case(self) -> impl Iterator<Item = Case> + Clone {
        (1..=MAX_STEPS).map(move |steps| Case::new(self, steps))
    }
}

impl fmt::Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {} {}\n{}", self.maze.rows(), self.maze.cols(), self.steps, self.maze)
    }
}

/// The rule that a path breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PathFlaw {
    #[error("does not lead from S to D")]
    Ends,
    #[error("does not have T steps")]
    Length,
    #[error("jumps")]
    Jump,
    #[error("enters a wall")]
    Wall,
    #[error("enters a cell twice")]
    Revisit,
}

/// Checks `path`, the cells from S to D, against the problem's rules, without searching.
pub fn check_path(case: &Case, path: &[Cell]) -> Result<(), PathFlaw> {
    let maze = &case.maze;
    if path.first() != Some(&maze.start_cell()) || path.last() != Some(&maze.door_cell()) {
        return Err(PathFlaw::Ends);
    }
    if path.len() - 1 != case.steps as usize {
        return Err(PathFlaw::Length);
    }
    let is_step = |pair: &[Cell]| neighbours(pair[0].bit()) & pair[1].bit() != 0;
    if !path.windows(2).all(is_step) {
        return Err(PathFlaw::Jump);
    }
    let entered = path.iter().fold(0_u64, |set, cell| set | cell.bit());
    if entered & !maze.open() != 0 {
        return Err(PathFlaw::Wall);
    }
    if entered.count_ones() as usize != path.len() {
        return Err(PathFlaw::Revisit);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_is_enforced() {
        let check = |steps, path: &[(usize, usize)]| {
            let path: Vec<Cell> = path.iter().map(|&(row, col)| Cell::at(row, col)).collect();
            check_path(&Case::new("S.D .X. ...".parse().unwrap(), steps), &path)
        };
        assert_eq!(check(2, &[(0, 0), (0, 1), (0, 2)]), Ok(()));
        assert_eq!(check(0, &[]), Err(PathFlaw::Ends));
        assert_eq!(check(1, &[(0, 0), (0, 1)]), Err(PathFlaw::Ends));
        assert_eq!(check(1, &[(0, 1), (0, 2)]), Err(PathFlaw::Ends));
        assert_eq!(check(4, &[(0, 0), (0, 1), (0, 2)]), Err(PathFlaw::Length));
        assert_eq!(check(1, &[(0, 0), (0, 2)]), Err(PathFlaw::Jump));
        assert_eq!(check(4, &[(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]), Err(PathFlaw::Wall));
        assert_eq!(check(4, &[(0, 0), (1, 0), (0, 0), (0, 1), (0, 2)]), Err(PathFlaw::Revisit));
    }
}
