//! Runs one process within bounds. There is one file for each operating system.

mod bounds;
#[cfg(unix)]
mod unix;

pub use bounds::{Bounds, Ending};
#[cfg(unix)]
pub use unix::run;

#[cfg(not(unix))]
pub fn run(_: std::process::Command, _: Bounds) -> anyhow::Result<bounds::Finished> {
    anyhow::bail!("testing a program needs Linux or another Unix; on Windows, use WSL")
}
