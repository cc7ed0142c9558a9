//! Finds the slowest inputs of `pruned` by hill climbing on its node count.

use std::cmp::Reverse;
use std::collections::HashSet;

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use tempter::internal::generate::climb::Climbs;
use tempter::internal::maze::{Case, Maze};
use tempter::internal::solve::{Budget, frontier, pruned};

use super::selector::Selector;

/// The NO cases together cost this much, which is some ten seconds of C++.
const TOTAL_NODES: u64 = 1_600_000_000;
/// Counting stops here. Only a 7x7 gets that far.
const NO_NODES: Budget = Budget(20_000_000);
const YES_NODES_PER_ORDER: Budget = Budget(500_000);

// These limit the climbing. The NO cases cost the time, so they get more than the YES cases.
const NO_CLIMB_NODES: u64 = 1_000_000_000;
const YES_CLIMB_NODES: u64 = 300_000_000;
const MOST_ROUNDS: u32 = 200;
const MAZES_PER_ROUND: usize = 8;
const YES_CASES: usize = 6;

/// Scored cases, with the most nodes first.
type Ranking = Vec<(Case, u64)>;

impl Selector {
    /// Finds the slowest inputs of `pruned` by hill climbing on its node count.
    ///
    /// A search that fails visits the same nodes in every direction order and in every mirror
    /// image, so the NO cases stall them all. The YES cases, slow over all orders, are there so
    /// that giving up and printing NO does not pass.
    pub(super) fn hard(&mut self) -> Vec<Case> {
        let nos = self.climb("hard no", NO_CLIMB_NODES, hardest_no);
        let yeses = self.climb("hard yes", YES_CLIMB_NODES, longest_yes);
        let (mut cases, mut nodes) = (Vec::new(), 0);
        for (case, each) in nos {
            if nodes < TOTAL_NODES {
                let images = self.claim(images(case));
                nodes += each * images.len() as u64;
                cases.extend(images);
            }
        }
        cases.extend(
            self.claim(yeses.into_iter().take(YES_CASES).flat_map(|(case, _)| images(case))),
        );
        self.draws("hard", 0).shuffle(&mut cases);
        cases
    }

    /// Returns every case that was scored on the way. `score` chooses the T of a maze.
    fn climb(
        &self,
        part: &str,
        most_nodes: u64,
        score: fn(Maze) -> Option<(Case, u64)>,
    ) -> Ranking {
        let mut climbs: Climbs<()> = Climbs::new(self.max_side, self.draws(part, 0));
        let (mut ranking, mut seen): (Ranking, HashSet<Maze>) = Default::default();
        for _ in 0..MOST_ROUNDS {
            let mut proposals = climbs.propose(MAZES_PER_ROUND);
            // The data holds every mirror image, so only one of them is worth scoring.
            proposals.retain(|proposal| {
                let is_new = !seen.contains(&proposal.maze);
                seen.extend(proposal.maze.symmetries());
                is_new
            });
            let scores: Vec<Option<(Case, u64)>> =
                proposals.par_iter().map(|proposal| score(proposal.maze)).collect();
            for (proposal, scored) in proposals.into_iter().zip(scores) {
                climbs.record(proposal, scored.map_or(0, |(_, nodes)| nodes) as f64, ());
                ranking.extend(scored);
            }
            if ranking.iter().map(|(_, nodes)| nodes).sum::<u64>() >= most_nodes {
                break;
            }
        }
        ranking.sort_by_key(|&(_, nodes)| Reverse(nodes));
        ranking
    }
}

fn images(case: Case) -> [Case; 8] {
    case.maze.symmetries().map(|maze| Case::new(maze, case.steps))
}

fn hardest_no(maze: Maze) -> Option<(Case, u64)> {
    let lengths = frontier::lengths(&maze);
    let plausible =
        maze.every_case().filter(|case| case.has_right_parity() && case.steps < maze.open_count());
    let case = plausible.filter(|case| !lengths.contains(case.steps)).last()?;
    Some((case, pruned::nodes(&case, pruned::USUAL_ORDER, NO_NODES)))
}

fn longest_yes(maze: Maze) -> Option<(Case, u64)> {
    let case = Case::new(maze, frontier::lengths(&maze).longest()?);
    Some((case, pruned::nodes_in_all_orders(&case, YES_NODES_PER_ORDER)))
}
