//! The second oracle: sweep the grid cell by cell, and never walk at all.
//!
//! A path is a set of edges in which S and D have one edge each, every other cell has none or
//! two, and there is no loop. The sweep decides each cell's right and down edges in reading
//! order. The edges chosen so far form strands, and all that matters for the rest is how those
//! cross the *frontier* between decided and undecided cells. Choices with equal frontiers are
//! merged, and only their lengths are kept.
//!
//! A frontier has a plug for each column and one for the edge to the left of the current cell.
//! Strands cannot cross, so those with both ends on the frontier nest like brackets.

use std::cell::RefCell;
use std::mem;

use super::{Budget, OverBudget};
use crate::maze::{Case, Cell, Lengths, MAX_STEPS, Maze, Tile, bits};

/// Two bits for each plug, the leftmost lowest.
type Frontier = u16;

const PLUG_BITS: u32 = 2;
const PLUG_MASK: Frontier = 0b11;
/// Most sweeps never hold more frontiers than this at once.
const USUAL_FRONTIERS: usize = 64;

const EMPTY: Frontier = 0;
/// The left end of a strand that has both ends on the frontier.
const OPENS: Frontier = 1;
/// The right end of such a strand.
const CLOSES: Frontier = 2;
/// A strand whose other end is S or D.
const ANCHORED: Frontier = 3;

/// What the sweep remembers about the edge sets that share a frontier.
trait Summary: Copy {
    const NOTHING: Self;
    /// One edge set, the empty one.
    const SEED: Self;
    fn longer_by(self, edges: u32) -> Self;
    fn merge(&mut self, other: Self);
}

/// Bit T is set if some edge set has T edges.
impl Summary for u64 {
    const NOTHING: Self = 0;
    const SEED: Self = 1;

    fn longer_by(self, edges: u32) -> Self {
        self << edges
    }

    fn merge(&mut self, other: Self) {
        *self |= other;
    }
}

/// Entry T is the number of paths with T steps.
pub type Counts = [u64; MAX_STEPS as usize];

impl Summary for Counts {
    const NOTHING: Self = [0; _];
    const SEED: Self = {
        let mut counts = Self::NOTHING;
        counts[0] = 1;
        counts
    };

    fn longer_by(mut self, edges: u32) -> Self {
        // Only zeros wrap around: strands have fewer edges than the maze has cells.
        self.rotate_right(edges as usize);
        self
    }

    fn merge(&mut self, other: Self) {
        for (count, more) in self.iter_mut().zip(other) {
            *count += more;
        }
    }
}

/// Returns every feasible T.
pub fn lengths(maze: &Maze) -> Lengths {
    Lengths::from_bits(sweep(maze).0)
}

/// Returns every feasible T, and spends one node of `budget` for each frontier at each cell.
pub fn lengths_within(maze: &Maze, budget: &mut Budget) -> Result<Lengths, OverBudget> {
    let (bits, nodes) = sweep(maze);
    budget.0 = budget.0.checked_sub(nodes).ok_or(OverBudget)?;
    Ok(Lengths::from_bits(bits))
}

/// Returns the number of paths of each length.
pub fn counts(maze: &Maze) -> Counts {
    sweep(maze).0
}

/// Returns a path of T steps, if there is one. Each step goes where a sweep shows that the rest
/// exists.
pub fn path(case: &Case) -> Option<Vec<Cell>> {
    let (mut maze, door) = (case.maze, case.maze.door_cell());
    if !lengths(&maze).contains(case.steps) {
        return None;
    }
    let mut path = vec![maze.start_cell()];
    for steps_left in (1..case.steps).rev() {
        let here = maze.start_cell().bit();
        let mut after_a_step = bits::cells(bits::neighbours(here) & maze.floor())
            .filter_map(|next| Some(maze.with_ends(next, door)?.with_walls(maze.walls() | here)));
        maze = after_a_step.find(|rest| lengths(rest).contains(steps_left))?;
        path.push(maze.start_cell());
    }
    path.push(door);
    Some(path)
}

thread_local! {
    /// This is kept between sweeps because clearing it would cost more than most sweeps do.
    static SLOTS: RefCell<Box<[u16; 1 << Frontier::BITS]>> = RefCell::new(Box::new([0; _]));
}

