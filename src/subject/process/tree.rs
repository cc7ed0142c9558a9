//! What an operating system must do for a process to be judged.

use std::io;
use std::process::{Child, Command};

use super::bounds::{Bounds, Ending, Usage};

/// A process with all that it starts. Dropping it kills them.
pub trait ProcessTree: Sized {
    /// The system's own limits are only a backstop, so they lie well beyond the bounds.
    fn start(command: &mut Command, bounds: Bounds) -> io::Result<Self>;

    fn first_process(&mut self) -> &mut Child;

    /// Whether the first process has ended.
    fn has_exited(&mut self) -> io::Result<bool>;

    /// The CPU time so far, and the memory that is resident now.
    fn usage(&mut self) -> Usage;

    /// Whether it is working or waiting for a core, and not asleep. `None` if the system cannot tell.
    fn is_busy(&mut self) -> Option<bool>;

    /// Kills what is left. Returns how the first process ended, its CPU time and its peak memory.
    fn end(self) -> io::Result<(Ending, Usage)>;
}
