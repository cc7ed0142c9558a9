//! Tries smaller files in a fixed order.
//!
//! It drops cases, then replaces each remaining case: first by any tiny one, as most failures have
//! a tiny form, and otherwise by edits of itself. Candidates are tried smallest first.

use std::convert::Infallible;

use super::candidates::{Likelihood, TINY_CELLS, edits, smallest};
use super::shrinker::{Shrinker, Trial};
use crate::compare::shortest_failing_prefix;
use crate::maze::Case;

/// Within a sequence, each case is only compared with listed ones of up to this many cells.
const LISTED_CELLS_IN_SEQUENCE: usize = 6;
/// From this length on, a file is tried as copies of one case.
const LONG_FILE_CASES: usize = 16;
/// All the passes together may take this much effort.
const EFFORT: u64 = 10_000_000;
/// One list of tiny cases may take this much, as a sequence needs several lists.
const EFFORT_PER_LIST: u64 = 2_000_000;

impl Shrinker<'_> {
    pub fn run_passes(&mut self) {
        self.until(self.effort.saturating_add(EFFORT), Self::each_pass);
    }

    fn each_pass(&mut self) {
        if self.is_failing_slow() {
            while self.keep_a_failing_part() {}
        }
        self.cut_after_failure();
        self.cut_copies();
        while self.cases().len() > 1 {
            let before = self.cases().to_vec();
            self.drop_cases();
            self.flatten_cases();
            if self.cases().len() > 1 {
                for index in (0..self.cases().len()).rev() {
                    self.simplify(index, LISTED_CELLS_IN_SEQUENCE);
                }
            }
            if self.cases() == before {
                return;
            }
        }
        self.simplify(0, TINY_CELLS);
        if self.cases()[0].maze.area() <= TINY_CELLS {
            self.try_tiny_cases(0, TINY_CELLS, Likelihood::Unlikely);
        }
    }

    /// Drops the cases that the failure does not need, and changes none.
    pub fn drop_only(&mut self) {
        self.cut_after_failure();
        self.drop_cases();
    }

    /// An array of answers overflows at one exact length, but whether that shows depends on the
    /// answers and on the case that follows. So the length is sought with plain files of each kind.
    fn cut_copies(&mut self) {
        let (Some(&last), yes) = (self.cases().last(), smallest()) else { return };
        let no = Case::new(yes.maze, yes.steps + 1);
        for (filler, last_case) in
            [(yes, yes), (no, no), (yes, no), (no, yes), (yes, last), (no, last), (last, last)]
        {
            if self.cases().len() < LONG_FILE_CASES {
                return;
            }
            let file = |length: usize| [vec![filler; length - 1], vec![last_case]].concat();
            if self.keep_if_fails(&file(self.cases().len() - 1)) {
                self.bisect(file);
            }
        }
    }

    /// Takes the shortest `file` that fails, given that the one as long as the best does.
    fn bisect(&mut self, file: impl Fn(usize) -> Vec<Case>) {
        // Each file that fails is taken on the way, so the length is not needed.
        let Ok(_) = shortest_failing_prefix(self.cases().len(), |length| {
            Ok::<_, Infallible>(self.keep_if_fails(&file(length)))
        });
    }

    /// Takes the first part of the file that fails by itself, if there is one.
    fn keep_a_failing_part(&mut self) -> bool {
        let whole = self.cases().to_vec();
        let mut parts = whole.chunks(whole.len().div_ceil(self.parts_per_split()));
        whole.len() > 1 && parts.any(|part| self.keep_if_fails(part))
    }

    /// Drops what follows the failing case, which is found by bisection if the subject cannot
    /// say. Then tries that case alone, and with one before it.
    fn cut_after_failure(&mut self) {
        if self.cases().len() == 1 {
            return;
        }
        let whole = self.cases().to_vec();
        let blamed =
            if let Trial::Fails(result) = self.test(&whole) { result.blamed() } else { None };
        if !blamed
            .is_some_and(|index| index + 1 == whole.len() || self.keep_if_fails(&whole[..=index]))
        {
            self.bisect(|length| whole[..length].to_vec());
        }
        for kept in [1, 2] {
            if kept < self.cases().len() {
                let last = self.cases()[self.cases().len() - kept..].to_vec();
                self.keep_if_fails(&last);
            }
        }
    }

    /// Offers `edit` each half of the sequence, then each quarter, down to single cases. `edit`
    /// gives `None` if it would change nothing.
    fn edit_runs(&mut self, edit: impl Fn(&[Case], &[Case], &[Case]) -> Option<Vec<Case>>) {
        let mut length = self.cases().len();
        while length > 1 {
            length = length.div_ceil(2);
            let mut start = 0;
            while start < self.cases().len() && self.cases().len() > 1 && !self.is_spent() {
                let (before, rest) = self.cases().split_at(start);
                let (run, after) = rest.split_at(length.min(rest.len()));
                if !edit(before, run, after).is_some_and(|candidate| self.keep_if_fails(&candidate))
                {
                    start += length;
                }
            }
        }
    }

    fn drop_cases(&mut self) {
        // A file that fails for its length would resist every drop, at a run each, unless its
        // cases are made equal first.
        if self.cases().len() > 2 && self.cases().iter().any(|&case| case != smallest()) {
            self.keep_if_fails(&vec![smallest(); self.cases().len()]);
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

    /// Replaces one case until nothing smaller fails in its place.
    fn simplify(&mut self, index: usize, cells: usize) {
        let before = self.cases()[index];
        let is_complete = self.try_tiny_cases(index, cells, Likelihood::Likely);
        let is_settled = is_complete && (self.cases()[index] != before || before == smallest());
        if !is_settled {
            if self.is_failing_slow() {
                self.lower_steps(index);
            }
            self.edit(index);
        }
    }

    fn try_tiny_cases(&mut self, index: usize, cells: usize, likelihood: Likelihood) -> bool {
        // Where failing is slow, the list is the quickest way down, though each of its splits fails.
        let effort = if self.is_failing_slow() { EFFORT / 2 } else { EFFORT_PER_LIST };
        self.until(self.effort + effort, |shrinker| {
            shrinker.try_every_case(index, cells, likelihood)
        })
    }

    /// Tries each smaller T alone, from 1 up. Only one of those runs fails, so even a time-out
    /// costs its limit once.
    fn lower_steps(&mut self, index: usize) {
        let (mut cases, case) = (self.cases().to_vec(), self.cases()[index]);
        for lower in case.maze.every_case().take_while(|lower| lower.steps < case.steps) {
            cases[index] = lower;
            if self.keep_if_fails(&cases) {
                return;
            }
        }
    }

    /// Edits one case until no edit of it fails.
    pub fn edit(&mut self, index: usize) {
        let max_side = self.options.max_side;
        while self.replace(index, edits(self.cases()[index], max_side), false).has_improved {}
    }
}
