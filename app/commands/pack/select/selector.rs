//! The state of a selection.

use std::collections::HashSet;

use tempter::internal::generate::{Draws, Seed};
use tempter::internal::maze::Case;

use crate::commands::pack::{DataFile, DataSet, Level, Purpose};

/// The state that is shared while the cases of one group are drawn.
pub struct Selector {
    seed: Seed,
    pub(super) group: usize,
    pub(super) max_side: usize,
    pub(super) level: Level,
    /// The cases drawn so far, so that none is used twice.
    pub(super) taken: HashSet<Case>,
    /// How many files have been given companions.
    pub(super) companion_files: usize,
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

    /// Takes those of `cases` that no file has yet.
    pub(super) fn claim(&mut self, cases: impl IntoIterator<Item = Case>) -> Vec<Case> {
        cases.into_iter().filter(|&case| self.taken.insert(case)).collect()
    }

    pub(super) fn file(&self, purpose: Purpose, cases: Vec<Case>) -> DataFile {
        DataFile::new(purpose, self.group, cases)
    }
}
