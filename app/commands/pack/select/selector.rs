//! The state of a selection, and the cheap cases that give a file both answers, so that printing
//! one word earns nothing.

use std::collections::HashSet;
use std::ops::Range;

use rayon::prelude::{IntoParallelIterator, ParallelIterator};
use tempter::internal::generate::{Draws, Generator, Request, Seed};
use tempter::internal::maze::Case;

use crate::commands::pack::{DataFile, DataSet, Level, Purpose};

/// With this many in a random order, a guess seldom passes either.
const COMPANIONS: usize = 8;
const YES_PERCENT: u32 = 50;
/// Any search is quick on these.
const COMPANION_SIDE: usize = 4;
/// Small sides have so few mazes that one may have to come twice.
const TRIES_FOR_A_NEW_CASE: usize = 50;

/// The state that is shared while the cases of one group are drawn.
pub struct Selector {
    seed: Seed,
    pub(super) group: usize,
    pub(super) max_side: usize,
    pub(super) level: Level,
    /// The cases drawn so far, so that none is used twice.
    pub(super) taken: HashSet<Case>,
    /// How many files have been given companions.
    companion_files: usize,
}

impl Selector {
    pub fn new(seed: &Seed, data: &DataSet, group: usize) -> Self {
        let (max_side, level) = (data.shape.groups[group].max_side, data.shape.groups[group].level);
        let taken = data.in_group(group).flat_map(|(_, file)| file.cases.clone()).collect();
        let seed = Seed::new(&format!("{group} {seed}"));
        Self { seed, group, max_side, level, taken, companion_files: 0 }
    }

    /// Each part has a seed of its own, so that parts cannot disturb each other.
    pub(super) fn seed_for(&self, part: &str) -> Seed {
        Seed::new(&format!("{part} {}", self.seed))
    }

    pub(super) fn draws(&self, part: &str, index: u64) -> Draws {
        Draws::new(&self.seed_for(part), index)
    }

    pub(super) fn candidates(
        &self,
        part: &str,
        request: Request,
    ) -> impl Iterator<Item = (Case, bool)> + use<> {
        let generator =
            Generator::new(request, self.seed_for(part)).expect("these requests can be met");
        (0..).map(move |index| generator.case(index))
    }

    /// Draws the files with these numbers in parallel, and claims their cases in order.
    pub(super) fn claim_files(
        &mut self,
        files: Range<usize>,
        draw: fn(&Self, usize) -> Vec<Case>,
    ) -> Vec<Vec<Case>> {
        let drawn: Vec<Vec<Case>> = files.into_par_iter().map(|index| draw(self, index)).collect();
        drawn.into_iter().map(|cases| self.claim(cases)).collect()
    }

    /// Takes those of `cases` that no file has yet.
    pub(super) fn claim(&mut self, cases: impl IntoIterator<Item = Case>) -> Vec<Case> {
        cases.into_iter().filter(|&case| self.taken.insert(case)).collect()
    }

    pub(super) fn file(&self, purpose: Purpose, cases: Vec<Case>) -> DataFile {
        DataFile::new(purpose, self.group, cases)
    }

    /// Adds cases to the end of a file that lacks an answer, up to `max_cases` in all.
    pub fn give_both_answers(&mut self, file: &mut DataFile, max_cases: usize) {
        if file.has_both_answers() {
            return;
        }
        let part = format!("companions {} {}", self.taken.len(), self.companion_files);
        self.companion_files += 1;
        let mut draws = self.draws(&part, 0);
        while file.cases.len() < max_cases
            && (file.cases.len() <= COMPANIONS || !file.has_both_answers())
        {
            let lacking = [true, false].into_iter().find(|yes| !file.answers.contains(yes));
            let yes = lacking.unwrap_or_else(|| draws.chance(YES_PERCENT));
            let request =
                Request { answer: Some(yes), ..Request::up_to(self.max_side.min(COMPANION_SIDE)) };
            let drawn = self.candidates(&format!("{part} {}", file.cases.len()), request);
            let case = {
                let mut drawn = drawn.take(TRIES_FOR_A_NEW_CASE).map(|(case, _)| case).peekable();
                let first = *drawn.peek().expect("every size has both answers");
                drawn.find(|case| !self.taken.contains(case)).unwrap_or(first)
            };
            self.taken.insert(case);
            file.cases.push(case);
            file.answers.push(yes);
        }
    }
}
