//! The files of many cheap cases. A generated case gets in only if it adds something.

use super::Selector;
use crate::generate::{Generator, Request, Span, Steps, price};
use crate::judge::coverage::{Coverage, Feature};
use crate::maze::{self, Case, MAX_STEPS, Maze};
use crate::solve::{Fault, Solver, frontier};

/// The cases looked at for one file.
const CANDIDATES: u64 = 6000;
/// For each fault, the pairs of cases that catch it in one file.
const TRAPS_PER_FAULT: usize = 8;
const MANY_CASES: usize = 3000;

/// What is left of a file's price.
struct Purse(u64);

impl Purse {
    fn new() -> Self {
        Self(price::BULK_FILE)
    }

    /// No case may take more than a tenth of what is left, so the last ones still get in.
    fn pays_for(&mut self, case: &Case) -> bool {
        price::of_maze(&case.maze, price::BULK_CASE.min(self.0 / 10))
            .map(|price| self.0 -= price)
            .is_some()
    }
}

impl Selector {
    fn candidates(
        &self,
        part: &str,
        request: Request,
    ) -> impl Iterator<Item = (Case, bool)> + use<> {
        let generator =
            Generator::new(request, self.seed_for(part)).expect("these requests can be met");
        (0..).map(move |index| generator.case(index))
    }

    /// Some of every feature, after a first case that is tiny.
    pub(super) fn mixed(&mut self, index: usize, opener: Case) -> Vec<Case> {
        let quota = |feature: Feature| match feature {
            Feature::Size(..) | Feature::Steps(..) => 3,
            Feature::Ends(..) => 6,
            Feature::Reason(_) => 15,
            Feature::Longest => 80,
        };
        let (mut cases, mut coverage, mut purse) = (Vec::new(), Coverage::default(), Purse::new());
        for (case, _) in self
            .candidates(&format!("mixed {index}"), Request::up_to(self.max_side))
            .take(CANDIDATES as usize)
        {
            let features = Feature::of(&case, frontier::lengths(&case.maze));
            let is_wanted =
                features.clone().any(|feature| coverage.count(feature) < quota(feature));
            if is_wanted && purse.pays_for(&case) && self.taken.insert(case) {
                coverage.add(features);
                cases.push(case);
            }
        }
        self.draws("mixed", index as u64).shuffle(&mut cases);
        cases.insert(0, opener);
        cases
    }

    /// For each fault, pairs of cases whose second it gets wrong. For those that carry state,
    /// these are a YES before a NO, and a tall maze before a short one.
    pub(super) fn traps(&mut self, index: usize) -> Vec<Case> {
        let (mut cases, mut purse) = (Vec::new(), Purse::new());
        let mut candidates =
            self.candidates(&format!("traps {index}"), Request::up_to(self.max_side));
        for fault in Fault::ALL {
            let wanted = cases.len() + 2 * TRAPS_PER_FAULT;
            for _ in 0..CANDIDATES {
                let Some(((first, _), (second, yes))) = candidates.next().zip(candidates.next())
                else {
                    break;
                };
                let mut run = Solver::Fault(fault).start(Solver::QUICK);
                let is_trap = run
                    .answer(&first)
                    .and(run.answer(&second))
                    .is_ok_and(|answer| answer.is_yes() != yes);
                let pair = [first, second];
                if is_trap
                    && pair.iter().all(|case| !self.taken.contains(case) && purse.pays_for(case))
                {
                    cases.extend(self.claim(pair));
                }
                if cases.len() >= wanted {
                    break;
                }
            }
        }
        cases
    }

    /// Thousands of tiny cases, which include every 2x2 maze.
    pub(super) fn many(&mut self) -> Vec<Case> {
        let mut cases = self.claim(
            Maze::every(maze::MIN_SIDE, maze::MIN_SIDE).flat_map(|maze| maze.every_case().take(4)),
        );
        let tiny = self.candidates("many", Request::up_to(3)).map(|(case, _)| case);
        cases.extend(tiny.filter(|&case| self.taken.insert(case)).take(MANY_CASES - cases.len()));
        self.draws("many", 0).shuffle(&mut cases);
        cases
    }

    /// A cheap NO for each T.
    pub(super) fn every_no(&mut self) -> Vec<Case> {
        let cheap_no = |steps: u32| {
            let request = Request {
                steps: Steps::Within(Span::only(steps)),
                answer: Some(false),
                ..Request::up_to(self.max_side)
            };
            let mut cases = self.candidates("every no", request).map(|(case, _)| case);
            cases.find(|case| {
                price::of_maze(&case.maze, price::BULK_CASE / 10).is_some()
                    && self.taken.insert(*case)
            })
        };
        (1..=MAX_STEPS).filter_map(cheap_no).collect()
    }
}
