//! Gives the solver the cases of tempter's library.

mod solver;

use tempter::Case;

pub fn solve(case: &Case) -> bool {
    let (maze, text) = (&case.maze, case.maze.to_string());
    let grid: Vec<&str> = text.lines().collect();
    solver::tempter_solve(maze.rows(), maze.cols(), case.steps, &grid)
}
