//! Divides the mazes of one size into units of work, and finds the answers for each.
//!
//! Searching each maze would repeat nearly all the work. So for one placement of S and D, the grid
//! is walked once with no walls, and each path's length is stored under its set of cells. A maze
//! has the paths whose sets are subsets of its floor, and one pass for each cell sums over subsets.
//! To bound the table, only some cells vary within a unit; the rest are fixed for it.

use crate::maze::{Lengths, Maze, bits};
use crate::solve::{Budget, OverBudget, exhaustive};

// These say how many cells vary within a unit. A saved census counts units, so they cannot change.
/// The table of a large unit takes 512 KiB.
const VARYING_IN_LARGE_UNIT: usize = 16;
/// A program gets through a small unit in seconds, so little is lost when it is stopped.
const VARYING_IN_SMALL_UNIT: usize = 12;

/// Multiplying by an odd number only reorders the fixed walls. It mixes slow units with quick
/// ones, so that shards are even and the time left is a fair guess.
const ODD_MIXER: u64 = 0x9E37_79B9;

pub struct Units {
    /// A maze with no walls for each placement of S and D.
    placements: Vec<Maze>,
    varying: usize,
    fixed: usize,
}

impl Units {
    pub fn large(rows: usize, cols: usize) -> Self {
        Self::with_varying(rows, cols, VARYING_IN_LARGE_UNIT)
    }

    pub fn small(rows: usize, cols: usize) -> Self {
        Self::with_varying(rows, cols, VARYING_IN_SMALL_UNIT)
    }

    fn with_varying(rows: usize, cols: usize, varying: usize) -> Self {
        let floor = rows * cols - 2;
        let varying = varying.min(floor);
        Self { placements: Maze::every_open(rows, cols).collect(), varying, fixed: floor - varying }
    }

    pub fn count(&self) -> u64 {
        (self.placements.len() as u64) << self.fixed
    }

    pub fn mazes_in_each(&self) -> u64 {
        1 << self.varying
    }

    /// Returns a unit's mazes, and the feasible T of each. Only an interrupt makes it fail.
    pub fn mazes(&self, unit: u64) -> Result<(Vec<Maze>, Vec<Lengths>), OverBudget> {
        let (widest, varying) = self.widest(unit);
        let all_walls = widest.walls() | varying;
        let mazes = bits::subsets(varying).map(|floor| widest.with_walls(all_walls & !floor));
        Ok((mazes.collect(), lengths_by_floor(&widest, varying)?))
    }

    /// Returns a unit's maze with all its varying cells open, and those cells.
    fn widest(&self, unit: u64) -> (Maze, u64) {
        let placements = self.placements.len() as u64;
        let placement = self.placements[(unit % placements) as usize];
        let open_bits = (unit / placements).wrapping_mul(ODD_MIXER);
        let (mut varying, mut walls) = (0, 0);
        for (index, cell) in bits::cells(placement.floor()).enumerate() {
            if index < self.varying {
                varying |= cell.bit();
            } else if open_bits >> (index - self.varying) & 1 == 0 {
                walls |= cell.bit();
            }
        }
        (placement.with_walls(walls), varying)
    }
}

/// Returns the feasible T for each subset of `varying` left open, in the order of
/// [`bits::subsets`].
fn lengths_by_floor(widest: &Maze, varying: u64) -> Result<Vec<Lengths>, OverBudget> {
    // Bit N of an index stands for the Nth varying cell.
    let index_bit = |cell: u64| 1_usize << (varying & (cell - 1)).count_ones();
    let mut table = vec![Lengths::default(); 1 << varying.count_ones()];
    exhaustive::each_path(widest, &mut { Budget::UNLIMITED }, |path| {
        let used = path.iter().map(|cell| cell.bit()).filter(|cell| cell & varying != 0);
        table[used.map(index_bit).sum::<usize>()].insert(path.len() as u32 - 1);
    })?;
    // Opening a cell keeps every path that there was with a wall in its place.
    for cell in 0..varying.count_ones() {
        for pair in table.chunks_exact_mut(2 << cell) {
            let (walled, open) = pair.split_at_mut(1 << cell);
            for (open, walled) in open.iter_mut().zip(walled) {
                *open = open.union(*walled);
            }
        }
    }
    Ok(table)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn units_hold_each_maze_once_with_the_lengths_of_a_plain_search() {
        let units = Units::with_varying(3, 3, 3);
        let mut seen = HashSet::new();
        for (mazes, lengths) in (0..units.count()).map(|unit| units.mazes(unit).unwrap()) {
            for (maze, lengths) in mazes.into_iter().zip(lengths) {
                let searched = exhaustive::lengths(&maze, &mut { Budget::UNLIMITED });
                assert_eq!(Ok(lengths), searched, "{maze:?}");
                assert!(seen.insert(maze));
            }
        }
        assert_eq!((seen.len(), units.count() * units.mazes_in_each()), (9216, 9216));
    }

    #[test]
    fn the_largest_sizes_can_be_counted() {
        let mazes =
            |side| Units::large(side, side).count() * Units::large(side, side).mazes_in_each();
        assert_eq!([mazes(5), mazes(7)], [5_033_164_800, (49 * 48) << 47]);
    }
}
