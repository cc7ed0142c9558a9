//! Decides each cell's edges in reading order, and goes on only once from each set of loose ends.
//! Where walls leave narrow gaps there are few such sets, so it solves what lies beyond a gap once,
//! while the other searches solve it again for each way of getting there.
//!
//! It has the same idea as the oracle `frontier`, and none of its code.

use super::edges::Edges;
use super::plan::Plan;
use crate::maze::{Cell, MAX_SIDE, bits};
use crate::solve::{Budget, OverBudget};

/// One node of the other searches takes about as long as this many sets of loose ends.
const SETS_PER_NODE: usize = 64;
/// This is enough for the mazes on which the sweep is quickest.
const USUAL_SETS: usize = 1024;
/// The table never fills, as eight slots have at most 1,428 sets of loose ends at any one cell.
const TABLE_BITS: u32 = 11;
const HASH_FACTOR: u32 = 0x9E37_79B1;

/// An edge that leads from a decided cell to an undecided one lies in a slot. Slot 1 is for the
/// edge from the left, and the next ones are for the edge from above in each column.
type Slot = u32;

const NO_SLOT: Slot = 0;
const SIDEWAYS: Slot = 1;
/// This stands for the head or the tail, at the other end of a piece of path.
const AN_END: Slot = SIDEWAYS + MAX_SIDE as Slot + 1;
const SLOT_BITS: u32 = 4;

/// For each slot, the slot in which its piece of path has its other end.
#[derive(Clone, Copy, PartialEq, Eq)]
struct LooseEnds(u32);

impl LooseEnds {
    const NONE: Self = Self(0);

    fn other_end(self, slot: Slot) -> Slot {
        self.0 >> ((slot - SIDEWAYS) * SLOT_BITS) & ((1 << SLOT_BITS) - 1)
    }

    fn with(self, slot: Slot, other_end: Slot) -> Self {
        if slot == AN_END {
            return self;
        }
        Self(self.0 ^ (self.other_end(slot) ^ other_end) << ((slot - SIDEWAYS) * SLOT_BITS))
    }

    fn joined(self, one: Slot, other: Slot) -> Self {
        self.with(one, other).with(other, one)
    }
}

/// The edges that a cell takes to undecided cells, as a set.
type Exits = u32;

const NO_EXIT: Exits = 0;
const RIGHT: Exits = 1;
const DOWN: Exits = 2;

struct SweptCell {
    /// The slot of its column.
    slot: Slot,
    /// This is `AN_END` for the head and the tail, and otherwise `NO_SLOT`.
    own_end: Slot,
    allowed: Exits,
    forced: Exits,
}

impl SweptCell {
    fn of(cell: Cell, plan: &Plan) -> Self {
        let has = |set: u64| u32::from(set & cell.bit() != 0);
        let exits = |edges: Edges| has(edges.across) * RIGHT + has(edges.down) * DOWN;
        Self {
            slot: SIDEWAYS + 1 + cell.col() as Slot,
            own_end: has(plan.problem.ends()) * AN_END,
            allowed: exits(plan.allowed),
            forced: exits(plan.forced),
        }
    }

    /// Calls `visit` with each choice of exits and the loose ends that it leaves. Returns whether
    /// the cell completes a path instead.
    ///
    /// Sound: a cell of a path joins exactly two things, if being the head or the tail counts as
    /// one. A path holds no loop, and once it is complete no other piece is left.
    #[inline(always)]
    fn decide(&self, loose: LooseEnds, mut visit: impl FnMut(Exits, LooseEnds)) -> bool {
        let rest = loose.with(SIDEWAYS, NO_SLOT).with(self.slot, NO_SLOT);
        let mut take = |exits: Exits, left: LooseEnds| {
            if exits & !self.allowed == 0 && self.forced & !exits == 0 {
                visit(exits, left);
            }
        };
        let from_left = loose.other_end(SIDEWAYS);
        match (from_left, loose.other_end(self.slot), self.own_end) {
            (NO_SLOT, NO_SLOT, NO_SLOT) => {
                take(NO_EXIT, rest);
                take(RIGHT | DOWN, rest.joined(SIDEWAYS, self.slot));
            }
            (one, NO_SLOT, NO_SLOT) | (NO_SLOT, one, NO_SLOT) | (NO_SLOT, NO_SLOT, one) => {
                take(RIGHT, rest.joined(one, SIDEWAYS));
                take(DOWN, rest.joined(one, self.slot));
            }
            (one, other, NO_SLOT) | (one, NO_SLOT, other) | (NO_SLOT, one, other) => {
                if (one, other) == (AN_END, AN_END) {
                    return rest == LooseEnds::NONE;
                } else if from_left != self.slot {
                    take(NO_EXIT, rest.joined(one, other));
                }
            }
            _ => {}
        }
        false
    }
}

