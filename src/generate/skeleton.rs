//! The part of a maze that is built on purpose, where chance would take too long.

use super::Draws;
use crate::maze::Cell;
use crate::maze::bits::{self, neighbours};

/// Enough moves to fill a 7x7 on most tries.
const MAX_PATH_MOVES: u32 = 3_000;
/// A search this long often comes within a step or two of the longest winding path.
const WINDING_MOVES: u32 = 120;
/// The least that encloses a wall.
const MIN_RING_SIDE: usize = 3;
/// A larger ring would leave no room for the rest of the maze.
const MAX_RING_SIDE: usize = 5;
/// A pocket is small enough to fit into the grid this many times.
const POCKETS_PER_GRID: u32 = 3;

/// S, D, and the cells that must stay open or walled whatever else is drawn.
#[derive(Clone, Copy)]
pub struct Skeleton {
    pub start: Cell,
    pub door: Cell,
    pub open: u64,
    pub walls: u64,
}

impl Skeleton {
    /// S and D on any two of `cells`.
    pub fn ends(cells: u64, draws: &mut Draws) -> Option<Self> {
        let start = draws.cell(cells)?;
        let door = draws.cell(cells & !start.bit())?;
        Some(Self { start, door, open: start.bit() | door.bit(), walls: 0 })
    }

    /// A path of `steps` steps. An end that runs into the path joins it there, and the edge that
    /// would close a loop is cut (a backbite move), so the path can go on until it fills the grid.
    pub fn path(grid: u64, steps: u32, draws: &mut Draws) -> Option<Self> {
        let mut path = vec![draws.cell(grid)?];
        for _ in 0..MAX_PATH_MOVES {
            if draws.chance(50) {
                path.reverse();
            }
            let next = draws.cell(neighbours(path.last()?.bit()) & grid)?;
            match path.iter().position(|&cell| cell == next) {
                Some(index) => path[index + 1..].reverse(),
                None => path.push(next),
            }
            if path.len() > steps as usize {
                let open = path.iter().fold(0, |set, cell| set | cell.bit());
                return Some(Self { start: path[0], door: next, open, walls: 0 });
            }
        }
        None
    }

    /// A long path that never runs beside itself, so that it is also the shortest.
    pub fn winding(grid: u64, draws: &mut Draws) -> Option<Self> {
        let start = draws.cell(grid)?;
        let mut longest = Self { start, door: start, open: start.bit(), walls: 0 };
        // Each entry is a path, and the cells beside it that it may therefore not enter later.
        let mut stack: Vec<(Self, u64)> = vec![(longest, start.bit())];
        for _ in 0..WINDING_MOVES {
            let Some((path, barred)) = stack.pop() else { break };
            if path.open.count_ones() > longest.open.count_ones() {
                longest = path;
            }
            let around = neighbours(path.door.bit());
            let mut exits = around & grid & !barred;
            while let Some(door) = draws.cell(exits) {
                exits &= !door.bit();
                stack.push((Self { door, open: path.open | door.bit(), ..path }, barred | around));
            }
        }
        Some(longest)
    }

    /// S and D on a ring round a block of walls. The two ways round tend to leave a gap.
    pub fn ring(rows: usize, cols: usize, draws: &mut Draws) -> Option<Self> {
        let mut span = |side: usize| {
            let length = draws.pick(MIN_RING_SIDE..=side.min(MAX_RING_SIDE))?;
            Some((length, draws.pick(0..=side - length)?))
        };
        let ((height, top), (width, left)) = (span(rows)?, span(cols)?);
        let walls = bits::rectangle(height - 2, width - 2) * Cell::at(top + 1, left + 1).bit();
        let open = (bits::rectangle(height, width) * Cell::at(top, left).bit()) & !walls;
        Some(Self { open, walls, ..Self::ends(open, draws)? })
    }

    /// One of S and D in a pocket that is walled all round.
    pub fn pocket(grid: u64, draws: &mut Draws) -> Option<Self> {
        let mut pocket = draws.cell(grid)?.bit();
        for _ in 0..draws.below(grid.count_ones() / POCKETS_PER_GRID) {
            pocket |= draws.cell(neighbours(pocket) & grid)?.bit();
        }
        let walls = neighbours(pocket) & grid & !pocket;
        let (inside, outside) = (draws.cell(pocket)?, draws.cell(grid & !pocket & !walls)?);
        let (start, door) = if draws.chance(50) { (inside, outside) } else { (outside, inside) };
        Some(Self { start, door, open: start.bit() | door.bit(), walls })
    }
}
