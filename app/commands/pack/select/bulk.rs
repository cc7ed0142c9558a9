//! The files of many cheap cases. A generated case gets in only if it adds something.

use tempter::internal::generate::{Request, Span, Steps, price, varied};
use tempter::internal::maze::bits::neighbours;
use tempter::internal::maze::{self, Case, MAX_STEPS, Maze};
use tempter::internal::solve::{Fault, frontier};
use tempter::internal::subject::{BuiltIn, Reply};

use super::selector::Selector;
use crate::commands::grade::coverage::{Coverage, Feature};

/// This many cases are looked at for one file.
const CANDIDATES: usize = 6000;
/// One file has this many pairs of cases that catch each fault.
const TRAPS_PER_FAULT: usize = 8;
const MANY_CASES: usize = 3000;
/// Sides of 2 do not have that many cases.
const TINY_CANDIDATES: usize = 10 * MANY_CASES;
const TINY_SIDE: usize = 3;
/// No case may take more than one part in this many of what is left, so the last ones still get in.
const MIN_SHARES: u64 = 10;
/// At this price, a NO for every T takes a third of a file.
const CHEAP_NO_PRICE: u64 = price::BULK_CASE / 10;
const CUT_OFF_PER_T: usize = 3;

/// What is left of a file's price.
struct PriceLeft(u64);

impl PriceLeft {
    fn new() -> Self {
        Self(price::BULK_FILE)
    }

    /// Returns whether the case could be paid for.
    fn pay_for(&mut self, case: &Case) -> bool {
        let price = price::of_maze(&case.maze, price::BULK_CASE.min(self.0 / MIN_SHARES));
        self.0 -= price.unwrap_or(0);
        price.is_some()
    }
}

impl Selector {
    /// Draws a file with some cases of every feature.
    pub(super) fn mixed(&mut self, index: usize) -> Vec<Case> {
        // A file takes this many cases with each feature. Rarer kinds of feature get more each.
        let quota = |feature: Feature| match feature {
            Feature::Size(..) | Feature::Steps(..) => 3,
            Feature::Ends(..) => 6,
            Feature::Reason(_) => 15,
            Feature::Longest => 80,
        };
        let (mut cases, mut coverage, mut price_left) =
            (Vec::new(), Coverage::default(), PriceLeft::new());
        let drawn = self.candidates(&format!("mixed {index}"), Request::up_to(self.max_side));
        for (case, _) in drawn.take(CANDIDATES) {
            let features = Feature::of(&case, frontier::lengths(&case.maze));
            let is_wanted =
                features.clone().any(|feature| coverage.count(feature) < quota(feature));
            if is_wanted && price_left.pay_for(&case) && self.taken.insert(case) {
                coverage.add(features);
                cases.push(case);
            }
        }
        self.draws("mixed", index as u64).shuffle(&mut cases);
        cases
    }

    /// Draws for each fault some pairs of cases whose second it gets wrong. For faults that carry state,
    /// these are a YES before a NO, and a tall maze before a short one.
    pub(super) fn traps(&mut self, index: usize) -> Vec<Case> {
        let (mut cases, mut price_left) = (Vec::new(), PriceLeft::new());
        let mut candidates =
            self.candidates(&format!("traps {index}"), Request::up_to(self.max_side));
        for fault in Fault::COMMON {
            let wanted = cases.len() + 2 * TRAPS_PER_FAULT;
            for _ in 0..CANDIDATES {
                let Some(((first, _), (second, yes))) = candidates.next().zip(candidates.next())
                else {
                    break;
                };
                let mut solver = BuiltIn::Fault(fault).start(BuiltIn::QUICK);
                let is_trap = solver.solve(&first).checked(&first) != Reply::OverBudget
                    && solver.solve(&second).checked(&second) == Reply::of(!yes);
                let mut can_add =
                    |case: Case| !self.taken.contains(&case) && price_left.pay_for(&case);
                if is_trap && can_add(first) && can_add(second) {
                    cases.extend(self.claim([first, second]));
                }
                if cases.len() >= wanted {
                    break;
                }
            }
        }
        cases
    }

    /// Draws thousands of tiny cases, which include every 2x2 maze.
    pub(super) fn many(&mut self) -> Vec<Case> {
        let mut cases = self.claim(
            Maze::every(maze::MIN_SIDE, maze::MIN_SIDE)
                .flat_map(|maze| maze.every_case().take(maze.area())),
        );
        let tiny = self.candidates("many", Request::up_to(TINY_SIDE.min(self.max_side)));
        for (case, _) in tiny.take(TINY_CANDIDATES) {
            if cases.len() == MANY_CASES {
                break;
            }
            cases.extend(self.claim([case]));
        }
        self.draws("many", 0).shuffle(&mut cases);
        cases
    }

    /// Draws for each T mazes whose door is cut off from a room with about that many cells. They catch a
    /// distance that starts too small to stand for "never".
    pub(super) fn cut_off(&mut self) -> Vec<Case> {
        let (side, mut draws) = (self.max_side, self.draws("cut off", 0));
        let (mut cases, mut counts) = (Vec::new(), [0; MAX_STEPS as usize + 1]);
        for _ in 0..CANDIDATES {
            let maze = varied::any_maze(side, &mut draws);
            let maze = maze.with_walls(maze.walls() | neighbours(maze.door_cell().bit()));
            let room = maze.reachable().count_ones();
            let case = Case::new(maze, room - (room + maze.distance()) % 2);
            let count = &mut counts[case.steps as usize];
            if *count < CUT_OFF_PER_T
                && maze.distance() > 1
                && case.steps > 0
                && price::estimate(&maze) <= CHEAP_NO_PRICE
            {
                *count += 1;
                cases.push(case);
            }
        }
        self.claim(cases)
    }

    /// Draws a cheap NO for each T.
    pub(super) fn every_no(&mut self) -> Vec<Case> {
        let mut cases = Vec::new();
        for steps in 1..=MAX_STEPS {
            let request = Request {
                steps: Steps::Within(Span::only(steps)),
                answer: Some(false),
                ..Request::up_to(self.max_side)
            };
            let is_cheap = |case: &Case| price::of_maze(&case.maze, CHEAP_NO_PRICE).is_some();
            let mut drawn =
                self.candidates("every no", request).take(CANDIDATES).map(|(case, _)| case);
            let fresh = drawn.find(|case| is_cheap(case) && !self.taken.contains(case));
            cases.extend(self.claim(fresh));
        }
        cases
    }
}
