//! Time, behind a trait so that tests can set it.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

pub trait Clock: Sync {
    /// The time since some fixed moment.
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

    /// `Duration::MAX` gives a deadline that never comes.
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
