//! Makes a failing sequence of cases as small as it can, keeping the failure.
//!
//! It drops cases, then replaces each remaining case: first by any tiny one, as most failures
//! have a tiny form, and otherwise by edits of itself. Candidates are tried smallest first.

mod candidates;
#[cfg(any(test, fuzzing))]
mod predicate;
mod screen;
mod size;
#[cfg(test)]
mod tests;

use std::hash::BuildHasher;
use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;

use self::candidates::{LISTED_CELLS, StepRange, edits, listed_below, smallest};
#[cfg(any(test, fuzzing))]
pub use self::predicate::Predicate;
use crate::maze::Case;

/// Within a sequence, each case is only compared with listed ones of up to this many cells.
const LISTED_CELLS_IN_SEQUENCE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// In the same way as before, at this case if that is known.
    Fails(Option<usize>),
    Passes,
    /// It failed in another way, or was over budget.
    Unclear,
}

/// How sure it is that no smaller input fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// Every smaller input passed.
    Proved,
    /// Every smaller input passed, most of them as part of a longer file.
    Screened,
    Unproved,
}

/// The shrinker's view of a failing subject.
pub trait Probe {
    fn test(&mut self, cases: &[Case]) -> Trial;
    /// `cases`, which has just failed, is the best so far.
    fn keep(&mut self, cases: &[Case]);
    fn is_spent(&self) -> bool;
    fn max_side(&self) -> usize;
    /// For a subject that is slow to start: how long to spend on one list of tiny cases.
    fn time_per_list(&self) -> Option<Duration>;
}

/// `cases` is known to fail. Each improvement goes to [`Probe::keep`].
pub fn shrink(cases: Vec<Case>, probe: &mut impl Probe) -> Proof {
    let mut shrinker = Shrinker {
        best: cases,
        probe,
        refused: FxHashSet::default(),
        screens: None,
        has_screened: false,
    };
    shrinker.cut_after_failure();
    while shrinker.best.len() > 1 {
        let before = shrinker.best.clone();
        shrinker.drop_cases();
        shrinker.flatten_cases();
        if shrinker.best.len() > 1 {
            for position in (0..shrinker.best.len()).rev() {
                shrinker.simplify(position, LISTED_CELLS_IN_SEQUENCE);
            }
        }
        if shrinker.best == before {
            // A larger case might fail alone, and there are too many of those to try.
            return Proof::Unproved;
        }
    }
    let tried_likely = shrinker.simplify(0, LISTED_CELLS);
    let tried_all = tried_likely
        && shrinker.best[0].maze.area() <= LISTED_CELLS
        && shrinker
            .replace(
                0,
                listed_below(shrinker.best[0], LISTED_CELLS, StepRange::Unlikely),
                shrinker.list_deadline(),
            )
            .is_conclusive;
    match (tried_all, shrinker.has_screened) {
        (true, false) => Proof::Proved,
        (true, true) => Proof::Screened,
        (false, _) => Proof::Unproved,
    }
}

struct Shrinker<'a, P> {
    best: Vec<Case>,
    probe: &'a mut P,
    /// Hashes of sequences that did not fail. Runs of equal cases lead to the same ones often.
    refused: FxHashSet<u64>,
    /// Whether candidates can share a file, once that has been found out.
    screens: Option<bool>,
    has_screened: bool,
}

impl<P: Probe> Shrinker<'_, P> {
    /// Tests a smaller `candidate`, and takes it if it fails.
    fn attempt(&mut self, candidate: Vec<Case>) -> Trial {
        let hash = (candidate.len() > 1).then(|| self.refused.hasher().hash_one(&candidate));
        if self.probe.is_spent() || hash.is_some_and(|hash| self.refused.contains(&hash)) {
            return Trial::Unclear;
        }
        let trial = self.probe.test(&candidate);
        if let Trial::Fails(_) = trial {
            self.probe.keep(&candidate);
            self.best = candidate;
        } else {
            self.refused.extend(hash);
        }
        trial
    }

    fn takes(&mut self, candidate: Vec<Case>) -> bool {
        matches!(self.attempt(candidate), Trial::Fails(_))
    }

    /// Drops what follows the failing case, which is found by bisection if the subject cannot
    /// say. Then tries that case alone, and with one before it.
    fn cut_after_failure(&mut self) {
        if self.best.len() == 1 {
            return;
        }
        let is_cut = match self.probe.test(&self.best) {
            Trial::Fails(Some(index)) => {
                index + 1 == self.best.len() || self.takes(self.best[..=index].to_vec())
            }
            _ => false,
        };
        let mut passing = if is_cut { self.best.len() } else { 0 };
        while passing + 1 < self.best.len() {
            let middle = usize::midpoint(passing, self.best.len());
            if !self.takes(self.best[..middle].to_vec()) {
                passing = middle;
            }
        }
        for kept in [1, 2] {
            if kept < self.best.len() {
                self.takes(self.best[self.best.len() - kept..].to_vec());
            }
        }
    }

    /// Offers `edit` each half of the sequence, then each quarter, down to single cases. `edit`
    /// gives `None` if it would change nothing.
    fn edit_runs(&mut self, edit: impl Fn(&[Case], &[Case], &[Case]) -> Option<Vec<Case>>) {
        let mut length = self.best.len();
        while length > 1 {
            length = length.div_ceil(2);
            let mut start = 0;
            while start < self.best.len() && self.best.len() > 1 && !self.probe.is_spent() {
                let (before, rest) = self.best.split_at(start);
                let (run, after) = rest.split_at(length.min(rest.len()));
                if !edit(before, run, after).is_some_and(|candidate| self.takes(candidate)) {
                    start += length;
                }
            }
        }
    }

    fn drop_cases(&mut self) {
        // A file that fails for its length would resist every drop, at a run each, unless its
        // cases are made equal first.
        if self.best.len() > 2 && self.best.iter().any(|&case| case != smallest()) {
            self.takes(vec![smallest(); self.best.len()]);
        }
        self.edit_runs(|before, _, after| {
            Some([before, after].concat()).filter(|rest| !rest.is_empty())
        });
    }

    fn flatten_cases(&mut self) {
        self.edit_runs(|before, run, after| {
            let flat = vec![smallest(); run.len()];
            (flat != run).then(|| [before, &flat, after].concat())
        });
    }

    /// Replaces one case until nothing smaller fails in its place. Returns whether every smaller
    /// case of up to `cells` cells with a likely T is known to pass.
    fn simplify(&mut self, position: usize, cells: usize) -> bool {
        let listed = self.replace(
            position,
            listed_below(self.best[position], cells, StepRange::Likely),
            self.list_deadline(),
        );
        let is_settled =
            listed.is_conclusive && (listed.improved || self.best[position] == smallest());
        while !is_settled
            && !self.probe.is_spent()
            && self.replace(position, edits(self.best[position]).into_iter(), None).improved
        {
        }
        listed.is_conclusive
    }

    /// When a search through a list should give up.
    fn list_deadline(&self) -> Option<Instant> {
        self.probe
            .time_per_list()
            .and_then(|time_per_list| Instant::now().checked_add(time_per_list))
    }
}