/// Returns the summary of all paths, and the nodes that it took.
fn sweep<T: Summary>(maze: &Maze) -> (T, u64) {
    // A narrow frontier has fewer states.
    let maze = if maze.cols() > maze.rows() { maze.transposed() } else { *maze };
    SLOTS.with_borrow_mut(|slots| {
        let mut sweep =
            Sweep { next: Vec::with_capacity(USUAL_FRONTIERS), slots, paths: T::NOTHING };
        let mut current: Vec<(Frontier, T)> = Vec::with_capacity(USUAL_FRONTIERS);
        current.push((0, T::SEED));
        let mut nodes = 0;
        for row in 0..maze.rows() {
            for col in 0..maze.cols() {
                // No edge was led into a wall, so a wall changes no frontier.
                if maze.tile(row, col) != Tile::Wall {
                    let site = Site::new(&maze, row, col);
                    nodes += current.len() as u64;
                    for (frontier, summary) in current.drain(..) {
                        sweep.decide(&site, frontier, summary);
                    }
                    mem::swap(&mut current, &mut sweep.next);
                }
            }
            // The sideways plug, now empty, goes back to the left edge.
            for (frontier, _) in &mut current {
                *frontier <<= PLUG_BITS;
            }
        }
        (sweep.paths, nodes)
    })
}

/// The cell being decided.
struct Site {
    /// The bit position of the plug that enters from the left and leaves downward. The next
    /// plug enters from above and leaves to the right.
    shift: u32,
    is_end: bool,
    can_go_down: bool,
    can_go_right: bool,
}

impl Site {
    fn new(maze: &Maze, row: usize, col: usize) -> Self {
        Self {
            shift: PLUG_BITS * col as u32,
            is_end: maze.tile(row, col) != Tile::Floor,
            can_go_down: maze.tile(row + 1, col) != Tile::Wall,
            can_go_right: maze.tile(row, col + 1) != Tile::Wall,
        }
    }
}

struct Sweep<'a, T> {
    next: Vec<(Frontier, T)>,
    /// Where each frontier is in `next`. An entry counts only if `next` agrees with it.
    slots: &'a mut [u16; 1 << Frontier::BITS],
    paths: T,
}

impl<T: Summary> Sweep<'_, T> {
    fn decide(&mut self, site: &Site, frontier: Frontier, summary: T) {
        let (left_at, up_at) = (site.shift, site.shift + PLUG_BITS);
        let (left, up) = (frontier >> left_at & PLUG_MASK, frontier >> up_at & PLUG_MASK);
        let rest = frontier & !(PLUG_MASK << left_at | PLUG_MASK << up_at);
        // This returns the frontier with the far end of the strand of `plug` changed to `end`.
        let relabel = |plug: Frontier, end: Frontier| {
            let at = far_end(rest, left_at, plug);
            rest & !(PLUG_MASK << at) | end << at
        };
        match (site.is_end, left, up) {
            (true, EMPTY, EMPTY) => self.lead_on(site, rest, ANCHORED, summary),
            // S is joined to D. Any other strand would be left over.
            (true, ANCHORED, EMPTY) | (true, EMPTY, ANCHORED) | (false, ANCHORED, ANCHORED) => {
                self.paths.merge(if rest == 0 { summary } else { T::NOTHING });
            }
            (true, plug, EMPTY) | (true, EMPTY, plug) => {
                self.keep(relabel(plug, ANCHORED), summary)
            }
            (false, EMPTY, EMPTY) => {
                self.keep(rest, summary);
                if site.can_go_down && site.can_go_right {
                    self.keep(rest | OPENS << left_at | CLOSES << up_at, summary.longer_by(2));
                }
            }
            (false, plug, EMPTY) | (false, EMPTY, plug) => self.lead_on(site, rest, plug, summary),
            (false, ANCHORED, plug) | (false, plug, ANCHORED) => {
                self.keep(relabel(plug, ANCHORED), summary)
            }
            (false, CLOSES, OPENS) => self.keep(rest, summary),
            (false, OPENS, OPENS) | (false, CLOSES, CLOSES) => {
                self.keep(relabel(left, left), summary)
            }
            // What is left would put two edges at S or D, or close a strand into a loop.
            _ => {}
        }
    }

    fn lead_on(&mut self, site: &Site, rest: Frontier, plug: Frontier, summary: T) {
        if site.can_go_down {
            self.keep(rest | plug << site.shift, summary.longer_by(1));
        }
        if site.can_go_right {
            self.keep(rest | plug << (site.shift + PLUG_BITS), summary.longer_by(1));
        }
    }

    fn keep(&mut self, frontier: Frontier, summary: T) {
        let slot = &mut self.slots[usize::from(frontier)];
        match self.next.get_mut(usize::from(*slot)) {
            Some((held, sum)) if *held == frontier => sum.merge(summary),
            _ => {
                *slot = self.next.len() as u16;
                self.next.push((frontier, summary));
            }
        }
    }
}

/// Returns the bit position of the nearest bracket that matches `plug`, which was taken out at
/// `at`.
fn far_end(frontier: Frontier, mut at: u32, plug: Frontier) -> u32 {
    let mut depth: u32 = 1;
    while depth > 0 {
        at = if plug == OPENS { at + PLUG_BITS } else { at - PLUG_BITS };
        match frontier >> at & PLUG_MASK {
            EMPTY | ANCHORED => {}
            same if same == plug => depth += 1,
            _ => depth -= 1,
        }
    }
    at
}
