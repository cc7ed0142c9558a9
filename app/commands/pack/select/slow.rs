//! The cases on which a search is slow: the hardest ones, and a YES for every T.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::convert::Infallible;
use std::ops::ControlFlow;

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use tempter::internal::generate::climb::{Climbs, Proposal};
use tempter::internal::generate::{price, special};
use tempter::internal::maze::{Case, JUDGE_SIDE, Maze};
use tempter::internal::solve::{Budget, frontier, pruned};
use tempter::internal::support::parallel;

use super::selector::Selector;
use crate::commands::pack::Level;

/// The cheap paths get two thirds of a file. The NO for each T takes the rest.
const CHEAP_PATHS_PRICE: u64 = price::BULK_FILE * 2 / 3;
const CANDIDATES: usize = 20;
/// Drawing a path that nearly fills the grid often fails.
const MAX_TRIES: usize = 20 * CANDIDATES;
/// The easiest is taken from this many affordable candidates.
const FINALISTS: usize = 5;
/// An open 6x6 costs 22 to 32 million, depending on where S is. This takes the cheaper half.
const MAX_PRICE: u64 = 23_000_000;
const NODES_PER_ORDER: Budget = Budget(300_000);

#[derive(Default)]
pub(super) struct LongPaths {
    /// These can share a file.
    pub cheap: Vec<Case>,
    /// Each of these is fair alone.
    pub costly: Vec<Case>,
    /// Each of these is fair alone, and slow to solve.
    pub slow: Vec<Case>,
    /// These cover each T that no fair case was found for.
    pub unfair: Vec<Case>,
}

impl Selector {
    /// Draws a YES for every T. The longest ones need near-open mazes, so they are costly however they are
    /// chosen, and the choice goes to those that a plain search happens to solve soonest.
    pub(super) fn long_paths(&mut self) -> LongPaths {
        let (mut paths, longest) =
            (LongPaths::default(), (self.max_side * self.max_side - 1) as u32);
        if self.max_side >= JUDGE_SIDE {
            paths.slow = self.claim(slow_yeses());
        }
        let is_needed = |&steps: &u32| paths.slow.iter().all(|case| case.steps != steps);
        let needed: Vec<u32> = (1..=longest).filter(is_needed).collect();
        let mut price_left = CHEAP_PATHS_PRICE;
        let first_unfair = parallel::until_break(
            parallel::Threads::All,
            needed.into_iter(),
            |steps| (steps, self.easiest(steps)),
            |(steps, easiest)| {
                let Some((case, price)) = easiest else { return ControlFlow::Break(steps) };
                if price <= price::BULK_CASE.min(price_left) {
                    price_left -= price;
                    paths.cheap.push(case);
                } else {
                    paths.costly.push(case);
                }
                ControlFlow::Continue(())
            },
        );
        if let Some(first) = first_unfair.filter(|_| self.level == Level::Hard) {
            paths.unfair =
                (first..=longest).filter_map(|steps| self.paths_of(steps).next()).collect();
        }
        self.taken.extend(paths.cheap.iter().chain(&paths.costly).chain(&paths.unfair));
        paths
    }

    fn paths_of(&self, steps: u32) -> impl Iterator<Item = Case> {
        let mut draws = self.draws("long path", steps.into());
        let side = self.max_side;
        (0..MAX_TRIES)
            .filter_map(move |_| special::bare_path(side, steps, &mut draws))
            .filter(|case| !self.taken.contains(case))
    }

    fn easiest(&self, steps: u32) -> Option<(Case, u64)> {
        let affordable = self
            .paths_of(steps)
            .take(CANDIDATES)
            .filter_map(|case| Some((case, price::of(&case, MAX_PRICE)?)));
        let finalists: Vec<(Case, u64)> = affordable.take(FINALISTS).collect();
        let cheapest = finalists.iter().min_by_key(|(_, price)| *price);
        let nodes = |(case, _): &&(Case, u64)| pruned::nodes_in_all_orders(case, NODES_PER_ORDER);
        let in_bulk = cheapest.filter(|(_, price)| *price <= price::BULK_CASE);
        in_bulk.or_else(|| finalists.iter().min_by_key(nodes)).copied()
    }
}

/// Whichever of left and right a plain search tries first, it visits over three million cells on
/// one of these before it finds a path. Slower ones exist, but would time out Python.
fn slow_yeses() -> [Case; 2] {
    ["....D. ....S.", ".D.... .S...."].map(|last_rows| {
        let maze = format!("...... ...... ...... ...... {last_rows}").parse();
        Case::new(maze.expect("this is a maze"), (JUDGE_SIDE * JUDGE_SIDE - 1) as u32)
    })
}

