//! Random changes to a maze. A maze near one that fails is far likelier to fail than a fresh one.

use super::Draws;
use crate::maze::bits::neighbours;
use crate::maze::{MIN_SIDE, Maze};

#[derive(Clone, Copy)]
enum Tweak {
    AddWall,
    OpenWall,
    MoveWall,
    StepStart,
    StepDoor,
    MoveEnd,
    SwapEnds,
    Turn,
}

const TWEAKS: [(Tweak, u32); 8] = [
    (Tweak::AddWall, 5),
    (Tweak::OpenWall, 4),
    (Tweak::MoveWall, 6),
    (Tweak::StepStart, 3),
    (Tweak::StepDoor, 3),
    (Tweak::MoveEnd, 2),
    (Tweak::SwapEnds, 1),
    (Tweak::Turn, 2),
];

/// One small change that keeps the number of cells. It may come to nothing.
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
        Tweak::Turn => draws.pick(maze.symmetries().into_iter()),
    }
}

/// The maze without one of its rows or columns.
pub fn crop(maze: Maze, draws: &mut Draws) -> Option<Maze> {
    let line = draws.below((maze.rows() + maze.cols()) as u32) as usize;
    let cropped = match line.checked_sub(maze.rows()) {
        None => maze.without_row(line),
        Some(col) => maze.without_col(col),
    };
    cropped.filter(|maze| maze.rows().min(maze.cols()) >= MIN_SIDE)
}

/// The maze with one of its rows or columns doubled. With a crop, that leads to another shape.
pub fn stretch(maze: Maze, draws: &mut Draws) -> Option<Maze> {
    let line = draws.below((maze.rows() + maze.cols()) as u32) as usize;
    match line.checked_sub(maze.rows()) {
        None => maze.with_row_doubled(line),
        Some(col) => Some(maze.transposed().with_row_doubled(col)?.transposed()),
    }
}
