//! Builds a path with no search: take a shortest one, and keep pushing an edge sideways onto two
//! free cells, which adds two steps. Getting stuck proves nothing.

use super::edges::Edges;
use super::gap::{Gap, first};
use crate::maze::bits::{STRIDE, neighbours};

/// A shortest path takes at most three cells of any 2x2 square, so at most 40 of a 7x7.
const LONGEST_SHORTEST_PATH: usize = 40;

/// A path that closes a narrowed `gap`, if widening finds one.
pub fn widen(gap: &Gap) -> Option<Edges> {
    let (mut path, steps) = shortest(gap);
    let mut free = gap.free & !path.degrees().one;
    for _ in (steps..gap.steps).step_by(2) {
        let pairs = Edges::within(free);
        // Squares, by their upper left cell, with one side on the path and the opposite one free.
        let squares = pairs.across & path.across >> STRIDE
            | path.across & pairs.across >> STRIDE
            | pairs.down & path.down >> 1
            | path.down & pairs.down >> 1;
        if squares == 0 {
            return None;
        }
        let corners = first(squares) * (0b11 << STRIDE | 0b11);
        let sides = Edges::within(corners);
        path = (path | sides) - (path & sides);
        free &= !corners;
    }
    Some(path)
}

/// A shortest path between the ends, and its steps. Narrowing has shown that there is one.
fn shortest(gap: &Gap) -> (Edges, u32) {
    let mut layers = [0_u64; LONGEST_SHORTEST_PATH];
    let (mut reached, mut distance) = (gap.head, 1);
    layers[0] = reached;
    while neighbours(reached) & gap.tail == 0 {
        reached |= neighbours(reached) & gap.free;
        layers[distance] = reached;
        distance += 1;
    }
    let (mut cell, mut cells) = (gap.tail, gap.tail);
    for layer in layers[..distance].iter().rev() {
        cell = first(neighbours(cell) & layer);
        cells |= cell;
    }
    // Only consecutive cells of a shortest path are neighbours.
    (Edges::within(cells), distance as u32)
}