/// Loose ends, and a bit for each number of edges that can lead to them.
type Reached = (LooseEnds, u64);

pub struct Sweeper {
    plan: Plan,
    is_transposed: bool,
    undecided: u64,
    /// Each decided cell, and where the sets that it was decided with start in `reached`.
    decided: Vec<(Cell, usize)>,
    reached: Vec<Reached>,
    /// Where the sets for the next cell start.
    newest: usize,
    /// A hash table of indices into `reached`. Only the newest sets count, so it is never cleared.
    indices: [u32; 1 << TABLE_BITS],
}

impl Sweeper {
    /// Starts a sweep. Short rows have fewer sets of loose ends, so a maze that `is_wide` is swept
    /// by columns.
    pub fn new(mut plan: Plan, is_wide: bool) -> Self {
        if is_wide {
            (plan.allowed, plan.forced) = (plan.allowed.transposed(), plan.forced.transposed());
            plan.problem.head = bits::transposed(plan.problem.head);
            plan.problem.tail = bits::transposed(plan.problem.tail);
        }
        let mut reached = Vec::with_capacity(USUAL_SETS);
        reached.push((LooseEnds::NONE, 1));
        Self {
            plan,
            is_transposed: is_wide,
            undecided: plan.allowed.degrees().one,
            decided: Vec::with_capacity(MAX_SIDE * MAX_SIDE),
            reached,
            newest: 0,
            indices: [0; _],
        }
    }

    /// Returns the edges of a path that obeys the plan. After `OverBudget`, the next call goes on
    /// from there.
    pub fn solve(&mut self, budget: &mut Budget) -> Result<Option<Edges>, OverBudget> {
        for cell in bits::cells(self.undecided) {
            let sets = self.newest..self.reached.len();
            for _ in sets.start / SETS_PER_NODE..sets.end / SETS_PER_NODE {
                budget.spend()?;
            }
            let swept = SweptCell::of(cell, &self.plan);
            self.newest = sets.end;
            for at in sets.clone() {
                let (loose, lengths) = self.reached[at];
                let add = |exits: Exits, left| self.add(left, lengths << exits.count_ones());
                if swept.decide(loose, add) && lengths >> self.plan.problem.steps & 1 == 1 {
                    let path = self.path_to(loose, sets.start);
                    return Ok(Some(if self.is_transposed { path.transposed() } else { path }));
                }
            }
            self.decided.push((cell, sets.start));
            self.undecided &= !cell.bit();
        }
        Ok(None)
    }

    /// Records a set of loose ends, merging it with an equal one. Sound: the decided cells touch
    /// the others only through the loose ends.
    #[inline(always)]
    fn add(&mut self, loose: LooseEnds, lengths: u64) {
        let mut hash = (loose.0.wrapping_mul(HASH_FACTOR) >> (u32::BITS - TABLE_BITS)) as usize;
        loop {
            let index = self.indices[hash] as usize;
            if index < self.newest {
                self.indices[hash] = self.reached.len() as u32;
                return self.reached.push((loose, lengths));
            } else if self.reached[index].0 == loose {
                return self.reached[index].1 |= lengths;
            }
            hash = (hash + 1) % self.indices.len();
        }
    }

    /// Goes back through the decided cells, whose sets end at `end`, for edges that lead to
    /// `loose`.
    fn path_to(&self, mut loose: LooseEnds, mut end: usize) -> Edges {
        let mut path = Edges::NONE;
        for &(cell, start) in self.decided.iter().rev() {
            let (swept, left) =
                (SweptCell::of(cell, &self.plan), self.plan.problem.steps - path.count());
            let leads_on = |&(before, lengths): &Reached| {
                let mut found = None;
                swept.decide(before, |exits, after| {
                    if after == loose && (lengths << exits.count_ones()) >> left & 1 == 1 {
                        found = Some((before, exits));
                    }
                });
                found
            };
            let (before, exits) = self.reached[start..end]
                .iter()
                .find_map(leads_on)
                .expect("each set and length came from one before it");
            let edge = |exit: Exits| if exits & exit == 0 { 0 } else { cell.bit() };
            path = path | Edges { across: edge(RIGHT), down: edge(DOWN) };
            (loose, end) = (before, start);
        }
        path
    }
}
