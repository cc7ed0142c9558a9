//! How many generated files to join into one run.
//!
//! Starting a quick program takes as long as its cases do. But no program has to take so long a
//! file, so once one fails, the files are run apart and only their own failures count.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

const MAX_FILES: usize = 16;

pub struct Joining {
    files: AtomicUsize,
    has_ended: AtomicBool,
    /// The CPU time that a run should take.
    aim: Duration,
}

impl Joining {
    pub fn new(aim: Duration) -> Self {
        Self { files: 1.into(), has_ended: false.into(), aim }
    }

    pub fn files(&self) -> usize {
        if self.has_ended.load(Ordering::SeqCst) { 1 } else { self.files.load(Ordering::SeqCst) }
    }

    /// Learns from a run of `files` files that passed.
    pub fn note(&self, files: usize, cpu: Duration) {
        if cpu < self.aim / 2 {
            self.files.fetch_max((2 * files).min(MAX_FILES), Ordering::SeqCst);
        } else if cpu > 2 * self.aim {
            self.files.fetch_min(files.div_ceil(2), Ordering::SeqCst);
        }
    }

    pub fn end(&self) {
        self.has_ended.store(true, Ordering::SeqCst);
    }
}
