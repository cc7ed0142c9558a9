//! Two upper bounds on the length of a path, which look at the whole maze at once.

use super::edges::Edges;
use super::plan::Plan;
use super::subproblem::{colour_of, first};
use crate::maze::MAX_SIDE;
use crate::maze::bits::EVEN;

/// The cells that a path can enter, or `None` if they are too few.
///
/// Sound: cells whose loss would split the maze divide it into blocks. A path passes such a cell
/// once, so it crosses the chain of blocks between its ends in order and enters no other block.
pub fn chain_of_blocks(plan: &Plan) -> Option<u64> {
    let tail = plan.problem.tail;
    let mut chain =
        Chain { edges: plan.allowed, seen: 0, tail, exit: tail, cells: 0, most_steps: 0 };
    chain.explore(plan.problem.head, 0);
    (chain.most_steps >= plan.problem.steps).then_some(chain.cells)
}

struct Chain {
    edges: Edges,
    seen: u64,
    tail: u64,
    /// Where the path leaves the next block to be found. Blocks are found from the tail back.
    exit: u64,
    cells: u64,
    most_steps: u32,
}

impl Chain {
    /// Searches depth first. Returns the cells from `cell` down that are in no finished block.
    /// A branch that has a cell of `beside_ancestors` would stay joined without `cell`.
    fn explore(&mut self, cell: u64, beside_ancestors: u64) -> u64 {
        self.seen |= cell;
        let (around, mut attached) = (self.edges.from(cell), cell);
        while around & !self.seen != 0 {
            let before = self.seen;
            let block = self.explore(first(around & !before), beside_ancestors | around);
            let branch = self.seen & !before;
            if branch & beside_ancestors != 0 {
                attached |= block;
            } else if branch & self.tail != 0 {
                self.cells |= block;
                self.most_steps += most_steps(block, cell, self.exit);
                self.exit = cell;
            }
        }
        attached
    }
}

/// A bound on the steps from `entry` to `exit` through `block`, which holds `exit` but not `entry`.
///
/// Sound: the steps land on the other colour and on the entry's colour by turns.
pub fn most_steps(block: u64, entry: u64, exit: u64) -> u32 {
    let own = colour_of(entry);
    let (same, other) = ((block & own).count_ones(), (block & !own).count_ones());
    if exit & own != 0 { 2 * same.min(other) } else { 2 * same.min(other - 1) + 1 }
}

/// Whether T allowed edges, the forced ones among them, can be chosen with at most two at any
/// cell and one at each end. This sees a shortage of one colour in just a part of the maze.
///
/// Sound: the edges of a path are such a choice. The largest choice is a bipartite matching, so
/// it is found exactly by adding augmenting paths until there is none.
pub fn has_enough_edges(plan: &Plan) -> bool {
    let optional = plan.allowed - plan.forced;
    let with_room = |chosen: Edges| {
        let taken = chosen.degrees();
        plan.problem.free & !taken.two | plan.problem.ends() & !taken.one
    };
    let mut chosen = plan.forced;
    // A greedy start. No two edges of one of these sets share a cell.
    for (across, down) in [(EVEN, 0), (!EVEN, 0), (0, EVEN), (0, !EVEN)] {
        chosen = chosen | optional & Edges { across, down } & Edges::within(with_room(chosen));
    }
    (chosen.count()..plan.problem.steps)
        .try_fold(chosen, |chosen, _| augment(chosen, optional, with_room(chosen)))
        .is_some()
}

/// Flips a chain of unchosen and chosen edges between two cells that have room, gaining an edge.
fn augment(mut chosen: Edges, optional: Edges, with_room: u64) -> Option<Edges> {
    let by_turns = [optional - chosen, optional & chosen];
    // Each layer but the first adds a cell.
    let mut layers = [0_u64; MAX_SIDE * MAX_SIDE + 1];
    let (mut depth, mut seen) = (0, with_room & EVEN);
    layers[0] = seen;
    while layers[depth] & with_room & !EVEN == 0 {
        let next = by_turns[depth % 2].from(layers[depth]) & !seen;
        if next == 0 {
            return None;
        }
        (depth, seen) = (depth + 1, seen | next);
        layers[depth] = next;
    }
    let mut cell = first(layers[depth] & with_room);
    for depth in (0..depth).rev() {
        let previous = first(by_turns[depth % 2].from(cell) & layers[depth]);
        let edge = Edges::within(previous | cell);
        chosen = if depth % 2 == 0 { chosen | edge } else { chosen - edge };
        cell = previous;
    }
    Some(chosen)
}
