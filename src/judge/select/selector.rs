//! The state of a selection.

use std::collections::HashSet;

use crate::generate::{Draws, Seed};
use crate::maze::Case;

/// What the parts of the selection share.
pub struct Selector {
    seed: Seed,
    pub max_side: usize,
    /// So that no case is used twice.
    pub taken: HashSet<Case>,
}

impl Selector {
    pub fn new(seed: &Seed, max_side: usize) -> Self {
        Self { seed: seed.clone(), max_side, taken: HashSet::new() }
    }

    /// A seed of its own for each part, so that parts cannot disturb each other.
    pub fn seed_for(&self, part: &str) -> Seed {
        Seed::new(&format!("{part} {}", self.seed))
    }

    pub fn draws(&self, part: &str, index: u64) -> Draws {
        Draws::new(&self.seed_for(part), index)
    }

    /// Takes those of `cases` that no file has yet.
    pub fn claim(&mut self, cases: impl IntoIterator<Item = Case>) -> Vec<Case> {
        let mut claimed = Vec::new();
        for case in cases {
            if self.taken.insert(case) {
                claimed.push(case);
            }
        }
        claimed
    }
}
