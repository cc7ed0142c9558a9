//! Turns a fuzzer's bytes into a maze, and back. Any bytes will do, and zeros give the simplest.
//!
//! The bytes are the rows, the columns, S, D, and then one for the walls of each row. So flipping
//! a bit adds or removes one wall, and a change of size moves nothing. `assets/function/fuzz.c`
//! reads the same layout.

use crate::maze::bits::{self, STRIDE};
use crate::maze::{Cell, MAX_SIDE, MIN_SIDE, Maze};

const HEADER_BYTES: usize = 4;
pub const MAZE_BYTES: usize = HEADER_BYTES + MAX_SIDE;

/// Decodes a maze. Missing bytes count as zeros, and those past [`MAZE_BYTES`] are ignored.
pub fn to_maze(bytes: &[u8], max_side: usize) -> Maze {
    let byte = |index: usize| usize::from(bytes.get(index).copied().unwrap_or(0));
    let side = |byte: usize| MIN_SIDE + byte % (max_side - MIN_SIDE + 1);
    let (rows, cols) = (side(byte(0)), side(byte(1)));
    let cell = |byte: usize| Cell::at(byte / STRIDE % rows, byte % STRIDE % cols);
    let (start, mut door) = (cell(byte(2)), cell(byte(3)));
    if door == start {
        door = Cell::at(door.row(), (door.col() + 1) % cols);
    }
    let walls = (0..rows).map(|row| (byte(HEADER_BYTES + row) as u64) << (row * STRIDE)).sum();
    Maze::new(rows, cols, start, door, walls).expect("S and D are two cells of the grid")
}

/// Returns the bytes that give `maze` back. Its sides must be at least [`MIN_SIDE`].
pub fn from_maze(maze: &Maze) -> [u8; MAZE_BYTES] {
    let position = |cell: Cell| cell.row() * STRIDE + cell.col();
    let (start, door) = (position(maze.start_cell()), position(maze.door_cell()));
    let mut bytes = [0; MAZE_BYTES];
    bytes[..HEADER_BYTES].copy_from_slice(
        &[maze.rows() - MIN_SIDE, maze.cols() - MIN_SIDE, start, door].map(|field| field as u8),
    );
    for wall in bits::cells(maze.walls()) {
        bytes[HEADER_BYTES + wall.row()] |= 1 << wall.col();
    }
    bytes
}

#[cfg(any(test, feature = "arbitrary"))]
mod arbitrary_impls {
    use arbitrary::{Arbitrary, Result, Unstructured};

    use super::{MAZE_BYTES, to_maze};
    use crate::maze::{Case, MAX_SIDE, MAX_STEPS, Maze};

    /// Sides are from 2 to 7.
    impl<'a> Arbitrary<'a> for Maze {
        fn arbitrary(input: &mut Unstructured<'a>) -> Result<Self> {
            Ok(to_maze(&input.arbitrary::<[u8; MAZE_BYTES]>()?, MAX_SIDE))
        }
    }

    /// Sides are from 2 to 7, and T is from 1 to 49.
    impl<'a> Arbitrary<'a> for Case {
        fn arbitrary(input: &mut Unstructured<'a>) -> Result<Self> {
            Ok(Self::new(input.arbitrary()?, input.int_in_range(1..=MAX_STEPS)?))
        }
    }
}

#[cfg(test)]
mod tests {
    use arbitrary::Unstructured;

    use super::*;
    use crate::generate::{Generator, Seed};
    use crate::maze::Case;

    #[test]
    fn a_maze_comes_back_from_its_bytes_under_any_limit_that_it_fits() {
        let generator = Generator::mixed(MAX_SIDE, Seed::new("bytes"));
        for maze in (0..2000).map(|index| generator.maze(index)) {
            for max_side in maze.longer_side()..=MAX_SIDE {
                assert_eq!(to_maze(&from_maze(&maze), max_side), maze);
            }
        }
    }

    #[test]
    fn any_bytes_make_a_case_within_the_limits() {
        for byte in 0..=u8::MAX {
            let case: Case =
                Unstructured::new(&[byte; 12][..usize::from(byte % 13)]).arbitrary().unwrap();
            assert!(case.maze.rows().min(case.maze.cols()) >= 2 && (1..=49).contains(&case.steps));
        }
    }
}