/// The NO cases together cost this much, which is some ten seconds of C++.
const TOTAL_NODES: u64 = 1_600_000_000;
/// Counting stops here. Only a 7x7 gets that far.
const NO_NODES: Budget = Budget(20_000_000);
const YES_NODES_PER_ORDER: Budget = Budget(500_000);

// These limit the climbing. The NO cases cost the time, so they get more than the YES cases.
const NO_CLIMB_NODES: u64 = 1_000_000_000;
const YES_CLIMB_NODES: u64 = 300_000_000;
const MAX_ROUNDS: u32 = 200;
const MAZES_PER_ROUND: usize = 8;
const YES_CASES: usize = 6;

/// What a climb has found, with the highest score first.
pub type Ranking<Found> = Vec<(Found, u64)>;

impl Selector {
    /// Finds the slowest inputs of `pruned` by hill climbing on its node count.
    ///
    /// A search that fails visits the same nodes in every direction order and in every mirror
    /// image, so the NO cases stall them all. The YES cases, slow over all orders, are there so
    /// that giving up and printing NO does not pass.
    pub(super) fn hard(&mut self) -> Vec<Case> {
        let nos = self.climb_on_nodes("hard no", NO_CLIMB_NODES, hardest_no);
        let yeses = self.climb_on_nodes("hard yes", YES_CLIMB_NODES, longest_yes);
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
    fn climb_on_nodes(
        &self,
        part: &str,
        max_nodes: u64,
        score: fn(Maze) -> Option<(Case, u64)>,
    ) -> Ranking<Case> {
        let is_enough = |ranking: &Ranking<Case>| {
            ranking.iter().map(|(_, nodes)| nodes).sum::<u64>() >= max_nodes
        };
        let score =
            |proposal: &Proposal, _: &Ranking<Case>| Ok::<_, Infallible>(score(proposal.maze));
        let Ok(ranking) = self.climb(part, MAX_ROUNDS, score, is_enough);
        ranking
    }

    /// Climbs for a number of rounds, or until what it has found is enough. Both functions are given
    /// what the earlier rounds have found, so the threads cannot change the result.
    pub fn climb<Found: Send + Sync, Error: Send>(
        &self,
        part: &str,
        max_rounds: u32,
        score: impl Fn(&Proposal, &Ranking<Found>) -> Result<Option<(Found, u64)>, Error> + Sync,
        is_enough: impl Fn(&Ranking<Found>) -> bool,
    ) -> Result<Ranking<Found>, Error> {
        let mut climbs: Climbs<()> = Climbs::new(self.max_side, self.draws(part, 0));
        let (mut ranking, mut seen): (Ranking<Found>, HashSet<Maze>) = Default::default();
        for _ in 0..max_rounds {
            let mut proposals = climbs.propose(MAZES_PER_ROUND);
            // The data holds every mirror image, so only one of them is worth scoring.
            proposals.retain(|proposal| {
                let is_new = !seen.contains(&proposal.maze);
                seen.extend(proposal.maze.symmetries());
                is_new
            });
            let scores = proposals.par_iter().map(|proposal| score(proposal, &ranking));
            let scores: Vec<Option<(Found, u64)>> = scores.collect::<Result<_, Error>>()?;
            for (proposal, scored) in proposals.into_iter().zip(scores) {
                climbs.record(proposal, scored.as_ref().map_or(0, |(_, score)| *score) as f64, ());
                ranking.extend(scored);
            }
            ranking.sort_by_key(|&(_, score)| Reverse(score));
            if is_enough(&ranking) {
                break;
            }
        }
        Ok(ranking)
    }
}

pub fn images(case: Case) -> [Case; 8] {
    case.maze.symmetries().map(|maze| Case::new(maze, case.steps))
}

fn hardest_no(maze: Maze) -> Option<(Case, u64)> {
    let lengths = frontier::lengths(&maze);
    let plausible = maze
        .every_case()
        .filter(|case| case.has_matching_parity() && case.steps < maze.open_count());
    let case = plausible.filter(|case| !lengths.contains(case.steps)).last()?;
    Some((case, pruned::nodes(&case, pruned::USUAL_ORDER, NO_NODES)))
}

fn longest_yes(maze: Maze) -> Option<(Case, u64)> {
    let case = Case::new(maze, frontier::lengths(&maze).longest()?);
    Some((case, pruned::nodes_in_all_orders(&case, YES_NODES_PER_ORDER)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_yes_is_fair_and_every_order_has_one() {
        const NODES: u64 = 3_000_000;
        for order in pruned::every_order() {
            let is_slow = |case: &Case| pruned::nodes(case, order, Budget(NODES)) == NODES;
            assert!(slow_yeses().iter().any(is_slow), "{order:?}");
        }
        assert!(slow_yeses().iter().all(|case| price::of(case, price::FAIR_FILE).is_some()));
    }
}
