//! Cells, and sets of cells as the bits of a `u64`.
//!
//! A row takes eight bits and the eighth is never part of a maze, so a shift by one cannot wrap
//! from one row into the next.

use std::iter;

/// How far apart the bits of two vertical neighbours are.
pub const STRIDE: usize = 8;

/// The cells whose row and column add up to an even number: one colour of a chessboard.
pub const EVEN: u64 = 0xAA55_AA55_AA55_AA55;

/// A position on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    pub fn at(row: usize, col: usize) -> Self {
        debug_assert!(row < STRIDE && col < STRIDE);
        Self((row * STRIDE + col) as u8)
    }

    /// Returns the first cell of `set` in reading order. The set must not be empty.
    pub fn first_of(set: u64) -> Self {
        debug_assert!(set != 0);
        Self(set.trailing_zeros() as u8)
    }

    pub fn row(self) -> usize {
        usize::from(self.0) / STRIDE
    }

    pub fn col(self) -> usize {
        usize::from(self.0) % STRIDE
    }

    pub fn bit(self) -> u64 {
        1 << self.0
    }

    /// Returns the number of steps to `other` if no wall is in the way.
    pub fn distance(self, other: Self) -> u32 {
        (self.row().abs_diff(other.row()) + self.col().abs_diff(other.col())) as u32
    }
}

/// Returns every cell of a grid.
pub fn rectangle(rows: usize, cols: usize) -> u64 {
    (0..rows).fold(0, |set, row| set | ((1 << cols) - 1) << (row * STRIDE))
}

/// Returns the cells one step from some cell of `set`. Callers mask off those outside their maze.
pub fn neighbours(set: u64) -> u64 {
    set << 1 | set >> 1 | set << STRIDE | set >> STRIDE
}

/// Returns `start` and the cells of `open` that can be reached from it.
pub fn flood(start: u64, open: u64) -> u64 {
    let (mut before, mut reached) = (0, start);
    while reached != before {
        before = reached;
        reached |= neighbours(reached) & open;
    }
    reached
}

/// Returns the cells of `set` in reading order.
pub fn cells(mut set: u64) -> impl Iterator<Item = Cell> + Clone {
    iter::from_fn(move || {
        let cell = (set != 0).then(|| Cell::first_of(set))?;
        set &= set - 1;
        Some(cell)
    })
}

/// Swaps the rows and columns of a set.
pub fn transposed(set: u64) -> u64 {
    cells(set).map(|cell| Cell::at(cell.col(), cell.row()).bit()).sum()
}

/// Returns every subset of `set`, from the empty one up.
pub fn subsets(set: u64) -> impl Iterator<Item = u64> {
    iter::successors(Some(0_u64), move |&subset| {
        (subset != set).then(|| subset.wrapping_sub(set) & set)
    })
}
