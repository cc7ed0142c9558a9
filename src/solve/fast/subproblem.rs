//! What is left to find, and the cheap rules that narrow it.

use crate::maze::Case;
use crate::maze::bits::{EVEN, STRIDE, neighbours};

/// The missing middle of a path: `steps` steps from `head` to `tail` through cells of `free`.
/// `steps` is positive and has the parity of the distance between the ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subproblem {
    pub free: u64,
    pub head: u64,
    pub tail: u64,
    pub steps: u32,
}

impl Subproblem {
    /// Returns the whole case as a subproblem, or `None` if T alone rules out a path.
    ///
    /// Sound: each step changes the distance to D by one, and enters an open cell of its own.
    #[inline(always)]
    pub fn of(case: &Case) -> Option<Self> {
        let Case { maze, steps } = case;
        let is_possible = *steps < maze.open_count() && *steps != 0 && case.has_matching_parity();
        is_possible.then(|| Self {
            free: maze.floor(),
            head: maze.start_cell().bit(),
            tail: maze.door_cell().bit(),
            steps: *steps,
        })
    }

    pub fn ends(&self) -> u64 {
        self.head | self.tail
    }

    /// Returns the same subproblem without cells that no path can use, or `None` if it has no path.
    #[inline]
    pub fn narrowed(mut self) -> Option<Self> {
        self.free = self.reachable()?;
        self.peel_dead_ends();
        let has_enough = |(colour, needed): (u64, u32)| (self.free & colour).count_ones() >= needed;
        self.needs().into_iter().all(has_enough).then_some(self)
    }

    /// Returns each chessboard colour, and how many of its cells lie between the ends.
    ///
    /// Sound: every step changes colour, so the cells after the head alternate.
    pub fn needs(&self) -> [(u64, u32); 2] {
        let own = colour_of(self.head);
        [(own, (self.steps - 1) / 2), (!own, self.steps / 2)]
    }

    /// Returns the free cells that the head can reach, or `None` if the tail is too far or cut off.
    ///
    /// Sound: the path is itself a way from the head to each of its cells that does not cross
    /// the tail, and it is no shorter than the shortest way to the tail.
    #[inline]
    fn reachable(&self) -> Option<u64> {
        let spread = |set: u64| set | neighbours(set) & self.free;
        let beside_tail = neighbours(self.tail);
        let (mut reached, mut distance) = (self.head, 1);
        while reached & beside_tail == 0 {
            let wider = spread(reached);
            if wider == reached || distance == self.steps {
                return None;
            }
            (reached, distance) = (wider, distance + 1);
        }
        loop {
            let wider = spread(spread(reached));
            if wider == reached {
                return Some(reached & self.free);
            }
            reached = wider;
        }
    }

    /// Sound: a cell between the ends needs one neighbour to come from and another to go to.
    #[inline]
    fn peel_dead_ends(&mut self) {
        loop {
            let all = self.free | self.ends();
            let kept = self.free & at_least_two([all << 1, all >> 1, all << STRIDE, all >> STRIDE]);
            if kept == self.free {
                return;
            }
            self.free = kept;
        }
    }
}

/// Returns all the cells of the same chessboard colour as `cell`.
pub fn colour_of(cell: u64) -> u64 {
    if cell & EVEN != 0 { EVEN } else { !EVEN }
}

/// Returns the first cell of `set`, as a set.
pub fn first(set: u64) -> u64 {
    set & set.wrapping_neg()
}

/// Returns the last cell of `set`, as a set.
pub fn last(set: u64) -> u64 {
    set.checked_ilog2().map_or(0, |bit| 1 << bit)
}

/// Returns the cells that are in two or more of the sets.
pub fn at_least_two([a, b, c, d]: [u64; 4]) -> u64 {
    a & b | c & d | (a | b) & (c | d)
}
