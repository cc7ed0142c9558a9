//! Cases with one purpose each, for testing programs and for judge data.

use std::ops::RangeInclusive;

use super::draws::Draws;
use super::layout::Skeleton;
use crate::maze::{Case, JUDGE_SIDE, MAX_STEPS, Maze, bits};
use crate::solve::frontier;

/// This many cases take several seconds without the parity check.
const PARITY_CASES: usize = 40;

/// Draws open mazes with a long T of the wrong parity. The parity check answers each at once, while
/// a search takes 0.2 s.
pub fn parity_file(max_side: usize, draws: &mut Draws) -> Vec<Case> {
    let side = max_side.min(JUDGE_SIDE);
    let longest = (side * side - 1) as u32;
    let cases = Maze::every_open(side, side)
        .flat_map(|maze| [longest - 1, longest].map(|steps| Case::new(maze, steps)));
    let mut cases: Vec<Case> = cases.filter(|case| !case.has_matching_parity()).collect();
    draws.shuffle(&mut cases);
    cases.truncate(PARITY_CASES);
    cases
}

/// Draws a YES whose path takes every open cell of a square maze. It can fail where the path nearly
/// fills the grid.
pub fn bare_path(side: usize, steps: u32, draws: &mut Draws) -> Option<Case> {
    let path = Skeleton::path(bits::rectangle(side, side), steps, draws)?;
    Some(Case::new(Maze::new(side, side, path.start, path.door, !path.open)?, steps))
}

/// Returns tiny cases for the start of a file, where nothing has been initialised yet. Those whose
/// T is too large come first.
pub fn openers() -> Vec<Case> {
    let mazes = ["SD ..", "S. .D", "S.. ..D", "S. X. D.", "SX XD", "S.. .X. ..D"];
    let mazes = mazes.map(|text| text.parse::<Maze>().expect("these are mazes"));
    let kinds: [fn(&Maze) -> u32; _] = [
        // The largest T of the correct parity.
        |maze| if maze.distance() % 2 == MAX_STEPS % 2 { MAX_STEPS } else { MAX_STEPS - 1 },
        // More steps than cells.
        |maze| maze.area() as u32 + 1,
        // Straight to D, and with one detour.
        |maze| maze.distance(),
        |maze| maze.distance() + 2,
    ];
    kinds.iter().flat_map(|steps| mazes.map(|maze| Case::new(maze, steps(&maze)))).collect()
}

/// A side shorter than this leaves no room for rings.
pub const MIN_RINGED_SIDE: usize = 4;
const MAX_LONE_PATHS: u64 = 2;
const RINGED_WALL_PERCENT: RangeInclusive<u32> = 12..=30;

/// Draws rings of corridors round scattered walls, so that many routes meet in one cell. Returns
/// `None` if the number of loops falls outside `loops`.
pub fn ringed_maze(
    sides: RangeInclusive<usize>,
    loops: RangeInclusive<u32>,
    draws: &mut Draws,
) -> Option<Maze> {
    let mut side = || draws.within(*sides.start() as u32..=*sides.end() as u32) as usize;
    let (rows, cols) = (side(), side());
    let grid = bits::rectangle(rows, cols);
    let walls = draws.scatter(grid, RINGED_WALL_PERCENT);
    let maze =
        Maze::new(rows, cols, draws.cell(grid & !walls)?, draws.cell(grid & !walls)?, walls)?;
    loops.contains(&maze.loops()).then_some(maze)
}

/// Returns the cases of `maze` that have just one or two paths, in order of T. The shortest is left
/// out, as any search finds it.
///
/// They catch a bug that loses a path only now and then, such as a memo with a loose key.
pub fn lone_path_cases(maze: Maze) -> impl Iterator<Item = Case> {
    let counts = frontier::counts(&maze);
    let paths = move |case: &Case| counts.get(case.steps as usize).copied().unwrap_or(0);
    let yeses = maze.every_case().filter(move |case| paths(case) > 0);
    yeses.skip(1).filter(move |case| paths(case) <= MAX_LONE_PATHS)
}
