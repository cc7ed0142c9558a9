//! The cases that might stand in for a failing one, smallest first.

use std::sync::LazyLock;

use super::size::{is_smaller, size};
use crate::maze::{self, Case, MAX_STEPS, MIN_SIDE, Maze, bits};

/// The most cells for which every maze can be listed in good time.
pub const LISTED_CELLS: usize = 9;

/// The least by which a path can grow or shrink between the same two cells.
pub const DETOUR: u32 = 2;

static LISTED: LazyLock<Vec<Maze>> = LazyLock::new(|| {
    let sizes =
        maze::sizes(LISTED_CELLS / MIN_SIDE).filter(|(rows, cols)| rows * cols <= LISTED_CELLS);
    let mut mazes: Vec<Maze> = sizes.flat_map(|(rows, cols)| Maze::every(rows, cols)).collect();
    mazes.sort_by_cached_key(|&maze| size(&[Case::new(maze, 1)]));
    mazes
});

/// The values of T to list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StepRange {
    /// Up to the number of cells, which is where nearly all failures are.
    Likely,
    /// The rest, which only a proof needs.
    Unlikely,
}

/// Every case of up to `cells` cells that is smaller than `bound`.
pub fn listed_below(bound: Case, cells: usize, steps: StepRange) -> impl Iterator<Item = Case> {
    LISTED
        .chunk_by(|one, other| one.area() == other.area())
        .filter(move |mazes| mazes[0].area() <= cells)
        .flat_map(move |mazes| {
            let area = mazes[0].area() as u32;
            let range = if steps == StepRange::Likely { 1..=area } else { area + 1..=MAX_STEPS };
            range.flat_map(move |steps| mazes.iter().map(move |&maze| Case::new(maze, steps)))
        })
        .take_while(move |case| is_smaller(case, &bound))
}

/// The smallest case of all.
pub fn smallest() -> Case {
    Case::new(LISTED[0], 1)
}

/// The smaller cases that one edit makes of `case`.
pub fn edits(case: Case) -> Vec<Case> {
    let Case { maze, steps } = case;
    let (start, door) = (maze.start_cell(), maze.door_cell());

    // Losing a row or a column changes the lengths unpredictably, so these get every T.
    let cropped = (0..maze.rows()).filter_map(|row| maze.without_row(row));
    let cropped = cropped.chain((0..maze.cols()).filter_map(|col| maze.without_col(col)));
    let resized =
        cropped.chain([maze]).flat_map(|maze| maze.every_case().take((steps + DETOUR) as usize));

    let moved = bits::cells(maze.grid())
        .flat_map(|cell| [maze.with_ends(cell, door), maze.with_ends(start, cell)]);
    let cleared = bits::cells(maze.walls()).map(|wall| maze.with_walls(maze.walls() & !wall.bit()));
    // A new wall shortens the longest path, which can let T come down.
    let walled = bits::cells(maze.floor()).map(|floor| maze.with_walls(maze.walls() | floor.bit()));
    let rearranged = (moved.flatten().chain([maze.reversed()]))
        .chain(cleared.chain(walled).chain([maze.with_walls(0)]).chain(maze.symmetries()))
        .flat_map(|maze| {
            (steps.saturating_sub(DETOUR)..=steps).map(move |steps| Case::new(maze, steps))
        });

    let mut edits: Vec<Case> =
        resized.chain(rearranged).filter(|edit| is_smaller(edit, &case)).collect();
    edits.sort_by_cached_key(|&edit| size(&[edit]));
    edits.dedup();
    edits
}
