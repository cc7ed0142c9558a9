//! Sets of edges between neighbouring cells, as a pair of bitboards.

use std::ops::{BitAnd, BitOr, Sub};

use super::subproblem::at_least_two;
use crate::maze::bits::{self, STRIDE};
use crate::maze::{Cell, MAX_SIDE};

/// A set of edges. Each is stored as the bit of its left or upper cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edges {
    pub across: u64,
    pub down: u64,
}

/// The cells that have at least one, two and three edges of a set.
pub struct Degrees {
    pub one: u64,
    pub two: u64,
    pub three: u64,
}

impl Edges {
    pub const NONE: Self = Self { across: 0, down: 0 };

    /// Returns the edges with both cells in `cells`.
    pub fn within(cells: u64) -> Self {
        Self { across: cells & cells >> 1, down: cells & cells >> STRIDE }
    }

    /// Returns the edges with either cell in `cells`.
    pub fn touching(cells: u64) -> Self {
        Self { across: cells | cells >> 1, down: cells | cells >> STRIDE }
    }

    /// Returns the cells that one of these edges joins to a cell of `cells`.
    pub fn from(self, cells: u64) -> u64 {
        (cells & self.across) << 1
            | cells >> 1 & self.across
            | (cells & self.down) << STRIDE
            | cells >> STRIDE & self.down
    }

    pub fn degrees(self) -> Degrees {
        let sides @ [a, b, c, d] = [self.across, self.across << 1, self.down, self.down << STRIDE];
        Degrees {
            one: a | b | c | d,
            two: at_least_two(sides),
            three: a & b & (c | d) | c & d & (a | b),
        }
    }

    /// Returns the fourth side of each unit square that has three sides in this set.
    pub fn closing_squares(self) -> Self {
        let left_and_right = self.down & self.down >> 1;
        let top_and_bottom = self.across & self.across >> STRIDE;
        Self {
            across: left_and_right & self.across >> STRIDE
                | (left_and_right & self.across) << STRIDE,
            down: top_and_bottom & self.down >> 1 | (top_and_bottom & self.down) << 1,
        }
    }

    /// Returns the edges that pass between two walls: those of a corridor, which lie on no unit
    /// square of this set, and each pair that crosses a gap two cells wide.
    pub fn through_gaps(self) -> Self {
        let squares = self.across & self.across >> STRIDE & self.down & self.down >> 1;
        let sides = |across: u64, down: u64| Self {
            across: across | across << STRIDE,
            down: down | down << 1,
        };
        let none_above_or_below = squares & !(squares << STRIDE | squares >> STRIDE);
        let none_beside = squares & !(squares << 1 | squares >> 1);
        (self - sides(squares, squares)) | sides(none_above_or_below, none_beside)
    }

    /// Swaps rows and columns.
    pub fn transposed(self) -> Self {
        Self { across: bits::transposed(self.down), down: bits::transposed(self.across) }
    }

    pub fn count(self) -> u32 {
        self.across.count_ones() + self.down.count_ones()
    }

    /// Returns each edge as a set of its own.
    pub fn each(self) -> impl Iterator<Item = Self> {
        let across = bits::cells(self.across).map(|cell| Self { across: cell.bit(), down: 0 });
        across.chain(bits::cells(self.down).map(|cell| Self { across: 0, down: cell.bit() }))
    }

    /// Returns the cells of the path that these edges form, starting from the end `head`.
    pub fn trace(self, head: u64) -> Vec<Cell> {
        let (mut path, mut cell, mut seen) = (Vec::with_capacity(MAX_SIDE * MAX_SIDE), head, head);
        while cell != 0 {
            path.push(Cell::first_of(cell));
            cell = self.from(cell) & !seen;
            seen |= cell;
        }
        path
    }
}

impl BitAnd for Edges {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { across: self.across & other.across, down: self.down & other.down }
    }
}

impl BitOr for Edges {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { across: self.across | other.across, down: self.down | other.down }
    }
}

impl Sub for Edges {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { across: self.across & !other.across, down: self.down & !other.down }
    }
}
