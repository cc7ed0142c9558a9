//! Runs one process within bounds. What depends on the operating system is in `unix`.

use std::process::Command;
use std::time::Duration;

use anyhow::Result;

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub cpu: Duration,
    pub wall: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes of standard output.
    pub output: usize,
    /// Whether the process can bear a hard limit on the memory that it maps. Virtual machines
    /// and sanitizers map far more than they use.
    pub limits_mappings: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// By the signal described.
    Killed(String),
    OverCpu,
    OverWall,
    OverMemory,
    OverOutput,
}

pub struct Finished {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// Only its start.
    pub stderr: Vec<u8>,
    pub cpu: Duration,
}

#[cfg(not(unix))]
pub fn run(_: Command, _: Bounds) -> Result<Finished> {
    anyhow::bail!("testing a program needs Linux or another Unix; on Windows, use WSL")
}

/// When this returns, for whatever reason, the process and its group are dead.
#[cfg(unix)]
pub fn run(command: Command, bounds: Bounds) -> Result<Finished> {
    super::unix::Running::start(command, bounds)?.finish()
}
