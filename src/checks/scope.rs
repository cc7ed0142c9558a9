//! Which generated mazes a run covers, and which part of them one machine does.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::corpus::entry::Entry;
use crate::generate::Seed;
use crate::solve::Oracles;
use crate::support::clock::{Clock, Deadline, SystemClock};
use crate::support::parallel::Threads;

/// For a run with neither a count nor a time.
const DEFAULT_TIME: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Scope {
    pub seed: Seed,
    pub max_side: usize,
    pub count: Option<u64>,
    pub time: Option<Duration>,
    pub shard: Shard,
    /// Files that a program is given before anything else.
    pub first_inputs: Vec<Entry>,
    /// Whether to look for what is only a warning. Undefined behaviour is always looked for.
    pub seeks_weaknesses: bool,
    pub threads: Threads,
    pub oracles: Oracles,
    pub clock: &'static dyn Clock,
}

impl Scope {
    pub fn new(seed: Seed, max_side: usize) -> Self {
        Self {
            seed,
            max_side,
            count: None,
            time: None,
            shard: Shard::WHOLE,
            first_inputs: Vec::new(),
            seeks_weaknesses: true,
            threads: Threads::All,
            oracles: Oracles::QUICK,
            clock: &SystemClock,
        }
    }

    /// When a run that starts now stops generating mazes.
    pub fn generating_deadline(&self) -> Deadline {
        let default = if self.count.is_some() { Duration::MAX } else { DEFAULT_TIME };
        Deadline::after(self.time.unwrap_or(default), self.clock)
    }

    /// The end of `--time`, for a run that starts now.
    pub fn users_deadline(&self) -> Deadline {
        Deadline::after(self.time.unwrap_or(Duration::MAX), self.clock)
    }

    /// One past the index of the last maze.
    pub fn end(&self) -> u64 {
        self.count.unwrap_or(u64::MAX)
    }
}

/// One of N parts. Units of work are dealt to the parts in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    first: usize,
    parts: usize,
}

impl Shard {
    pub const WHOLE: Self = Self { first: 0, parts: 1 };

    pub fn of<T>(self, units: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        units.skip(self.first).step_by(self.parts)
    }

    pub fn is_first(self) -> bool {
        self.first == 0
    }

    /// How many of `total` units are this shard's.
    pub fn share(self, total: u64) -> u64 {
        total.saturating_sub(self.first as u64).div_ceil(self.parts as u64)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", self.first + 1, self.parts)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let halves = text.split_once('/');
        match halves.map(|(number, parts)| (number.parse::<usize>(), parts.parse::<usize>())) {
            Some((Ok(number), Ok(parts))) if (1..=parts).contains(&number) => {
                Ok(Self { first: number - 1, parts })
            }
            _ => Err("expected I/N with I from 1 to N, such as 2/8"),
        }
    }
}
