//! Stopping early. Work is interrupted by a signal, or by a deadline that its caller has set.
//!
//! Every long loop calls [`check`], so one mechanism reaches the oracles, the solvers and programs.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{panic, thread};

use anyhow::Result;

use super::clock::Deadline;

/// How long work that is under way at the user's deadline may go on. With the report, a command
/// then ends within a second.
pub const GRACE: Duration = Duration::from_millis(700);

/// How often a wait looks for an interrupt.
pub const LOOK_EVERY: Duration = Duration::from_millis(15);

/// Set by the command's signal handler.
pub static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

thread_local! {
    static DEADLINE: Cell<Deadline> = const { Cell::new(Deadline::NEVER) };
}

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// Whether a signal has asked the whole command to stop.
pub fn is_requested() -> bool {
    REQUESTED.load(Ordering::SeqCst)
}

/// Whether the work on this thread must stop.
pub fn is_due() -> bool {
    is_requested() || DEADLINE.get().has_passed()
}

pub fn check() -> Result<(), Interrupted> {
    if is_due() { Err(Interrupted) } else { Ok(()) }
}

/// The deadline of the work on this thread, for passing on to others that help with it.
pub fn deadline() -> Deadline {
    DEADLINE.get()
}

/// Runs `work`, and interrupts what it does on this thread at `deadline`.
pub fn at_deadline<T>(deadline: Deadline, work: impl FnOnce() -> T) -> T {
    let outer = DEADLINE.get();
    DEADLINE.set(outer.earlier(deadline));
    let result = work();
    DEADLINE.set(outer);
    result
}

/// `None` for work that was interrupted, so that what was found before it still gets reported.
pub fn ignore_if_interrupted<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.is::<Interrupted>() || is_requested() => Ok(None),
        result => result.map(Some),
    }
}

/// For work that cannot look for an interrupt, such as a read that blocks. It runs on a thread of
/// its own, which an interrupt leaves behind, so it must need no cleaning up.
pub fn abandon_if_interrupted<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let (done, wait) = mpsc::channel::<()>();
    let worker = thread::spawn(move || {
        // Dropping it, even in a panic, ends the wait.
        let _done = done;
        work()
    });
    while wait.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
        check()?;
    }
    worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
}
