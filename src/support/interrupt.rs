//! Stops work early: on a signal, at a deadline that its caller has set, or because its result is
//! no longer wanted.
//!
//! Every long loop calls [`check`], so one mechanism reaches the oracles, the solvers and programs.

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use std::{panic, thread};

use anyhow::Result;

/// How long work that is under way at the user's deadline may go on. With the report, a command
/// then ends within a second.
pub const GRACE: Duration = Duration::from_millis(700);

/// How often a wait checks for an interrupt.
pub const POLL_INTERVAL: Duration = Duration::from_millis(15);

/// The command's signal handler sets this.
pub static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

thread_local! {
    static STOP: RefCell<Stop> =
        const { RefCell::new(Stop { deadline: Deadline::NEVER, cancellations: Vec::new() }) };
}

/// The conditions under which the work on a thread must stop. Helper threads inherit them.
#[derive(Clone)]
pub struct Stop {
    deadline: Deadline,
    cancellations: Vec<Arc<AtomicBool>>,
}

impl Stop {
    /// Returns the conditions that apply to this thread.
    pub fn current() -> Self {
        STOP.with_borrow(Self::clone)
    }

    /// Also stops once `is_cancelled` is set.
    pub fn or_when(mut self, is_cancelled: &Arc<AtomicBool>) -> Self {
        self.cancellations.push(Arc::clone(is_cancelled));
        self
    }

    pub fn is_due(&self) -> bool {
        is_requested()
            || self.deadline.has_passed()
            || self.cancellations.iter().any(|is_cancelled| is_cancelled.load(Ordering::SeqCst))
    }

    /// Runs `work` on this thread until this stop is due.
    pub fn apply_to<T>(&self, work: impl FnOnce() -> T) -> T {
        let outer = STOP.replace(self.clone());
        let result = work();
        STOP.set(outer);
        result
    }
}

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// Returns whether a signal has asked the whole command to stop.
pub fn is_requested() -> bool {
    REQUESTED.load(Ordering::SeqCst)
}

/// Returns whether the work on this thread must stop.
pub fn is_due() -> bool {
    STOP.with_borrow(Stop::is_due)
}

pub fn check() -> Result<(), Interrupted> {
    if is_due() { Err(Interrupted) } else { Ok(()) }
}

/// Runs `work`, and interrupts what it does on this thread at `deadline`.
pub fn at_deadline<T>(deadline: Deadline, work: impl FnOnce() -> T) -> T {
    let outer = Stop::current();
    Stop { deadline: outer.deadline.earlier(deadline), ..outer }.apply_to(work)
}

/// Runs `work` so that only a signal stops it. Use it for work whose result other threads share.
pub fn without_deadline<T>(work: impl FnOnce() -> T) -> T {
    Stop { deadline: Deadline::NEVER, cancellations: Vec::new() }.apply_to(work)
}

/// Turns an interrupt into `None`, so that what was found before it still gets reported.
pub fn ignore_if_interrupted<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.is::<Interrupted>() || is_requested() => Ok(None),
        result => result.map(Some),
    }
}

/// Runs work that cannot check for an interrupt, such as a read that blocks. An interrupt leaves
/// its thread behind, so the work must need no cleaning up.
pub fn abandon_if_interrupted<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let (done, wait) = mpsc::channel::<()>();
    let worker = thread::spawn(move || {
        // Dropping it, even in a panic, ends the wait.
        let _done = done;
        work()
    });
    while wait.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        check()?;
    }
    worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
}

/// Tells the time. It is a trait so that tests can set the time.
pub trait Clock: Sync {
    /// Returns the time since some fixed moment.
    fn now(&self) -> Duration;
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }
}

/// A moment on a clock, by which some work should end.
#[derive(Clone, Copy)]
pub struct Deadline {
    clock: &'static dyn Clock,
    at: Duration,
}

impl Deadline {
    pub const NEVER: Self = Self { clock: &SystemClock, at: Duration::MAX };

    /// Returns the moment `time` from now. `Duration::MAX` gives a deadline that never comes.
    pub fn after(time: Duration, clock: &'static dyn Clock) -> Self {
        Self { clock, at: clock.now().saturating_add(time) }
    }

    pub fn later_by(self, time: Duration) -> Self {
        Self { at: self.at.saturating_add(time), ..self }
    }

    pub fn earlier(self, other: Self) -> Self {
        if self.time_left() <= other.time_left() { self } else { other }
    }

    pub fn time_left(self) -> Duration {
        if self.at == Duration::MAX { self.at } else { self.at.saturating_sub(self.clock.now()) }
    }

    pub fn has_passed(self) -> bool {
        self.time_left().is_zero()
    }
}
