//! What a campaign knows so far.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use super::joining::Joining;
use crate::compare::Batch;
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
}

impl Campaign<'_> {
    pub fn is_new(&self, verdict: Verdict) -> bool {
        !self.verdicts.contains(&verdict)
    }
}
