//! Checks a claimed path against the problem's rules, without searching.

use super::bits::neighbours;
use super::{Case, Cell};

/// The rule that a path breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PathFlaw {
    #[error("does not lead from S to D")]
    Ends,
    #[error("does not have T steps")]
    Length,
    #[error("jumps")]
    Jump,
    #[error("enters a wall")]
    Wall,
    #[error("enters a cell twice")]
    Revisit,
}

/// Says which rule `path`, the cells from S to D, breaks.
pub fn check_path(case: &Case, path: &[Cell]) -> Result<(), PathFlaw> {
    let maze = &case.maze;
    if path.first() != Some(&maze.start_cell()) || path.last() != Some(&maze.door_cell()) {
        return Err(PathFlaw::Ends);
    }
    if path.len() - 1 != case.steps as usize {
        return Err(PathFlaw::Length);
    }
    let is_step = |pair: &[Cell]| neighbours(pair[0].bit()) & pair[1].bit() != 0;
    if !path.windows(2).all(is_step) {
        return Err(PathFlaw::Jump);
    }
    let entered = path.iter().fold(0_u64, |set, cell| set | cell.bit());
    if entered & !maze.open() != 0 {
        return Err(PathFlaw::Wall);
    }
    if entered.count_ones() as usize != path.len() {
        return Err(PathFlaw::Revisit);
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
        assert_eq!(check(0, &[]), Err(PathFlaw::Ends));
        assert_eq!(check(1, &[(0, 0), (0, 1)]), Err(PathFlaw::Ends));
        assert_eq!(check(1, &[(0, 1), (0, 2)]), Err(PathFlaw::Ends));
        assert_eq!(check(4, &[(0, 0), (0, 1), (0, 2)]), Err(PathFlaw::Length));
        assert_eq!(check(1, &[(0, 0), (0, 2)]), Err(PathFlaw::Jump));
        assert_eq!(check(4, &[(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]), Err(PathFlaw::Wall));
        assert_eq!(check(4, &[(0, 0), (1, 0), (0, 0), (0, 1), (0, 2)]), Err(PathFlaw::Revisit));
    }
}
