//! Runs one process within bounds. There is one file for each operating system.

mod bounds;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod other_unix;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod unsupported;

pub use bounds::{Bounds, Ending};
#[cfg(unix)]
pub use unix::run_until;
#[cfg(not(unix))]
pub use unsupported::run_until;

pub fn run(command: std::process::Command, bounds: Bounds) -> anyhow::Result<bounds::Finished> {
    run_until(command, bounds, &|| false)
}
