//! The smallest failing file so far, and the one way to replace it.

use std::hash::BuildHasher;

use rustc_hash::FxHashSet;

use super::probe::{Probe, Trial};
use crate::maze::Case;

/// Each split costs one run that fails. Where that takes a whole time limit, it pays to split
/// finely, for more runs that pass.
const PARTS_WHERE_FAILING_IS_SLOW: usize = 16;

pub struct Shrinker<'a, P> {
    pub best: Vec<Case>,
    pub probe: &'a mut P,
    /// Hashes of sequences that did not fail. Runs of equal cases lead to the same ones often.
    refused: FxHashSet<u64>,
    /// Whether candidates can share a file, once that has been found out.
    pub can_screen: Option<bool>,
    pub has_screened: bool,
}

impl<'a, P: Probe> Shrinker<'a, P> {
    pub fn new(best: Vec<Case>, probe: &'a mut P) -> Self {
        Self { best, probe, refused: FxHashSet::default(), can_screen: None, has_screened: false }
    }

    /// Tests a smaller `candidate`, and takes it if it fails.
    pub fn attempt(&mut self, candidate: Vec<Case>) -> Trial {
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

    /// Into how many parts to split a failing file, to find the first that fails.
    pub fn parts_per_split(&self) -> usize {
        if self.probe.is_failing_slow() { PARTS_WHERE_FAILING_IS_SLOW } else { 2 }
    }

    pub fn takes(&mut self, candidate: Vec<Case>) -> bool {
        matches!(self.attempt(candidate), Trial::Fails(_))
    }
}
