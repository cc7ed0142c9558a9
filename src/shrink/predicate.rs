//! A stand-in for a subject, for testing and fuzzing the shrinker.

use std::time::Duration;

use anyhow::{Result, ensure};

use super::probe::{Probe, Trial};
use super::size::size;
use crate::maze::{Case, MAX_SIDE};
use crate::support::clock::{Deadline, SystemClock};

pub struct Predicate<F> {
    pub test: F,
    /// The start, then each improvement.
    pub kept: Vec<Vec<Case>>,
    pub trials: u64,
    pub budget: u64,
    pub max_side: usize,
    /// Given for a subject that is slow to start.
    pub time_per_list: Option<Duration>,
}

impl<F: Fn(&[Case]) -> Trial> Predicate<F> {
    pub fn new(start: &[Case], test: F) -> Self {
        Self {
            test,
            kept: vec![start.to_vec()],
            trials: 0,
            budget: u64::MAX,
            max_side: MAX_SIDE,
            time_per_list: None,
        }
    }

    /// Holds each improvement to the shrinker's promises.
    pub fn check(&self) -> Result<()> {
        for (before, after) in self.kept.iter().zip(&self.kept[1..]) {
            ensure!(
                !after.is_empty() && after.iter().all(|case| case.is_within_limits(self.max_side)),
                "{after:?} is invalid"
            );
            ensure!(matches!((self.test)(after), Trial::Fails(_)), "{after:?} does not fail");
            ensure!(size(after) < size(before), "{after:?} is no smaller than {before:?}");
        }
        Ok(())
    }
}

impl<F: Fn(&[Case]) -> Trial> Probe for Predicate<F> {
    fn test(&mut self, cases: &[Case]) -> Trial {
        self.trials += 1;
        (self.test)(cases)
    }

    fn keep(&mut self, cases: &[Case]) {
        self.kept.push(cases.to_vec());
    }

    fn is_spent(&self) -> bool {
        self.trials >= self.budget
    }

    fn is_slow_to_start(&self) -> bool {
        self.time_per_list.is_some()
    }

    fn list_deadline(&self) -> Deadline {
        self.time_per_list.map_or(Deadline::NEVER, |time| Deadline::after(time, &SystemClock))
    }

    fn max_side(&self) -> usize {
        self.max_side
    }
}
