//! What a process may use, how it ended, and what an operating system must do to tell.

use std::io;
use std::process::{Child, Command};
use std::time::Duration;

use tempter::internal::support::files::MIB;

use super::sandbox::SandboxPolicy;

/// How far the system's limit on mapped memory lies beyond the bound on resident memory.
pub const SPARE_MAPPED_BYTES: u64 = 2048 * MIB;

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub cpu: Duration,
    pub wall: Duration,
    /// Resident memory.
    pub memory_bytes: u64,
    /// Standard output.
    pub output_bytes: usize,
    /// The total size of the files that a confined process has written.
    pub disk_bytes: u64,
    /// Whether the process can bear a hard limit on the memory that it maps. Virtual machines
    /// and sanitizers map far more than they use.
    pub limits_mappings: bool,
    /// It was built with the sanitizers.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux must help them"))]
    pub is_sanitized: bool,
}

impl Bounds {
    /// These are far more than a compiler needs for any solution. They only stop one that has run away.
    pub const FOR_A_TOOL: Self = Self {
        cpu: Duration::from_secs(120),
        wall: Duration::from_secs(300),
        memory_bytes: 4096 * MIB,
        output_bytes: 16 * MIB as usize,
        disk_bytes: 2048 * MIB,
        limits_mappings: false,
        is_sanitized: false,
    };
    /// Compiling a source as the user wrote it takes a second or two.
    pub const FOR_A_SOURCE: Self = Self {
        cpu: Duration::from_secs(15),
        wall: Duration::from_secs(15),
        disk_bytes: 256 * MIB,
        ..Self::FOR_A_TOOL
    };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// The text names the signal or the exception.
    Killed(String),
    OverCpu,
    OverWall,
    OverMemory,
    OverOutput,
    OverDisk,
}

pub struct Finished {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// Only the start of it is kept.
    pub stderr: Vec<u8>,
    pub cpu: Duration,
}

/// What a running process and its children have used.
#[derive(Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory_bytes: u64,
}

/// A process with all that it starts. Dropping it kills them.
pub trait ProcessTree: Sized {
    /// The system's own limits are only a backstop, so they lie well beyond the bounds.
    fn start(command: &mut Command, bounds: Bounds, policy: &SandboxPolicy) -> io::Result<Self>;

    fn first_process(&mut self) -> &mut Child;

    /// Whether the first process has ended.
    fn has_exited(&mut self) -> io::Result<bool>;

    /// Returns the CPU time so far, and the memory that is resident now.
    fn usage(&mut self) -> Usage;

    /// Returns the total size of the files that it has removed but still holds open.
    fn removed_bytes(&mut self) -> u64 {
        0
    }

    /// Whether it is working or waiting for a core, and not asleep. `None` if the system cannot tell.
    fn is_busy(&mut self) -> Option<bool>;

    /// Kills what is left. Returns how the first process ended, its CPU time and its peak memory.
    fn end(self) -> io::Result<(Ending, Usage)>;
}
