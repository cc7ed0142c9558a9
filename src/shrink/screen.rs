//! Goes through the candidates for one position, and takes the first that fails.
//!
//! Starting a program costs as much as a thousand small cases. So its candidates are screened:
//! many are put in one file, and only one that fails there is run alone.

use super::probe::{Probe, Trial};
use super::shrinker::Shrinker;
use crate::generate::price;
use crate::hdu;
use crate::maze::Case;
use crate::support::clock::Deadline;

const FIRST_SCREEN_CASES: usize = 256;
/// Failures tend to come early in a list, so screens start small and grow by this factor.
const SCREEN_GROWTH: usize = 8;
const MAX_SCREEN_CASES: usize = 25_000;
/// Mazes of up to this many cells cost too little to be worth pricing.
const FREE_CELLS: usize = 12;

/// A pass through a list of candidates.
pub struct Scan {
    pub improved: bool,
    /// Every candidate before the one taken, or every one, has passed.
    pub is_conclusive: bool,
    deadline: Deadline,
}

impl<P: Probe> Shrinker<'_, P> {
    pub(super) fn replace(
        &mut self,
        position: usize,
        candidates: impl Iterator<Item = Case>,
        deadline: Deadline,
    ) -> Scan {
        let max_side = self.probe.max_side();
        let mut candidates =
            candidates.filter(|candidate| candidate.is_within_limits(max_side)).peekable();
        let mut scan = Scan { improved: false, is_conclusive: true, deadline };
        let (mut room, mut group) = (FIRST_SCREEN_CASES, Vec::new());
        while !scan.improved && candidates.peek().is_some() && !self.must_stop(&mut scan) {
            let most = if self.can_screen() { room / self.best.len() } else { 1 };
            let mut total = 0;
            group.clear();
            for candidate in candidates.by_ref() {
                group.push(candidate);
                total += if most > 1 { weight(&candidate) } else { 0 };
                if group.len() >= most || total >= price::BULK_FILE {
                    break;
                }
            }
            self.screen(position, &group, &mut scan);
            room = (room * SCREEN_GROWTH).min(MAX_SCREEN_CASES);
        }
        scan
    }

    fn must_stop(&self, scan: &mut Scan) -> bool {
        let must_stop = self.probe.is_spent() || scan.deadline.has_passed();
        scan.is_conclusive &= !must_stop;
        must_stop
    }

    /// Screening is blind to a failure that shows only at the start of a file.
    fn can_screen(&mut self) -> bool {
        *self.can_screen.get_or_insert_with(|| {
            self.probe.is_slow_to_start()
                && self.probe.test(&[hdu::sample(), self.best.clone()].concat()) != Trial::Passes
        })
    }

    fn screen(&mut self, position: usize, group: &[Case], scan: &mut Scan) {
        if let [only] = *group {
            match self.attempt(self.with(position, only)) {
                Trial::Fails(_) => scan.improved = true,
                Trial::Passes => {}
                Trial::Unclear => scan.is_conclusive = false,
            }
            return;
        }
        let file: Vec<Case> =
            group.iter().flat_map(|&candidate| self.with(position, candidate)).collect();
        match self.probe.test(&file) {
            Trial::Passes => self.has_screened = true,
            Trial::Fails(Some(index))
                if self.takes(self.with(position, group[index / self.best.len()])) =>
            {
                self.has_screened = true;
                scan.improved = true;
            }
            // A crash names no case, and a case may fail only because of those before it.
            _ => {
                for part in group.chunks(group.len().div_ceil(self.parts_per_split())) {
                    if !scan.improved && !self.must_stop(scan) {
                        self.screen(position, part, scan);
                    }
                }
            }
        }
    }

    pub(super) fn with(&self, position: usize, case: Case) -> Vec<Case> {
        let mut cases = self.best.clone();
        cases[position] = case;
        cases
    }
}

fn weight(case: &Case) -> u64 {
    if case.maze.area() <= FREE_CELLS {
        0
    } else {
        price::of_maze(&case.maze, price::BULK_CASE).unwrap_or(price::BULK_FILE)
    }
}
