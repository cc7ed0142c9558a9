//! What a campaign knows so far. It changes only while no job is running.

use std::sync::OnceLock;

use crate::compare::Batch;
use crate::generate::Generator;
use crate::modes::Scope;
use crate::subject::{Subject, Verdict};
use crate::support::clock::Deadline;
use crate::support::parallel::Threads;

pub struct Campaign<'a> {
    pub subject: &'a Subject<'a>,
    pub scope: &'a Scope,
    pub generator: Generator,
    pub threads: Threads,
    /// Those that have a finding.
    pub verdicts: Vec<Verdict>,
    /// No job starts after this.
    pub deadline: Deadline,
    /// The end of `--time`. Work that is under way is cut off soon after it.
    pub user_deadline: Deadline,
    /// The first long path that timed out. Longer ones are then not tried.
    pub slow_path: OnceLock<Batch>,
}

impl Campaign<'_> {
    pub fn is_new(&self, verdict: Verdict) -> bool {
        !self.verdicts.contains(&verdict)
    }
}
