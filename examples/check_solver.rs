//! Checks a solver of your own: `cargo run --example check_solver`.

use tempter::{Case, Check, Counterexample, Maze, Tile};

fn solve(case: &Case) -> bool {
    walk(&case.maze, &mut vec![case.maze.start()], case.steps)
}

fn walk(maze: &Maze, path: &mut Vec<(usize, usize)>, steps_left: u32) -> bool {
    let ((row, col), door) = (path[path.len() - 1], maze.door());
    let distance = (row.abs_diff(door.0) + col.abs_diff(door.1)) as u32;
    // Try `steps_left <= distance` here to see a counterexample.
    if steps_left < distance || steps_left % 2 != distance % 2 {
        return false;
    }
    if distance == 0 {
        return steps_left == 0;
    }
    // Everything outside the grid is wall, so wrapping needs no check.
    let around =
        [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
    around.into_iter().any(|next| {
        if maze.tile(next.0, next.1) == Tile::Wall || path.contains(&next) {
            return false;
        }
        path.push(next);
        let found = walk(maze, path, steps_left - 1);
        path.pop();
        found
    })
}

fn main() -> Result<(), Counterexample> {
    Check::new().seed(1).run(solve)?;
    println!("no counterexample in 1,000 mazes");
    Ok(())
}

#[test]
fn the_example_passes() {
    main().unwrap();
}
