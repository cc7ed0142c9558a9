//! Varied mazes for hunting bugs: a quick mix of fresh ones, and random changes to a given one.
//!
//! A maze near one that fails is far likelier to fail than a fresh one. Unlike the mix of `gen`,
//! this mix may change between releases.

use super::draws::Draws;
use super::layout::{Family, Skeleton};
use crate::maze::bits::{self, neighbours};
use crate::maze::{Cell, MIN_SIDE, Maze};

#[derive(Clone, Copy)]
enum Style {
    /// Many routes lead to one state, which tests a memo's key.
    NearOpen,
    /// Long shortest paths, which test whatever counts rounds.
    Winding,
    /// A path that must use nearly every open cell, which tests every bound.
    Filled,
    Sealed,
    Walls(Family),
}

const STYLES: [(Style, u32); 7] = [
    (Style::NearOpen, 26),
    (Style::Winding, 8),
    (Style::Filled, 16),
    (Style::Sealed, 3),
    (Style::Walls(Family::Uniform), 23),
    (Style::Walls(Family::Rooms), 16),
    (Style::Walls(Family::Corridors), 8),
];

/// At most one cell in this many of a near-open maze is a wall.
const CELLS_PER_WALL: u32 = 5;
/// Up to this many walls round a path are opened again, so that it is not the only one.
const MAX_OPENED: u32 = 3;

/// Draws a maze of any size. Longer sides are likelier, as they have far more mazes.
pub fn any_maze(max_side: usize, draws: &mut Draws) -> Maze {
    let mut side = || {
        let mut draw = || draws.within(MIN_SIDE as u32..=max_side as u32) as usize;
        draw().max(draw())
    };
    let (rows, cols) = (side(), side());
    maze(rows, cols, draws)
}

pub fn maze(rows: usize, cols: usize, draws: &mut Draws) -> Maze {
    loop {
        // A style fails only where its walls leave no room for S and D.
        if let Some(maze) = try_a_style(rows, cols, draws) {
            return maze;
        }
    }
}

fn try_a_style(rows: usize, cols: usize, draws: &mut Draws) -> Option<Maze> {
    let grid = bits::rectangle(rows, cols);
    let (skeleton, walls) = match draws.weighted(STYLES.into_iter())? {
        Style::NearOpen => {
            let count = draws.within(0..=grid.count_ones() / CELLS_PER_WALL);
            (Skeleton::ends(grid, draws)?, draws.cells(grid, count)?)
        }
        Style::Winding => walled_in(Skeleton::winding(grid, draws)?, grid, draws),
        Style::Filled => walled_in(wander(grid, draws)?, grid, draws),
        Style::Sealed => (Skeleton::pocket(grid, draws)?, Family::Sealed.walls(rows, cols, draws)),
        Style::Walls(family) => {
            let walls = family.walls(rows, cols, draws);
            (Skeleton::ends(grid & !walls, draws)?, walls)
        }
    };
    Maze::new(rows, cols, skeleton.start, skeleton.door, walls | skeleton.walls)
}

fn walled_in(path: Skeleton, grid: u64, draws: &mut Draws) -> (Skeleton, u64) {
    let (walls, count) = (grid & !path.open, draws.within(0..=MAX_OPENED));
    (path, walls & !draws.cells(walls, count).unwrap_or(0))
}

/// Grows a path at random from one end until that is stuck, and then from the other.
fn wander(grid: u64, draws: &mut Draws) -> Option<Skeleton> {
    let first = draws.cell(grid)?;
    let (mut ends, mut open): ([Cell; 2], u64) = ([first; 2], first.bit());
    for end in &mut ends {
        while let Some(next) = draws.cell(neighbours(end.bit()) & grid & !open) {
            (*end, open) = (next, open | next.bit());
        }
    }
    Some(Skeleton { start: ends[0], door: ends[1], open, walls: 0 })
}

#[derive(Clone, Copy)]
enum Tweak {
    AddWall,
    OpenWall,
    MoveWall,
    StepStart,
    StepDoor,
    MoveEnd,
    SwapEnds,
    RotateOrMirror,
}

const TWEAKS: [(Tweak, u32); 8] = [
    (Tweak::AddWall, 5),
    (Tweak::OpenWall, 4),
    (Tweak::MoveWall, 6),
    (Tweak::StepStart, 3),
    (Tweak::StepDoor, 3),
    (Tweak::MoveEnd, 2),
    (Tweak::SwapEnds, 1),
    (Tweak::RotateOrMirror, 2),
];

/// Makes one small change that keeps the number of cells. The maze may come back unchanged.
pub fn tweak(maze: Maze, draws: &mut Draws) -> Maze {
    try_a_tweak(maze, draws).unwrap_or(maze)
}

fn try_a_tweak(maze: Maze, draws: &mut Draws) -> Option<Maze> {
    let (start, door, walls) = (maze.start_cell(), maze.door_cell(), maze.walls());
    match draws.weighted(TWEAKS.into_iter())? {
        Tweak::AddWall => Some(maze.with_walls(walls | draws.cell(maze.floor())?.bit())),
        Tweak::OpenWall => Some(maze.with_walls(walls & !draws.cell(walls)?.bit())),
        Tweak::MoveWall => {
            let moved = draws.cell(walls)?.bit() | draws.cell(maze.floor())?.bit();
            Some(maze.with_walls(walls ^ moved))
        }
        Tweak::StepStart => {
            maze.with_ends(draws.cell(neighbours(start.bit()) & maze.grid())?, door)
        }
        Tweak::StepDoor => maze.with_ends(start, draws.cell(neighbours(door.bit()) & maze.grid())?),
        Tweak::MoveEnd if draws.chance(50) => maze.with_ends(draws.cell(maze.grid())?, door),
        Tweak::MoveEnd => maze.with_ends(start, draws.cell(maze.grid())?),
        Tweak::SwapEnds => Some(maze.reversed()),
        Tweak::RotateOrMirror => draws.pick(maze.symmetries().into_iter()),
    }
}

/// Removes a random row or column.
pub fn crop(maze: Maze, draws: &mut Draws) -> Option<Maze> {
    let line = draws.below((maze.rows() + maze.cols()) as u32) as usize;
    let cropped = match line.checked_sub(maze.rows()) {
        None => maze.without_row(line),
        Some(col) => maze.without_col(col),
    };
    cropped.filter(|maze| maze.rows().min(maze.cols()) >= MIN_SIDE)
}

/// Doubles a random row or column. Together with a crop, that leads to another shape.
pub fn stretch(maze: Maze, draws: &mut Draws) -> Option<Maze> {
    let line = draws.below((maze.rows() + maze.cols()) as u32) as usize;
    match line.checked_sub(maze.rows()) {
        None => maze.with_row_doubled(line),
        Some(col) => Some(maze.transposed().with_row_doubled(col)?.transposed()),
    }
}
