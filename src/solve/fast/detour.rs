//! Builds a path with no search: take a shortest one, and keep pushing an edge sideways onto two
//! free cells, which adds two steps. Getting stuck proves nothing.

use super::edges::Edges;
use super::subproblem::{Subproblem, first, last};
use crate::maze::bits::{STRIDE, neighbours};

/// A shortest path takes at most three cells of any 2x2 square, so at most 40 of a 7x7.
const LONGEST_SHORTEST_PATH: usize = 40;

/// Returns a path that solves a narrowed `problem`, if widening from the top or from the bottom
/// finds one.
pub fn widen(problem: &Subproblem) -> Option<Edges> {
    widen_by(problem, first).or_else(|| widen_by(problem, last))
}

/// Widens a shortest path. `pick` takes one cell of a set, wherever there is a choice.
///
/// Sound: each change swaps some sides of a unit square for the others, which join the same two
/// cells of the path through free ones.
fn widen_by(problem: &Subproblem, pick: impl Fn(u64) -> u64) -> Option<Edges> {
    let (mut path, mut steps) = shortest(problem, &pick);
    let mut unflipped = u64::MAX;
    while steps < problem.steps {
        let free = problem.free & !path.degrees().one;
        let mut square = pick(bulges(path, free));
        if square != 0 {
            steps += 2;
        } else {
            // Flipping a bend adds no step, but frees a cell. Each square flips once, so this ends.
            square = pick(bends(path, free) & unflipped);
            if square == 0 {
                return None;
            }
            unflipped &= !square;
        }
        let sides = Edges::within(square * (0b11 << STRIDE | 0b11));
        path = (path | sides) - (path & sides);
    }
    Some(path)
}

/// Finds the squares with one side on the path and the opposite side free. A square is given by its
/// upper left cell.
fn bulges(path: Edges, free: u64) -> u64 {
    let pairs = Edges::within(free);
    pairs.across & path.across >> STRIDE
        | path.across & pairs.across >> STRIDE
        | pairs.down & path.down >> 1
        | path.down & pairs.down >> 1
}

/// Finds the squares where the path bends at one corner and the opposite corner is free.
fn bends(path: Edges, free: u64) -> u64 {
    let (top, bottom) = (path.across, path.across >> STRIDE);
    let (left, right) = (path.down, path.down >> 1);
    top & (left & free >> (STRIDE + 1) | right & free >> STRIDE)
        | bottom & (left & free >> 1 | right & free)
}

/// Returns a shortest path between the ends, and its steps. Narrowing has shown that there is one.
fn shortest(problem: &Subproblem, pick: impl Fn(u64) -> u64) -> (Edges, u32) {
    let mut layers = [0_u64; LONGEST_SHORTEST_PATH];
    let (mut reached, mut distance) = (problem.head, 1);
    layers[0] = reached;
    while neighbours(reached) & problem.tail == 0 {
        reached |= neighbours(reached) & problem.free;
        layers[distance] = reached;
        distance += 1;
    }
    let (mut cell, mut cells) = (problem.tail, problem.tail);
    for layer in layers[..distance].iter().rev() {
        cell = pick(neighbours(cell) & layer);
        cells |= cell;
    }
    // Only consecutive cells of a shortest path are neighbours.
    (Edges::within(cells), distance as u32)
}
