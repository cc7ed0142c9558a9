//! Which generated mazes a run covers.

use std::time::Duration;

use super::Shard;
use crate::generate::Seed;
use crate::solve::Oracles;
use crate::support::clock::{Clock, Deadline, SystemClock};
use crate::support::interrupt;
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
            threads: Threads::All,
            oracles: Oracles::QUICK,
            clock: &SystemClock,
        }
    }

    /// When a run that starts now stops generating mazes.
    pub(super) fn deadline(&self) -> Deadline {
        let default = if self.count.is_some() { Duration::MAX } else { DEFAULT_TIME };
        Deadline::after(self.time.unwrap_or(default), self.clock)
    }

    /// When to stop shrinking a failure, in a run that ends at `deadline`. Only the user's own
    /// time counts.
    pub(super) fn for_shrinking(&self, deadline: Deadline) -> Deadline {
        match self.time {
            Some(_) => deadline.later_by(interrupt::GRACE),
            None => Deadline::NEVER,
        }
    }

    /// One past the index of the last maze.
    pub(super) fn end(&self) -> u64 {
        self.count.unwrap_or(u64::MAX)
    }
}
