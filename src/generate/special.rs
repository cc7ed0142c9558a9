//! Cases with one purpose each, for testing programs and for judge data.

use super::Draws;
use super::skeleton::Skeleton;
use crate::maze::{Case, JUDGE_SIDE, MAX_STEPS, Maze, bits};

/// Enough to take several seconds without the parity check.
const PARITY_CASES: usize = 40;

/// Open mazes with a long T of the wrong parity. One check refuses each; a search takes 0.2 s.
pub fn parity_file(max_side: usize, draws: &mut Draws) -> Vec<Case> {
    let side = max_side.min(JUDGE_SIDE);
    let longest = (side * side - 1) as u32;
    let cases = Maze::every_open(side, side)
        .flat_map(|maze| [longest - 1, longest].map(|steps| Case::new(maze, steps)));
    let mut cases: Vec<Case> = cases.filter(|case| !case.has_right_parity()).collect();
    draws.shuffle(&mut cases);
    cases.truncate(PARITY_CASES);
    cases
}

/// A YES whose path takes every open cell of a square maze. It can fail where the path nearly
/// fills the grid.
pub fn bare_path(side: usize, steps: u32, draws: &mut Draws) -> Option<Case> {
    let path = Skeleton::path(bits::rectangle(side, side), steps, draws)?;
    Some(Case::new(Maze::new(side, side, path.start, path.door, !path.open)?, steps))
}

/// Tiny cases for the start of a file, where nothing has been initialised yet. Those whose T is
/// too large come first.
pub fn openers() -> Vec<Case> {
    let mazes = ["SD ..", "S. .D", "S.. ..D", "S. X. D.", "SX XD", "S.. .X. ..D"];
    let mazes = mazes.map(|text| text.parse::<Maze>().expect("these are mazes"));
    let kinds: [fn(&Maze) -> u32; _] = [
        // The largest T of the right parity.
        |maze| if maze.distance() % 2 == MAX_STEPS % 2 { MAX_STEPS } else { MAX_STEPS - 1 },
        // More steps than cells.
        |maze| maze.area() as u32 + 1,
        // Straight to D, and with one detour.
        |maze| maze.distance(),
        |maze| maze.distance() + 2,
    ];
    kinds.iter().flat_map(|steps| mazes.map(|maze| Case::new(maze, steps(&maze)))).collect()
}
