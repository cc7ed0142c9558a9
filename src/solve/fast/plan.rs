//! What is known about each cell and edge of a path that is not yet found.
//!
//! Local rules add to that knowledge, and two upper bounds on the length of a path look at the
//! whole maze at once.

use super::edges::Edges;
use super::subproblem::{Subproblem, colour_of, first};
use crate::maze::MAX_SIDE;
use crate::maze::bits::EVEN;

/// Every path that solves `problem` and obeys the choices made so far enters all of `needed`, takes
/// all of `forced`, and takes only edges of `allowed`. Each rule keeps that true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub problem: Subproblem,
    pub needed: u64,
    pub allowed: Edges,
    pub forced: Edges,
}

impl Plan {
    /// Returns the plan before any choice, or `None` if the rules show that there is no path.
    pub fn of(problem: Subproblem) -> Option<Self> {
        // Sound: a path that takes an edge between its two ends has one step.
        let shortcut = if problem.steps > 1 { Edges::within(problem.ends()) } else { Edges::NONE };
        let allowed = Edges::within(problem.free | problem.ends()) - shortcut;
        Self { problem, needed: 0, allowed, forced: Edges::NONE }.settled()
    }

    /// Applies every rule until none adds anything. Returns `None` if they leave no path.
    pub fn settled(mut self) -> Option<Self> {
        loop {
            let before = self;
            self.count_colours()?;
            self.force_edges()?;
            self.forbid_edges()?;
            if self == before {
                self.problem.free &= chain_of_blocks(&self)?;
                if self == before {
                    return has_enough_edges(&self).then_some(self);
                }
            }
        }
    }

    /// Sound: the path takes an exact number of each colour (see `Subproblem::needs`). With none to
    /// spare it takes them all, and once that many are needed it takes no other.
    fn count_colours(&mut self) -> Option<()> {
        for (colour, wanted) in self.problem.needs() {
            let spare = (self.problem.free & colour).count_ones().checked_sub(wanted)?;
            let unchosen = wanted.checked_sub((self.needed & colour).count_ones())?;
            if spare == 0 {
                self.needed |= self.problem.free & colour;
            } else if unchosen == 0 {
                self.problem.free &= self.needed | !colour;
            }
        }
        Some(())
    }

    /// Sound: a cell on the path has two edges, and an end has one. A cell with fewer left is off
    /// the path, and a needed cell with just that many takes them all.
    fn force_edges(&mut self) -> Option<()> {
        let (ends, left) = (self.problem.ends(), self.allowed.degrees());
        self.problem.free &= left.two;
        let without_choice = self.needed & !left.three | ends & !left.two;
        self.forced = self.forced | self.allowed & Edges::touching(without_choice);
        (self.needed & !self.problem.free == 0 && ends & !left.one == 0).then_some(())
    }

    /// Sound: a cell with all its edges forced takes no more, and a path holds no loop.
    fn forbid_edges(&mut self) -> Option<()> {
        let (ends, taken) = (self.problem.ends(), self.forced.degrees());
        self.needed |= taken.one & !ends;
        let barred = Edges::touching(taken.two | taken.one & ends) | self.forced.closing_squares();
        self.allowed =
            self.allowed & (Edges::within(self.problem.free | ends) - barred) | self.forced;
        (taken.three | taken.two & ends == 0).then_some(())
    }
}

/// Returns the cells that a path can enter, or `None` if they are too few.
///
/// Sound: cells whose loss would split the maze divide it into blocks. A path passes such a cell
/// once, so it crosses the chain of blocks between its ends in order and enters no other block.
fn chain_of_blocks(plan: &Plan) -> Option<u64> {
    let tail = plan.problem.tail;
    let mut chain =
        Chain { edges: plan.allowed, seen: 0, tail, exit: tail, cells: 0, max_steps: 0 };
    chain.explore(plan.problem.head, 0);
    (chain.max_steps >= plan.problem.steps).then_some(chain.cells)
}

struct Chain {
    edges: Edges,
    seen: u64,
    tail: u64,
    /// The cell where the path leaves the next block to be found. Blocks are found from the tail
    /// back.
    exit: u64,
    cells: u64,
    max_steps: u32,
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
                self.max_steps += max_steps(block, cell, self.exit);
                self.exit = cell;
            }
        }
        attached
    }
}

/// Returns an upper bound on the steps from `entry` to `exit` through `block`, which holds `exit`
/// but not `entry`.
///
/// Sound: the steps land alternately on the other colour and on the entry's colour.
pub fn max_steps(block: u64, entry: u64, exit: u64) -> u32 {
    let own = colour_of(entry);
    let (same, other) = ((block & own).count_ones(), (block & !own).count_ones());
    if exit & own != 0 { 2 * same.min(other) } else { 2 * same.min(other - 1) + 1 }
}

/// Returns whether T allowed edges, the forced ones among them, can be chosen with at most two at
/// any cell and one at each end. This sees a shortage of one colour in just a part of the maze.
///
/// Sound: the edges of a path are such a choice. The largest choice is a bipartite matching, so
/// it is found exactly by adding augmenting paths until there is none.
fn has_enough_edges(plan: &Plan) -> bool {
    let optional = plan.allowed - plan.forced;
    let with_room = |chosen: Edges| {
        let taken = chosen.degrees();
        plan.problem.free & !taken.two | plan.problem.ends() & !taken.one
    };
    let mut chosen = plan.forced;
    // Start greedily. No two edges of one of these sets share a cell.
    for (across, down) in [(EVEN, 0), (!EVEN, 0), (0, EVEN), (0, !EVEN)] {
        chosen = chosen | optional & Edges { across, down } & Edges::within(with_room(chosen));
    }
    (chosen.count()..plan.problem.steps)
        .try_fold(chosen, |chosen, _| augment(chosen, optional, with_room(chosen)))
        .is_some()
}

/// Flips a chain of unchosen and chosen edges between two cells that have room, gaining an edge.
fn augment(mut chosen: Edges, optional: Edges, with_room: u64) -> Option<Edges> {
    let alternating = [optional - chosen, optional & chosen];
    // Each layer but the first adds a cell.
    let mut layers = [0_u64; MAX_SIDE * MAX_SIDE + 1];
    let (mut depth, mut seen) = (0, with_room & EVEN);
    layers[0] = seen;
    while layers[depth] & with_room & !EVEN == 0 {
        let next = alternating[depth % 2].from(layers[depth]) & !seen;
        if next == 0 {
            return None;
        }
        (depth, seen) = (depth + 1, seen | next);
        layers[depth] = next;
    }
    let mut cell = first(layers[depth] & with_room);
    for depth in (0..depth).rev() {
        let previous = first(alternating[depth % 2].from(cell) & layers[depth]);
        let edge = Edges::within(previous | cell);
        chosen = if depth % 2 == 0 { chosen | edge } else { chosen - edge };
        cell = previous;
    }
    Some(chosen)
}
