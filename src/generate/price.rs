//! Prices cases, so that no file is too slow for a correct program.
//!
//! The library has five measures of cost. Each is a count, so that runs repeat on a busy machine.
//!
//! - The *price* of a case is the number of walks tried by the weakest solution that the real judge
//!   accepts. That solution checks parity and then tries every walk, even through D, so the price
//!   is the same in every direction order.
//! - A [`Budget`] is the number of nodes that a built-in search may still visit.
//! - *Effort* estimates the time of a subject's run, and limits shrinking and experiments. One unit
//!   is a small case answered by compiled code.
//! - A `Pace` gives the effort of a subject's start, of each case and of a crash.
//! - *Work* is what a harness counts inside a program: loop iterations and calls, or basic blocks.

use std::iter;

use rustc_hash::FxHashMap;

use crate::maze::bits::{self, neighbours};
use crate::maze::{Case, MAX_STEPS, Maze};
use crate::solve::{Budget, OverBudget};
use crate::support::interrupt;

/// The price limit for one case among many.
pub const BULK_CASE: u64 = 200_000;
/// The price limit for a file of many cases: some 30 ms of C++, and a few seconds of Python.
pub const BULK_FILE: u64 = 3_000_000;
/// The price limit for any fair file: a third of a second of C++. Any one 6x6 case is within it.
pub const FAIR_FILE: u64 = 32_000_000;

/// An open 4x4 has this many loops. Any search is quick on a maze with no more.
pub const MAX_CHEAP_LOOPS: u32 = 9;

/// Reading a case takes about as long as this many walks.
const READING: u64 = 100;
/// With fewer steps left, walking is quicker than looking the count up.
const STEPS_WORTH_REMEMBERING: u32 = 8;

/// Counts the self-avoiding walks from S of at most `steps` steps. Returns `None` above `cap`.
fn walks(maze: &Maze, steps: u32, cap: u64) -> Option<u64> {
    let start = maze.start_cell().bit();
    let mut counter = WalkCounter { budget: Budget(cap), known: FxHashMap::default() };
    counter.count(start, maze.open() & !start, steps).ok().map(|()| cap - counter.budget.0)
}

/// Spends one node of its budget for each walk.
struct WalkCounter {
    budget: Budget,
    /// The number of walks from a cell, keyed by that cell, the free cells in its reach and the
    /// steps left.
    known: FxHashMap<(u64, u64, u32), u64>,
}

impl WalkCounter {
    /// Counts with a memo, as many walks end on the same cell with the same cells in reach.
    fn count(&mut self, cell: u64, free: u64, steps: u32) -> Result<(), OverBudget> {
        let free = bits::flood(cell, free) & free;
        let steps = steps.min(free.count_ones());
        if steps < STEPS_WORTH_REMEMBERING {
            return walk_plainly(cell, free, steps, &mut self.budget);
        }
        if let Some(&walks) = self.known.get(&(cell, free, steps)) {
            self.budget.0 = self.budget.0.checked_sub(walks).ok_or(OverBudget)?;
            return if interrupt::is_due() { Err(OverBudget) } else { Ok(()) };
        }
        let before = self.budget.0;
        self.budget.spend()?;
        for next in bits::cells(neighbours(cell) & free) {
            self.count(next.bit(), free & !next.bit(), steps - 1)?;
        }
        self.known.insert((cell, free, steps), before - self.budget.0);
        Ok(())
    }
}

fn walk_plainly(cell: u64, free: u64, steps: u32, budget: &mut Budget) -> Result<(), OverBudget> {
    budget.spend()?;
    let exits = if steps > 0 { neighbours(cell) & free } else { 0 };
    bits::cells(exits)
        .try_for_each(|next| walk_plainly(next.bit(), free & !next.bit(), steps - 1, budget))
}

/// Returns a case's price, or `None` if it is over `cap`.
pub fn of(case: &Case, cap: u64) -> Option<u64> {
    if case.has_matching_parity() { walks(&case.maze, case.steps, cap) } else { Some(0) }
}

/// Returns the price for any T. Some correct programs never stop at depth T, so cases in bulk pay
/// this.
pub fn of_maze(maze: &Maze, cap: u64) -> Option<u64> {
    walks(maze, MAX_STEPS, cap)
}

