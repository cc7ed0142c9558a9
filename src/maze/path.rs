//! Checks a claimed path against the problem's rules, without searching.

use super::{Case, Cell, Tile};

/// Says which rule `path`, the cells from S to D, breaks.
pub(crate) fn check_path(case: &Case, path: &[Cell]) -> Result<(), &'static str> {
    let maze = &case.maze;
    if path.first() != Some(&maze.start_cell()) || path.last() != Some(&maze.door_cell()) {
        return Err("does not lead from S to D");
    }
    if path.len() - 1 != case.steps as usize {
        return Err("does not have T steps");
    }
    if path.windows(2).any(|step| step[0].distance(step[1]) != 1) {
        return Err("jumps");
    }
    if path.iter().any(|cell| maze.tile(cell.row(), cell.col()) == Tile::Wall) {
        return Err("enters a wall");
    }
    let entered = path.iter().fold(0_u64, |set, cell| set | cell.bit());
    if entered.count_ones() as usize != path.len() {
        return Err("enters a cell twice");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_is_enforced() {
        let check = |steps, path: &[(usize, usize)]| {
            let path: Vec<Cell> = path.iter().map(|&(row, col)| Cell::at(row, col)).collect();
            check_path(&Case::new("S.D .X. ...".parse().unwrap(), steps), &path)
        };
        assert_eq!(check(2, &[(0, 0), (0, 1), (0, 2)]), Ok(()));
        assert_eq!(check(0, &[]), Err("does not lead from S to D"));
        assert_eq!(check(1, &[(0, 0), (0, 1)]), Err("does not lead from S to D"));
        assert_eq!(check(1, &[(0, 1), (0, 2)]), Err("does not lead from S to D"));
        assert_eq!(check(4, &[(0, 0), (0, 1), (0, 2)]), Err("does not have T steps"));
        assert_eq!(check(1, &[(0, 0), (0, 2)]), Err("jumps"));
        assert_eq!(check(4, &[(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]), Err("enters a wall"));
        assert_eq!(check(4, &[(0, 0), (1, 0), (0, 0), (0, 1), (0, 2)]), Err("enters a cell twice"));
    }
}
