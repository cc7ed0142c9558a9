//! A subject that runs outside this process.

use std::time::Duration;

use anyhow::Result;

use super::Outcome;
use crate::hdu::format_cases;
use crate::maze::{Case, Maze};

/// A run that is idle after this many CPU limits plus the slack has timed out.
const WALL_FACTOR: u32 = 2;
const WALL_SLACK: Duration = Duration::from_secs(1);
/// A time-out under the short limit accuses nobody, so it needs no slack.
const SHORT_WALL_FACTOR: u32 = 3;

/// With every T these make under 3,000 cases, which is as many as any program is expected to take.
pub const MAZES_PER_FILE: usize = 61;

pub trait Runner: Send + Sync {
    /// Runs one input from a fresh start. An error means that it could not be run.
    fn run(&self, input: &[u8], limits: Limits) -> Result<Outcome>;

    /// Runs the input that holds each maze with every T.
    fn run_every_t(&self, mazes: &[Maze], limits: Limits) -> Result<Outcome> {
        let cases: Vec<Case> = mazes.iter().flat_map(|maze| maze.every_case()).collect();
        self.run(format_cases(&cases).as_bytes(), limits)
    }

    /// Whether tempter's own driver reads the input, and not the user's code.
    fn is_function(&self) -> bool {
        false
    }

    /// How many mazes, each with every T, to put in a file where there are many more.
    fn mazes_per_file(&self) -> usize {
        MAZES_PER_FILE
    }

    /// Hashes that change when the code does.
    fn fingerprints(&self) -> Result<Fingerprints>;
}

#[derive(Clone, Copy, Default)]
pub struct Fingerprints {
    /// Of the files that it is started with. Every release has stored this in a census's progress.
    pub files: u64,
    /// Of all its code, with the headers and modules that those files bring in.
    pub code: u64,
}

/// What one run may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_mib: u64,
    /// `None` for the usual stack.
    pub stack_mib: Option<u64>,
    /// CPU time that is ample for start-up and a few small cases.
    short_cpu: Duration,
}

impl Limits {
    pub fn new(cpu: Duration, short_cpu: Duration, memory_mib: u64) -> Self {
        Self { cpu, wall: WALL_FACTOR * cpu + WALL_SLACK, memory_mib, stack_mib: None, short_cpu }
    }

    pub fn with_cpu(self, cpu: Duration) -> Self {
        Self { stack_mib: self.stack_mib, ..Self::new(cpu, self.short_cpu, self.memory_mib) }
    }

    pub fn with_wall(self, wall: Duration) -> Self {
        Self { wall, ..self }
    }

    pub(super) fn with_stack(self, mib: u64) -> Self {
        Self { stack_mib: Some(mib), memory_mib: self.memory_mib + mib, ..self }
    }

    pub(super) fn shortened(self) -> Self {
        let cpu = self.cpu.min(self.short_cpu);
        Self { cpu, wall: SHORT_WALL_FACTOR * cpu, ..self }
    }
}
