//! The order in which smaller files are tried.
//!
//! It drops cases, then replaces each remaining case: first by any tiny one, as most failures
//! have a tiny form, and otherwise by edits of itself. Candidates are tried smallest first.

use std::convert::Infallible;

use super::Proof;
use super::candidates::{LISTED_CELLS, StepRange, edits, listed_below, smallest};
use super::probe::{Probe, Trial};
use super::shrinker::Shrinker;
use crate::compare::shortest_failing_prefix;
use crate::maze::Case;
use crate::support::clock::Deadline;

/// Within a sequence, each case is only compared with listed ones of up to this many cells.
const LISTED_CELLS_IN_SEQUENCE: usize = 6;

/// From this length on, a file is tried as copies of one case.
const LONG_FILE_CASES: usize = 16;

/// `cases` is known to fail. Each improvement goes to [`Probe::keep`].
pub fn shrink(cases: Vec<Case>, probe: &mut impl Probe) -> Proof {
    let mut shrinker = Shrinker::new(cases, probe);
    if shrinker.probe.is_failing_slow() {
        while shrinker.takes_a_part() {}
    }
    shrinker.cut_after_failure();
    shrinker.cut_copies();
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

/// `cases` without those that the failure does not need.
pub fn drop_only(cases: Vec<Case>, probe: &mut impl Probe) -> Vec<Case> {
    let mut shrinker = Shrinker::new(cases, probe);
    shrinker.cut_after_failure();
    shrinker.drop_cases();
    shrinker.best
}

/// Edits the one case of a failing file until no edit of it fails.
pub fn polish(case: Case, probe: &mut impl Probe) {
    Shrinker::new(vec![case], probe).edit(0);
}

impl<P: Probe> Shrinker<'_, P> {
    /// An array of answers overflows at one exact length, but whether that shows depends on the
    /// answers and on the case that follows. So the length is sought with plain files of each kind.
    fn cut_copies(&mut self) {
        let (Some(&last), yes) = (self.best.last(), smallest()) else { return };
        let no = Case::new(yes.maze, yes.steps + 1);
        for (filler, ending) in
            [(yes, yes), (no, no), (yes, no), (no, yes), (yes, last), (no, last), (last, last)]
        {
            if self.best.len() < LONG_FILE_CASES {
                return;
            }
            let file = |length: usize| [vec![filler; length - 1], vec![ending]].concat();
            if self.takes(file(self.best.len() - 1)) {
                self.bisect(file);
            }
        }
    }

    /// Takes the shortest `file` that fails, given that the one as long as the best does.
    fn bisect(&mut self, file: impl Fn(usize) -> Vec<Case>) {
        // Each file that fails is taken on the way, so the length is not needed.
        let Ok(_) = shortest_failing_prefix(self.best.len(), |length| {
            Ok::<_, Infallible>(self.takes(file(length)))
        });
    }

    /// Takes the first part of the file that fails by itself, if there is one.
    fn takes_a_part(&mut self) -> bool {
        let whole = self.best.clone();
        let mut parts = whole.chunks(whole.len().div_ceil(self.parts_per_split()));
        whole.len() > 1 && parts.any(|part| self.takes(part.to_vec()))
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
        if !is_cut {
            let whole = self.best.clone();
            self.bisect(|length| whole[..length].to_vec());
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
        let is_settled =
            listed.is_conclusive && (listed.improved || self.best[position] == smallest());
        if !is_settled {
            if self.probe.is_failing_slow() {
                self.lower_steps(position);
            }
            self.edit(position);
        }
        listed.is_conclusive
    }

    /// Tries each smaller T alone, from 1 up. Only one of those runs fails, so even a time-out
    /// costs its limit once.
    fn lower_steps(&mut self, position: usize) {
        let case = self.best[position];
        for lower in case.maze.every_case().take_while(|lower| lower.steps < case.steps) {
            if self.takes(self.with(position, lower)) {
                return;
            }
        }
    }

    fn edit(&mut self, position: usize) {
        while !self.probe.is_spent() {
            let edits = edits(self.best[position]).into_iter();
            if !self.replace(position, edits, Deadline::NEVER).improved {
                return;
            }
        }
    }
}
