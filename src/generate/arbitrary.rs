//! `Arbitrary` for the public types. Any bytes will do, and zeros give the simplest.

use arbitrary::{Arbitrary, Result, Unstructured};

use super::bytes::{self, MAZE_BYTES};
use crate::maze::{Case, MAX_SIDE, MAX_STEPS, Maze};

/// Sides are from 2 to 7.
impl<'a> Arbitrary<'a> for Maze {
    fn arbitrary(input: &mut Unstructured<'a>) -> Result<Self> {
        Ok(bytes::to_maze(&input.arbitrary::<[u8; MAZE_BYTES]>()?, MAX_SIDE))
    }
}

/// Sides are from 2 to 7, and T is from 1 to 49.
impl<'a> Arbitrary<'a> for Case {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        Ok(Self::new(bytes.arbitrary()?, bytes.int_in_range(1..=MAX_STEPS)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bytes_make_a_case_within_the_limits() {
        for byte in 0..=u8::MAX {
            let case: Case =
                Unstructured::new(&[byte; 12][..usize::from(byte % 13)]).arbitrary().unwrap();
            assert!(case.maze.rows().min(case.maze.cols()) >= 2 && (1..=49).contains(&case.steps));
        }
    }
}
