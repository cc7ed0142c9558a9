//! Runs one process within bounds, and in the sandbox if its policy says so.
//!
//! `watch` is the same everywhere. What differs is behind `ProcessTree`, with one file
//! for each operating system.

mod bounds;
mod launch;
#[cfg(target_os = "linux")]
mod linux;
// The tests run it on Linux too.
#[cfg(all(unix, any(test, not(target_os = "linux"))))]
mod other_unix;
mod sandbox;
mod self_test;
#[cfg(unix)]
mod unix;
mod watch;
#[cfg(windows)]
mod windows;

pub use self::bounds::{Bounds, Ending};
pub use self::launch::Launch;
pub use self::sandbox::{Access, SandboxPolicy, folders_in, installation};
pub use self::self_test::why_no_sandbox;
pub use self::watch::{run, run_until};
