//! Runs one process within bounds.
//!
//! `watch` and `capture` are the same everywhere. What differs is behind `ProcessTree`, with one file
//! for each operating system.

mod bounds;
mod capture;
#[cfg(target_os = "linux")]
mod linux;
// The tests run it on Linux too.
#[cfg(all(unix, any(test, not(target_os = "linux"))))]
mod other_unix;

#[cfg(unix)]
mod unix;
mod watch;
#[cfg(windows)]
mod windows;

use std::process::Command;

use anyhow::Result;

pub use self::bounds::{Bounds, Ending, Finished};
#[cfg(unix)]
use self::unix::ProcessGroup as NativeTree;
#[cfg(windows)]
use self::windows::JobObject as NativeTree;

pub fn run(command: Command, bounds: Bounds) -> Result<Finished> {
    run_until(command, bounds, &|| false)
}

/// When this returns, for whatever reason, the process and all that it started are dead.
/// `should_stop` is asked many times a second, and interrupts it.
pub fn run_until(
    command: Command,
    bounds: Bounds,
    should_stop: &dyn Fn() -> bool,
) -> Result<Finished> {
    watch::run::<NativeTree>(command, bounds, should_stop)
}
