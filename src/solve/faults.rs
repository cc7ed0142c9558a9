//! Solvers that are wrong on purpose. They prove that the checks can fail, and they score data.
//!
//! Each gives the answers that a program with that bug gives. Most get there through `fast`, so
//! that they can also answer large mazes.

use super::{Budget, OverBudget, fast};
use crate::maze::{Case, Cell, Maze, Tile, bits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(prefix = "fault:", serialize_all = "kebab-case")]
pub enum Fault {
    ShortestOnly,
    AtMost,
    StartUnmarked,
    SwappedSides,
    ReversedDistance,
    CountOffByOne,
    Interval,
    StaleFlag,
    StaleRows,
    ShortFlood,
    ShortStack,
    NarrowSet,
}

/// `ShortFlood` floods for this many rounds, and `ShortStack` has room for this many steps.
const FLOOD_ROUNDS: u32 = 12;
const STACK_STEPS: u32 = 24;

/// What a careless program keeps from one case to the next.
#[derive(Default)]
pub struct StaleState {
    found: bool,
    rows: usize,
    cols: usize,
    open: u64,
}

impl Fault {
    /// These are students' usual bugs, which all show within ten cells. Judge data must catch them.
    pub const COMMON: [Self; 9] = [
        Self::ShortestOnly,
        Self::AtMost,
        Self::StartUnmarked,
        Self::SwappedSides,
        Self::ReversedDistance,
        Self::CountOffByOne,
        Self::Interval,
        Self::StaleFlag,
        Self::StaleRows,
    ];
    /// These have limits that are too low, which shows only on large mazes.
    pub const RARE: [Self; 3] = [Self::ShortFlood, Self::ShortStack, Self::NarrowSet];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn answer(
        self,
        case: &Case,
        stale: &mut StaleState,
        budget: &mut Budget,
    ) -> Result<bool, OverBudget> {
        let Case { maze, steps } = *case;
        let open_cells = maze.open_count();
        let mut has_path = |maze: Maze, steps: u32| -> Result<bool, OverBudget> {
            Ok(fast::search(&Case::new(maze, steps), budget)?.is_some())
        };
        Ok(match self {
            Self::ShortestOnly => shortest(&maze) == Some(steps),
            Self::AtMost => shortest(&maze).is_some_and(|shortest| shortest <= steps),
            Self::StartUnmarked => {
                has_path(maze, steps)?
                    || case.has_matching_parity()
                        && steps <= open_cells
                        && walks_to_door(&maze, maze.start_cell(), maze.open(), steps, budget)?
            }
            Self::SwappedSides => {
                let tiles: Vec<Tile> = maze.tiles().collect();
                let misread = Maze::from_tiles(maze.cols(), maze.rows(), &tiles);
                has_path(misread.expect("the tiles and their number are the same"), steps)?
            }
            // The reversed test prunes every branch that has steps to spare.
            Self::ReversedDistance => steps == maze.distance() && has_path(maze, steps)?,
            Self::CountOffByOne => steps < open_cells - 1 && has_path(maze, steps)?,
            Self::Interval => {
                case.has_matching_parity()
                    && shortest(&maze).is_some_and(|shortest| shortest <= steps)
                    && (steps..open_cells)
                        .step_by(2)
                        .try_fold(false, |found, longer| Ok(found || has_path(maze, longer)?))?
            }
            // The checks before the search print NO without looking at the flag.
            Self::StaleFlag if steps >= open_cells || !case.has_matching_parity() => false,
            Self::StaleFlag => {
                stale.found = stale.found || has_path(maze, steps)?;
                stale.found
            }
            Self::StaleRows => has_path(stale.overwrite_with(&maze), steps)?,
            Self::ShortFlood => has_path(maze.with_walls(!flooded_too_briefly(&maze)), steps)?,
            Self::ShortStack => steps <= STACK_STEPS && has_path(maze, steps)?,
            Self::NarrowSet => {
                let lost = bits::cells(maze.grid()).skip(u32::BITS as usize).map(Cell::bit);
                has_path(maze.with_walls(maze.walls() | lost.sum::<u64>()), steps)?
            }
        })
    }
}

impl StaleState {
    /// Reads `maze` into a buffer whose lower rows still hold earlier mazes.
    fn overwrite_with(&mut self, maze: &Maze) -> Maze {
        self.rows = self.rows.max(maze.rows());
        self.cols = self.cols.max(maze.cols());
        self.open = self.open & !bits::rectangle(maze.rows(), self.cols) | maze.open();
        Maze::new(self.rows, self.cols, maze.start_cell(), maze.door_cell(), !self.open)
            .expect("the buffer is at least as large as the maze")
    }
}

fn flooded_too_briefly(maze: &Maze) -> u64 {
    let spread = |reached: u64, _| reached | bits::neighbours(reached) & maze.floor();
    (0..FLOOD_ROUNDS).fold(maze.start_cell().bit(), spread)
}

fn shortest(maze: &Maze) -> Option<u32> {
    let mut reached = maze.start_cell().bit();
    for steps in 1..maze.open_count() {
        reached |= bits::neighbours(reached) & maze.open();
        if reached & maze.door_cell().bit() != 0 {
            return Some(steps);
        }
    }
    None
}

/// Searches like a program that marks a cell only when it steps into it, and so never marks S.
fn walks_to_door(
    maze: &Maze,
    cell: Cell,
    free: u64,
    steps: u32,
    budget: &mut Budget,
) -> Result<bool, OverBudget> {
    budget.spend()?;
    if cell == maze.door_cell() || steps < cell.distance(maze.door_cell()) {
        return Ok(cell == maze.door_cell() && steps == 0);
    }
    bits::cells(bits::neighbours(cell.bit()) & free).try_fold(false, |found, next| {
        Ok(found || walks_to_door(maze, next, free & !next.bit(), steps - 1, budget)?)
    })
}
