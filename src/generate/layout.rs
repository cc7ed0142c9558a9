//! Lays out a maze. A [`Family`] draws the walls, and a [`Skeleton`] is the part that is built on
//! purpose, where chance would take too long.

use super::draws::Draws;
use crate::maze::Cell;
use crate::maze::bits::{self, neighbours};

/// A way of laying out walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Walls scattered at random
    Uniform,
    /// No walls
    Open,
    /// Passages one cell wide, with a few loops
    Corridors,
    /// Rooms joined by bottlenecks
    Rooms,
    /// Built around a path from S to D
    Planted,
    /// No way from S to D
    Sealed,
    /// One long corridor from S to D, with a few side cells
    Winding,
}

impl Family {
    /// The default mix, with weights.
    pub const MIX: [(Self, u32); 6] = [
        (Self::Uniform, 28),
        (Self::Open, 5),
        (Self::Corridors, 18),
        (Self::Rooms, 20),
        (Self::Planted, 20),
        (Self::Sealed, 9),
    ];

    /// Draws the walls, before any skeleton is laid over them.
    pub(super) fn walls(self, rows: usize, cols: usize, draws: &mut Draws) -> u64 {
        let grid = bits::rectangle(rows, cols);
        match self {
            // The ranges are percentages of walls. Families that add walls of their own get fewer.
            Self::Uniform => draws.scatter(grid, 5..=40),
            Self::Open => 0,
            Self::Corridors => corridors(grid, draws),
            Self::Rooms => partitions(rows, cols, draws) | draws.scatter(grid, 0..=10),
            Self::Planted => draws.scatter(grid, 20..=80),
            Self::Winding => draws.scatter(grid, 85..=100),
            Self::Sealed => draws.scatter(grid, 0..=20),
        }
    }
}

/// Digs a tree of passages, then breaks through a few walls to make loops.
fn corridors(grid: u64, draws: &mut Draws) -> u64 {
    let mut next = draws.cell(grid);
    let (mut open, mut beside_one, mut beside_two) = (0, 0, 0);
    while let Some(cell) = next {
        open |= cell.bit();
        beside_two |= beside_one & neighbours(cell.bit());
        beside_one |= neighbours(cell.bit());
        next = draws.cell(grid & beside_one & !beside_two & !open);
    }
    for _ in 0..draws.within(1..=3) {
        open |= draws.cell(grid & beside_two & !open).map_or(0, Cell::bit);
    }
    grid & !open
}

/// Draws a wall across the grid in one direction or both, with doorways.
fn partitions(rows: usize, cols: usize, draws: &mut Draws) -> u64 {
    let row = draws.pick(1..rows - 1).map(|row| bits::rectangle(1, cols) * Cell::at(row, 0).bit());
    let col = draws.pick(1..cols - 1).map(|col| bits::rectangle(rows, 1) * Cell::at(0, col).bit());
    match row.zip(col) {
        Some((row, col)) if draws.chance(50) => {
            // Put one doorway in each of the four arms, so that the rooms form a loop.
            let crossing = row & col;
            let arms =
                [row, col].map(|line| [line & (crossing - 1), line & !(crossing - 1) & !crossing]);
            let mut walls = crossing;
            for &arm in arms.as_flattened() {
                walls |= with_doorways(arm, 1, draws);
            }
            walls
        }
        _ => {
            let line = draws.pick(row.into_iter().chain(col)).unwrap_or(0);
            let doorways = draws.within(1..=2);
            with_doorways(line, doorways, draws)
        }
    }
}

/// Opens doorways in a wall. Two may fall on one cell, so there can be fewer than `count`.
fn with_doorways(line: u64, count: u32, draws: &mut Draws) -> u64 {
    (0..count).fold(line, |walls, _| walls & !draws.cell(line).map_or(0, Cell::bit))
}

/// This many moves fill a 7x7 on most tries.
const MAX_PATH_MOVES: u32 = 3_000;
/// A search this long often comes within a step or two of the longest winding path.
const WINDING_MOVES: u32 = 120;
/// A smaller ring could not enclose a wall.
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
    /// Puts S and D on any two of `cells`.
    pub fn ends(cells: u64, draws: &mut Draws) -> Option<Self> {
        let start = draws.cell(cells)?;
        let door = draws.cell(cells & !start.bit())?;
        Some(Self { start, door, open: start.bit() | door.bit(), walls: 0 })
    }

    /// Draws a path of `steps` steps. An end that runs into the path joins it there, and the edge
    /// that would close a loop is cut (a backbite move), so the path can go on until it fills the
    /// grid.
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

    /// Draws a long path that never runs beside itself, so that it is also the shortest.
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

    /// Puts S and D on a ring round a block of walls. The two ways round tend to leave a gap.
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

    /// Puts one of S and D in a pocket that is walled all round.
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
