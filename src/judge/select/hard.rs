//! Finds the slowest inputs of `pruned` by hill climbing on its node count.

use std::cmp::Reverse;
use std::collections::HashMap;

use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use super::selector::Selector;
use crate::generate::Draws;
use crate::maze::{Case, Maze};
use crate::solve::{Budget, frontier, pruned};

/// What the NO cases cost together: some ten seconds of C++.
const TOTAL_NODES: u64 = 1_600_000_000;
/// Counting stops here. Only a 7x7 gets that far.
const NO_NODES: Budget = Budget(20_000_000);
const YES_NODES_PER_ORDER: Budget = Budget(500_000);

// The NO cases cost the time, so they get more and longer climbs than the YES cases.
const NO_CLIMBS: u64 = 16;
const NO_MOVES: u32 = 30;
const YES_CLIMBS: u64 = 4;
const YES_MOVES: u32 = 15;
const YES_CASES: usize = 6;

/// Scored cases, with the most nodes first.
type Ranking = Vec<(Case, u64)>;

impl Selector {
    /// A search that fails visits the same nodes in every direction order and in every mirror
    /// image, so the NO cases stall them all. The YES cases, slow over all orders, are there so
    /// that giving up and printing NO does not pass.
    pub(super) fn hard(&mut self) -> Vec<Case> {
        let nos = self.climb_all("hard no", NO_CLIMBS, NO_MOVES, hardest_no);
        let yeses = self.climb_all("hard yes", YES_CLIMBS, YES_MOVES, longest_yes);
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

    fn climb_all(
        &self,
        part: &str,
        climbs: u64,
        moves: u32,
        score: fn(Maze) -> Option<(Case, u64)>,
    ) -> Ranking {
        let climb = |index: u64| climb(self.max_side, moves, score, &mut self.draws(part, index));
        let mut ranking: Ranking = (0..climbs).into_par_iter().flat_map_iter(climb).collect();
        ranking.sort_by_cached_key(|(case, nodes)| (Reverse(*nodes), case.to_string()));
        ranking
    }
}

fn images(case: Case) -> [Case; 8] {
    case.maze.symmetries().map(|maze| Case::new(maze, case.steps))
}

/// Returns every case that was scored on the way.
fn climb(
    side: usize,
    moves: u32,
    score: fn(Maze) -> Option<(Case, u64)>,
    draws: &mut Draws,
) -> Ranking {
    let mut scored: HashMap<Maze, Option<(Case, u64)>> = HashMap::new();
    let mut best = (draws.pick(Maze::every_open(side, side)).expect("a grid has placings"), 0);
    for _ in 0..moves {
        // Nothing beats a count that was cut off.
        if best.1 >= NO_NODES.0 {
            break;
        }
        let maze = neighbour(best.0, draws).unwrap_or(best.0);
        let nodes = scored.entry(maze).or_insert_with(|| score(maze)).map_or(0, |(_, nodes)| nodes);
        if nodes >= best.1 {
            best = (maze, nodes);
        }
    }
    scored.into_values().flatten().collect()
}

/// Moves S, moves D, or adds or moves a wall.
fn neighbour(maze: Maze, draws: &mut Draws) -> Option<Maze> {
    let cell = draws.cell(maze.grid())?;
    match draws.below(3) {
        0 => maze.with_ends(cell, maze.door_cell()),
        1 => maze.with_ends(maze.start_cell(), cell),
        _ => Some(
            maze.with_walls(maze.walls() & !draws.cells(maze.walls(), 1).unwrap_or(0) | cell.bit()),
        ),
    }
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
