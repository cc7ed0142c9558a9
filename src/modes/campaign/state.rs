//! What a campaign knows so far.

use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use super::joining::Joining;
use crate::compare::{Batch, BatchResult};
use crate::modes::Scope;
use crate::subject::{Subject, Verdict};
use crate::support::clock::Deadline;
use crate::support::parallel::Threads;

pub struct Campaign<'a> {
    pub subject: &'a Subject<'a>,
    pub scope: &'a Scope,
    pub threads: Threads,
    /// Those that have a finding.
    pub verdicts: Vec<Verdict>,
    /// No job starts after this.
    pub deadline: Deadline,
    /// The end of `--time`. Work that is under way is cut off soon after it.
    pub user_deadline: Deadline,
    /// The first long path that timed out. Longer ones are then not tried.
    pub slow_path: OnceLock<Batch>,
    /// The same for a hard case.
    pub slow_hard_case: OnceLock<Batch>,
    /// The program is quick even on near-open mazes.
    pub is_strong: AtomicBool,
    pub joining: Joining,
    /// The most CPU time that one of the files for a verdict took and passed.
    pub slowest: Mutex<Duration>,
}

impl Campaign<'_> {
    pub fn note_time(&self, result: &BatchResult) {
        if result.is_pass() {
            let mut slowest = self.slowest.lock().unwrap_or_else(PoisonError::into_inner);
            *slowest = result.cpu.max(*slowest);
        }
    }

    pub fn is_new(&self, verdict: Verdict) -> bool {
        !self.verdicts.contains(&verdict)
    }
}
