//! Effort is a count that limits shrinking and experiments, so that they do not depend on the clock.
//!
//! One unit is a small case answered by compiled code. A run's effort follows from its language and
//! its number of cases, so it is the same on a busy machine.

use std::time::Duration;

/// About how much effort fills a second of one core.
const EFFORT_PER_SECOND: f64 = 3e6;
/// A file is long enough once its cases take this many times the effort of starting.
const STARTS_PER_FILE: u64 = 5;
const MAX_FILE_CASES: u64 = 36_000;

/// A pace gives the effort of starting a subject, and of each case that it answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub start: u64,
    pub case: u64,
    /// A crash adds this much.
    pub crash: u64,
}

impl Pace {
    /// A solver in this process answers cases faster than they can be listed.
    pub const IN_PROCESS: Self = Self { start: 1, case: 0, crash: 0 };
    /// Windows takes several times as long to start a process.
    pub const NATIVE: Self =
        Self { start: if cfg!(windows) { 40_000 } else { 8_000 }, case: 1, crash: 0 };

    /// Returns whether it pays to put many candidates in one file.
    pub fn is_slow_to_start(self) -> bool {
        self.start > Self::IN_PROCESS.start
    }

    pub fn of_file(self, cases: usize) -> u64 {
        self.start + self.case * cases as u64
    }

    /// Returns the number of cases at which starting is a small part of a file's effort.
    pub fn file_cases(self) -> usize {
        let cases = (STARTS_PER_FILE * self.start).checked_div(self.case);
        cases.unwrap_or(u64::MAX).min(MAX_FILE_CASES) as usize
    }
}

pub fn effort_of(time: Duration) -> u64 {
    (time.as_secs_f64() * EFFORT_PER_SECOND) as u64
}
