//! The solvers, and the correct answers.
//!
//! `exhaustive` and `frontier` are the two oracles, and [`Oracles`] checks one against the other.
//! `pruned` and `fast` are quicker searches, and `faults` holds solvers that are wrong on purpose.

mod budget;
pub mod exhaustive;
pub mod fast;
mod faults;
pub mod frontier;
pub mod pruned;

pub use budget::{Budget, OverBudget, Search};
pub use faults::{Fault, StaleState};

use crate::maze::{Lengths, Maze};

/// The two oracles: exhaustive search within a budget, and a sweep that always finishes.
#[derive(Clone, Copy)]
pub struct Oracles {
    budget: Budget,
    sweep: fn(&Maze) -> Lengths,
}

/// A maze's feasible T, and which oracles confirm it.
#[derive(Clone, Copy, Debug)]
pub struct OracleAnswer {
    pub lengths: Lengths,
    /// Exhaustive search finished, and the sweep agrees. Otherwise only the sweep says so.
    pub by_exhaustive: bool,
}

/// The oracles disagree. With no answer to trust, nothing can be said about any subject.
#[derive(Debug, thiserror::Error)]
#[error(
    "tempter's two oracles disagree, so it cannot judge anything. This is a bug in tempter. \
     Exhaustive search gives T = {walked:?} and frontier gives T = {swept:?} for this maze:\n{maze}"
)]
pub struct Dispute {
    maze: Maze,
    walked: Lengths,
    swept: Lengths,
}

impl Oracles {
    /// Use this for mazes that come by the thousand.
    pub const QUICK: Self = Self::within(Budget(4_000));
    /// Use this for a stored maze.
    pub const PATIENT: Self = Self::within(Budget(200_000));
    /// With this budget, exhaustive search finishes any 6x6.
    pub const THOROUGH: Self = Self::within(Budget(25_000_000));
    /// This has a sweep that loses the longest path, to prove that a dispute is noticed.
    #[cfg(test)]
    pub const CANARY: Self = Self {
        sweep: |maze| {
            let shorter = frontier::lengths(maze).iter().rev().skip(1);
            Lengths::from_bits(shorter.map(|steps| 1 << steps).sum())
        },
        ..Self::QUICK
    };

    const fn within(budget: Budget) -> Self {
        Self { budget, sweep: frontier::lengths }
    }

    /// Skips exhaustive search if the maze's estimated number of `walks` is far over the budget.
    pub fn sparing(self, walks: u64) -> Self {
        const HOPELESS_FACTOR: u64 = 3;
        if walks / HOPELESS_FACTOR > self.budget.0 {
            Self { budget: Budget(0), ..self }
        } else {
            self
        }
    }

    pub fn answer(self, maze: &Maze) -> Result<OracleAnswer, Dispute> {
        let swept = (self.sweep)(maze);
        match exhaustive::lengths(maze, &mut { self.budget }) {
            Ok(walked) if walked != swept => Err(Dispute { maze: *maze, walked, swept }),
            walked => Ok(OracleAnswer { lengths: swept, by_exhaustive: walked.is_ok() }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Case, Cell, check_path};

    /// The counts for the squares are OEIS A007764.
    #[test]
    fn corner_to_corner_counts_match_the_published_ones() {
        let squares = [
            (2, 2, 2),
            (3, 3, 12),
            (4, 4, 184),
            (5, 5, 8_512),
            (6, 6, 1_262_816),
            (7, 7, 575_780_564),
        ];
        for (rows, cols, paths) in squares.into_iter().chain([
            (3, 4, 38),
            (4, 7, 29_739),
            (5, 7, 752_061),
            (7, 5, 752_061),
        ]) {
            let maze =
                Maze::new(rows, cols, Cell::at(0, 0), Cell::at(rows - 1, cols - 1), 0).unwrap();
            assert_eq!(frontier::counts(&maze).iter().sum::<u64>(), paths, "{rows}x{cols}");
        }
    }

    #[test]
    fn the_oracles_count_the_same_paths_of_each_length() {
        for maze in Maze::every(3, 3).chain(Maze::every_open(4, 5)).chain(Maze::every(1, 4)) {
            let mut counts = [0; 49];
            exhaustive::each_path(&maze, &mut { Budget::UNLIMITED }, |path| {
                counts[path.len() - 1] += 1
            })
            .unwrap();
            assert_eq!(frontier::counts(&maze), counts, "{maze:?}");
        }
    }

    #[test]
    fn the_documented_names_stay() {
        let faults: Vec<&str> =
            Fault::COMMON.into_iter().chain(Fault::RARE).map(Fault::name).collect();
        assert_eq!(
            faults.join(" "),
            "fault:shortest-only fault:at-most fault:start-unmarked fault:swapped-sides \
             fault:reversed-distance fault:count-off-by-one fault:interval fault:stale-flag \
             fault:stale-rows fault:short-flood fault:short-stack fault:narrow-set"
        );
        let stages = fast::Stage::ALL.map(fast::Stage::name);
        assert_eq!(stages, ["fast:detour", "fast:walk", "fast:sweep", "fast:branch"]);
    }

    #[test]
    fn a_budget_counts_nodes_exactly() {
        // The search visits S, D, and the three cells of the long way round.
        let maze = "SD ..".parse().unwrap();
        assert!(exhaustive::lengths(&maze, &mut Budget(5)).is_ok());
        assert_eq!(exhaustive::lengths(&maze, &mut Budget(4)), Err(OverBudget));
        assert_eq!(Budget(1 << 20).spend(), Ok(()));
        let mut budget = Budget(10);
        assert_eq!(budget.lend(4, |loan| (loan.spend(), *loan)), (Ok(()), Budget(3)));
        assert_eq!(budget.lend(50, |loan| *loan), Budget(9));
        assert_eq!(budget, Budget(9));
    }

    #[test]
    fn each_of_the_three_rules_saves_work() {
        let nodes = |steps| {
            let mut budget = Budget(1000);
            let case = Case::new("S.. ... ..D".parse().unwrap(), steps);
            assert_eq!(pruned::search(&case, pruned::USUAL_ORDER, &mut budget), Ok(None));
            1000 - budget.0
        };
        assert_eq!([nodes(10), nodes(5), nodes(2)], [0, 0, 1]);
    }

    #[test]
    fn nodes_are_summed_over_all_24_orders() {
        // Half the orders go right first and need two nodes. The rest try the cell below first.
        let case = Case::new("SD ..".parse().unwrap(), 1);
        assert_eq!(pruned::nodes_in_all_orders(&case, Budget(9)), 12 * 2 + 12 * 3);
        assert_eq!(pruned::nodes_in_all_orders(&case, Budget(2)), 24 * 2);
    }

    #[test]
    fn the_sweep_finds_a_valid_path_just_where_there_is_one() {
        for maze in Maze::every(3, 3) {
            let lengths = exhaustive::lengths(&maze, &mut { Budget::UNLIMITED }).unwrap();
            for case in (0..10).map(|steps| Case::new(maze, steps)) {
                let checked = frontier::path(&case).map(|path| check_path(&case, &path));
                assert_eq!(checked, lengths.contains(case.steps).then_some(Ok(())), "{case:?}");
            }
        }
        let full = Case::new(Maze::new(7, 7, Cell::at(0, 0), Cell::at(6, 6), 0).unwrap(), 48);
        assert_eq!(check_path(&full, &frontier::path(&full).unwrap()), Ok(()));
    }
}
