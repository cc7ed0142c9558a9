//! What "smaller" means.

use crate::maze::{Case, Maze};

/// Ordered field by field. Cases and cells come first because they are what a person has to read,
/// then T because it is what they have to trace. Text order makes the smallest one unique.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    cases: usize,
    cells: usize,
    steps: u64,
    walls: u32,
    in_order: Vec<CaseSize>,
}

impl Size {
    pub fn cells(&self) -> usize {
        self.cells
    }
}

pub fn size(cases: &[Case]) -> Size {
    Size {
        cases: cases.len(),
        cells: cases.iter().map(|case| case.maze.area()).sum(),
        steps: cases.iter().map(|case| u64::from(case.steps)).sum(),
        walls: cases.iter().map(|case| case.maze.walls().count_ones()).sum(),
        in_order: cases.iter().map(case_size).collect(),
    }
}

/// The cells, T, and then what [`maze_size`] gives.
type CaseSize = (usize, u32, MazeSize);
/// The walls, the rows, and the cells as digits in the order of their symbols.
type MazeSize = (u32, usize, u128);

/// Orders single cases as [`size`] does.
pub fn case_size(case: &Case) -> CaseSize {
    (case.maze.area(), case.steps, maze_size(&case.maze))
}

/// Orders the mazes that have the same number of cells.
pub fn maze_size(maze: &Maze) -> MazeSize {
    const SYMBOLS: &str = ".DSX";
    let digits = maze.tiles().filter_map(|tile| SYMBOLS.find(tile.symbol()));
    let text = digits.fold(0, |text, digit| text * SYMBOLS.len() as u128 + digit as u128);
    (maze.walls().count_ones(), maze.rows(), text)
}

pub fn is_smaller(one: &Case, other: &Case) -> bool {
    let rough = |case: &Case| (case.maze.area(), case.steps);
    rough(one).cmp(&rough(other)).then_with(|| case_size(one).cmp(&case_size(other))).is_lt()
}