/// Estimates [`of_maze`] without a search. The estimate is mostly within a factor of two.
pub fn estimate(maze: &Maze) -> u64 {
    // A tree has one walk to each cell, and each loop multiplies the walks by about this.
    const GROWTH_PER_LOOP: f64 = 1.72;
    let cells = f64::from(maze.reachable().count_ones());
    (0..maze.loops()).fold(cells, |walks, _| walks * GROWTH_PER_LOOP) as u64
}

pub fn of_file(cases: &[Case], cap: u64) -> Option<u64> {
    cases.iter().try_fold(0, |total, case| Some(total + of(case, cap - total)?))
}

/// Returns whether any search with the parity check passes this file.
pub fn is_fair(cases: &[Case]) -> bool {
    of_file(cases, FAIR_FILE).is_some()
}

/// Returns whether the program is to blame for a time-out on this file, whatever its language.
pub fn is_cheap(cases: &[Case]) -> bool {
    let cap = BULK_FILE.checked_sub(READING * cases.len() as u64);
    cap.is_some_and(|cap| of_file(cases, cap).is_some())
}

/// Splits the cases that are within [`BULK_CASE`] into cheap files. Returns the indices of each
/// file's cases, in order.
pub fn cheap_parts(cases: &[Case]) -> impl Iterator<Item = Vec<usize>> {
    let price = |case: &Case| {
        if case.has_matching_parity() { of_maze(&case.maze, BULK_CASE) } else { Some(0) }
    };
    let mut priced = cases
        .iter()
        .enumerate()
        .take_while(|_| !interrupt::is_due())
        .filter_map(move |(index, case)| Some((index, READING + price(case)?)))
        .peekable();
    iter::from_fn(move || {
        let (mut part, mut room) = (Vec::new(), BULK_FILE);
        while let Some((index, price)) = priced.next_if(|&(_, price)| price <= room) {
            part.push(index);
            room -= price;
        }
        (!part.is_empty()).then_some(part)
    })
}

/// Returns whether the file would be costly but for the parity check.
pub fn needs_parity_check(cases: &[Case]) -> bool {
    let mut wrong_parity = cases.iter().filter(|case| !case.has_matching_parity());
    wrong_parity
        .try_fold(0, |total, case| Some(total + walks(&case.maze, case.steps, BULK_FILE - total)?))
        .is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn walks_pass_through_the_door_and_wrong_parity_is_free() {
        // There is the empty walk, and up to three steps each way round.
        let case = |steps| Case::new("SD ..".parse().unwrap(), steps);
        let prices = [1, 2, 3, 49].map(|steps| of(&case(steps), 7));
        assert_eq!(prices, [Some(3), Some(0), Some(7), Some(7)]);
        assert_eq!([10, 9].map(|cap| of_file(&[case(1), case(3)], cap)), [Some(10), None]);
    }

    #[test]
    fn remembering_counts_changes_no_price() {
        for (maze, steps) in Maze::every_open(4, 5).step_by(7).zip((1..=MAX_STEPS).cycle()) {
            let (start, mut budget) = (maze.start_cell().bit(), Budget::UNLIMITED);
            walk_plainly(start, maze.open() & !start, steps, &mut budget).unwrap();
            let price = Budget::UNLIMITED.0 - budget.0;
            assert_eq!([price, price - 1].map(|cap| walks(&maze, steps, cap)), [Some(price), None]);
        }
    }

    #[test]
    fn cheap_parts_hold_all_but_the_costly_cases() {
        let open = |side: usize| Case::new(Maze::every_open(side, side).next().unwrap(), 35);
        let cases = [vec![open(5); 50], vec![open(6)], vec![open(2); 30_000]].concat();
        let parts: Vec<_> = cheap_parts(&cases).collect();
        assert!(!is_cheap(&cases[..50]) && parts.len() > 2);
        for part in &parts {
            assert!(is_cheap(&part.iter().map(|&index| cases[index]).collect::<Vec<_>>()));
        }
        assert!(parts.concat().into_iter().eq((0..cases.len()).filter(|&index| index != 50)));
    }

    #[test]
    fn the_open_6x6_is_fair_alone_and_stalls_without_the_parity_check() {
        let corner = |steps| {
            [Case::new("S..... ...... ...... ...... ...... D.....".parse().unwrap(), steps)]
        };
        assert!(is_fair(&corner(35)));
        assert!(!is_cheap(&corner(35)) && !needs_parity_check(&corner(35)));
        assert!(is_cheap(&corner(34)) && needs_parity_check(&corner(34)));
    }
}
