//! The order in which smaller files are tried.
//!
//! It drops cases, then replaces each remaining case: first by any tiny one, as most failures
//! have a tiny form, and otherwise by edits of itself. Candidates are tried smallest first.

use std::convert::Infallible;

use super::candidates::{LISTED_CELLS, StepRange, edits, listed_below, smallest};
use super::probe::{Probe, Trial};
use super::shrinker::Shrinker;
use crate::compare::shortest_failing_prefix;
use crate::maze::Case;
use crate::support::clock::Deadline;

/// Within a sequence, each case is only compared with listed ones of up to this many cells.
const LISTED_CELLS_IN_SEQUENCE: usize = 6;

/// How sure it is that no smaller input fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// Every smaller input passed.
    Proved,
    /// Every smaller input passed, most of them as part of a longer file.
    Screened,
    Unproved,
}

/// `cases` is known to fail. Each improvement goes to [`Probe::keep`].
pub fn shrink(cases: Vec<Case>, probe: &mut impl Probe) -> Proof {
    let mut shrinker = Shrinker::new(cases, probe);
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
    if !shrinker.simplify(0, LISTED_CELLS) || shrinker.best[0].maze.area() > LISTED_CELLS {
        return Proof::Unproved;
    }
    let unlikely = listed_below(shrinker.best[0], LISTED_CELLS, StepRange::Unlikely);
    if !shrinker.replace(0, unlikely, shrinker.probe.list_deadline()).is_conclusive {
        return Proof::Unproved;
    }
    if shrinker.has_screened { Proof::Screened } else { Proof::Proved }
}

impl<P: Probe> Shrinker<'_, P> {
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
        if !is_cut {
            // Each prefix that fails is taken on the way, so the length is not needed.
            let Ok(_) = shortest_failing_prefix(self.best.len(), |length| {
                Ok::<_, Infallible>(self.takes(self.best[..length].to_vec()))
            });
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
        let tiny = listed_below(self.best[position], cells, StepRange::Likely);
        let listed = self.replace(position, tiny, self.probe.list_deadline());
        let mut is_settled =
            listed.is_conclusive && (listed.improved || self.best[position] == smallest());
        while !is_settled && !self.probe.is_spent() {
            let edits = edits(self.best[position]).into_iter();
            is_settled = !self.replace(position, edits, Deadline::NEVER).improved;
        }
        listed.is_conclusive
    }
}
