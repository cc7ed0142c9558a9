//! Defines "smaller", and lists the cases that might replace a failing one, smallest first.

use rustc_hash::FxHashMap;

use crate::generate::Units;
use crate::maze::{self, Case, Lengths, MAX_STEPS, Maze, bits};
use crate::solve::frontier;
use crate::support::parallel;

/// Sizes are compared field by field. Cases and cells come first because a person has to read them,
/// and then T because they have to trace it. Text order makes the smallest file unique.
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

/// Holds the number of cells, T, and then what [`maze_size`] gives.
type CaseSize = (usize, u32, MazeSize);
/// Holds the number of walls, the number of rows, and the cells as digits of one number.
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

/// Most failures have a form with no more cells than this.
pub const TINY_CELLS: usize = 9;
/// A path between two given cells can only grow or shrink by a multiple of this.
pub const DETOUR: u32 = 2;
/// One list holds all the mazes of any tiny size.
const MAZES_PER_LIST: usize = 10_000;

/// Pairs a case with its correct answer.
pub type Answered = (Case, bool);

/// The cases of a size are tried in two rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likelihood {
    /// Nearly all failures are among these, which are a tenth of all cases.
    Likely,
    /// Only a proof needs the other cases.
    Unlikely,
}

impl Likelihood {
    pub const BOTH: [Self; 2] = [Self::Likely, Self::Unlikely];

    fn of(case: &Case) -> Self {
        let is_likely = if case.maze.area() <= TINY_CELLS {
            case.steps as usize <= case.maze.area()
        } else {
            case.has_matching_parity() && case.steps <= case.maze.open_count()
        };
        if is_likely { Self::Likely } else { Self::Unlikely }
    }
}

/// Returns the numbers of cells that a maze can have, ascending.
pub fn areas(max_side: usize) -> Vec<usize> {
    let mut areas: Vec<usize> = maze::sizes(max_side).map(|(rows, cols)| rows * cols).collect();
    areas.sort_unstable();
    areas.dedup();
    areas
}

/// Holds mazes with the same number of cells, smallest first, and the feasible T of each.
pub struct MazeList(Vec<(Maze, Lengths)>);

impl MazeList {
    /// Returns lists that hold every maze of `area` cells once, unless there is an interrupt.
    pub fn all(area: usize, max_side: usize) -> impl Iterator<Item = Self> {
        let sizes = maze::sizes(max_side).filter(move |(rows, cols)| rows * cols == area);
        let mazes = sizes.flat_map(|(rows, cols)| {
            let units = Units::small(rows, cols);
            let listed = (0..units.count()).map_while(move |unit| units.mazes(unit).ok());
            listed.flat_map(|(mazes, lengths)| mazes.into_iter().zip(lengths))
        });
        parallel::groups(mazes, MAZES_PER_LIST).map(|mut mazes| {
            mazes.sort_by_cached_key(|(maze, _)| maze_size(maze));
            Self(mazes)
        })
    }

    /// Returns the cases that are smaller than `bound`, smallest first.
    pub fn cases_below(
        &self,
        bound: Case,
        likelihood: Likelihood,
    ) -> impl Iterator<Item = Answered> + Send {
        let with_steps = move |steps: u32| {
            let mazes = self.0.iter();
            mazes.map(move |&(maze, lengths)| (Case::new(maze, steps), lengths.contains(steps)))
        };
        (1..=MAX_STEPS)
            .flat_map(with_steps)
            .take_while(move |(case, _)| is_smaller(case, &bound))
            .filter(move |(case, _)| Likelihood::of(case) == likelihood)
    }
}

/// Returns the smallest case of all.
pub fn smallest() -> Case {
    Case::new(".. DS".parse().expect("this is a maze"), 1)
}

/// Returns the smaller cases that one edit makes of `case`.
pub fn edits(case: Case, max_side: usize) -> impl Iterator<Item = Answered> + Send {
    let Case { maze, steps } = case;
    let (start, door) = (maze.start_cell(), maze.door_cell());

    // Losing a row or a column changes the lengths unpredictably, so these get every T.
    let cropped = (0..maze.rows()).filter_map(|row| maze.without_row(row));
    let cropped = cropped.chain((0..maze.cols()).filter_map(|col| maze.without_col(col)));
    let resized = cropped
        .chain([maze])
        .flat_map(|maze| maze.every_case().take(steps.saturating_add(DETOUR) as usize));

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

    let is_wanted = |edit: &Case| is_smaller(edit, &case) && edit.is_within_limits(max_side);
    let mut edits: Vec<Case> = resized.chain(rearranged).filter(is_wanted).collect();
    edits.sort_by_cached_key(case_size);
    edits.dedup();
    let mut known: FxHashMap<Maze, Lengths> = FxHashMap::default();
    edits.into_iter().map(move |edit| {
        let lengths = known.entry(edit.maze).or_insert_with(|| frontier::lengths(&edit.maze));
        (edit, lengths.contains(edit.steps))
    })
}
