//! What `grade` looks for in data. Cutting data down keeps these, and extending it adds them.

use std::collections::BTreeSet;

use tempter::internal::generate::price;
use tempter::internal::maze::{Case, Reason};
use tempter::internal::solve::{Fault, frontier};
use tempter::internal::subject::BuiltIn;

use crate::commands::grade::coverage::Location;

/// A caught fault counts for more than all the coverage that one case can add.
const CATCH_WEIGHT: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    Fault(Fault),
    /// Fails the `--against` program with this index.
    Program(usize),
    /// Stalls a search with no parity check.
    Parity,
    /// Stalls a search that has only that check.
    Hard,
    Size(usize, usize),
    /// T and answer.
    Steps(u32, bool),
    Reason(Reason),
    Start(Location),
    Door(Location),
}

pub type Goals = BTreeSet<Goal>;

impl Goal {
    /// Returns the coverage of some cases, and the faults that they catch in this order.
    pub fn of_cases(cases: &[Case]) -> Goals {
        let (mut goals, mut answers) = (Goals::new(), Vec::new());
        for case in cases {
            let (maze, lengths) = (&case.maze, frontier::lengths(&case.maze));
            answers.push(lengths.contains(case.steps));
            goals.extend([
                Self::Size(maze.rows(), maze.cols()),
                Self::Steps(case.steps, lengths.contains(case.steps)),
                Self::Start(Location::of(maze, maze.start())),
                Self::Door(Location::of(maze, maze.door())),
            ]);
            goals.extend(Reason::of(case, lengths).map(Self::Reason));
        }
        for fault in Fault::COMMON.into_iter().chain(Fault::RARE) {
            let mut solver = BuiltIn::Fault(fault).start(BuiltIn::QUICK);
            let is_wrong =
                |(case, &yes): (&Case, &bool)| solver.solve(case).checked(case).is_wrong_for(yes);
            if cases.iter().zip(&answers).any(is_wrong) {
                goals.insert(Self::Fault(fault));
            }
        }
        goals
    }

    /// Returns the goals of the cases, and the searches that they stall as one file.
    pub fn of_file(cases: &[Case]) -> Goals {
        let mut goals = Self::of_cases(cases);
        goals.extend(price::needs_parity_check(cases).then_some(Self::Parity));
        goals.extend((!price::is_fair(cases)).then_some(Self::Hard));
        goals
    }

    pub fn weight(self) -> usize {
        match self {
            Self::Fault(fault) if Fault::COMMON.contains(&fault) => CATCH_WEIGHT,
            _ => 1,
        }
    }
}

/// Returns the sorted indices of a few of `sets` that together hold every goal that any of them holds.
///
/// Finding the fewest is NP-hard. This takes the rarest goal that is left, and the set with it
/// that adds the most. Then it drops each set that the others have made needless.
pub fn cover(sets: &[Goals]) -> Vec<usize> {
    let holders = |goal: Goal| (0..sets.len()).filter(move |&index| sets[index].contains(&goal));
    let mut left: Goals = sets.iter().flatten().copied().collect();
    let mut chosen: Vec<usize> = Vec::new();
    while let Some(&rarest) = left.iter().min_by_key(|&&goal| holders(goal).count()) {
        // Reversed, so that the first wins a tie.
        let best = holders(rarest).rev().max_by_key(|&at| sets[at].intersection(&left).count());
        let best = best.expect("every goal comes from some set");
        left.retain(|goal| !sets[best].contains(goal));
        chosen.push(best);
    }
    for index in chosen.clone() {
        let is_elsewhere =
            |goal: &Goal| chosen.iter().any(|&other| other != index && sets[other].contains(goal));
        if sets[index].iter().all(is_elsewhere) {
            chosen.retain(|&other| other != index);
        }
    }
    chosen.sort_unstable();
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_set_is_not_taken_when_two_others_do() {
        let sets: [&[usize]; 4] = [&[1, 2, 4, 5], &[1, 2, 3], &[4, 5, 6], &[6]];
        let sets = sets.map(|set| set.iter().copied().map(Goal::Program).collect());
        assert_eq!(cover(&sets), [1, 2]);
    }
}
