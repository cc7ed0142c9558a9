//! What a process may use, and how it ended.

use std::time::Duration;

use crate::support::files::MIB;

/// How far the system's limit on mapped memory lies beyond the bound on resident memory.
pub const SPARE_MAPPED_BYTES: u64 = 2048 * MIB;

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub cpu: Duration,
    pub wall: Duration,
    /// Resident memory.
    pub memory_bytes: u64,
    /// `None` for the stack that this process has.
    #[cfg_attr(windows, expect(dead_code, reason = "there the linker sets the stack"))]
    pub stack_bytes: Option<u64>,
    /// Standard output.
    pub output_bytes: usize,
    /// Whether the process can bear a hard limit on the memory that it maps. Virtual machines
    /// and sanitizers map far more than they use.
    pub limits_mappings: bool,
}

impl Bounds {
    /// Far more than a compiler needs for any solution. They only stop one that has run away.
    pub const FOR_A_TOOL: Self = Self {
        cpu: Duration::from_secs(120),
        wall: Duration::from_secs(300),
        memory_bytes: 4096 * MIB,
        stack_bytes: None,
        output_bytes: 16 * MIB as usize,
        limits_mappings: false,
    };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// By the signal or the exception described.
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

/// What a running process and its children have used.
#[derive(Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory_bytes: u64,
}
