//! How far shrinking may go.

use std::time::Duration;

use crate::support::clock::{Clock, SystemClock};
use crate::support::parallel::Threads;

#[derive(Clone, Copy)]
pub struct ShrinkOptions {
    /// Shrinking makes no side longer than this.
    pub max_side: usize,
    /// The time for one failure. Without it, the result depends on nothing but the input.
    pub time: Option<Duration>,
    /// The CPU time that a program may use on single candidates. A busy machine does not shorten it.
    pub subject_cpu: Duration,
    /// Try every maze of up to this many cells, however long that takes.
    pub proof_cells: Option<usize>,
    pub threads: Threads,
    pub clock: &'static dyn Clock,
}

impl ShrinkOptions {
    /// The usual time for a runner's failure.
    pub const RUNNER_TIME: Duration = Duration::from_secs(10);

    pub fn new(max_side: usize, time: Option<Duration>) -> Self {
        Self {
            max_side,
            time,
            subject_cpu: Duration::MAX,
            proof_cells: None,
            threads: Threads::All,
            clock: &SystemClock,
        }
    }
}
