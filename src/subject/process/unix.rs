//! Starts, watches and kills a process group.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use wait4::Wait4;

use super::bounds::{Bounds, Ending, Finished};
#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(not(target_os = "linux"))]
use super::other_unix as system;
use crate::support::files::MIB;
use crate::support::interrupt::{self, Interrupted, LOOK_EVERY};

const KEPT_STDERR_BYTES: usize = 16 * 1024;
const READ_BYTES: usize = 16 * 1024;
/// The first wait for an exit once the pipes have closed. It doubles each time.
const FIRST_PAUSE: Duration = Duration::from_micros(20);
/// More than one, as threads that hand work to each other can all be idle for a moment.
const IDLE_LOOKS: u32 = 3;
const MAX_WAIT_FOR_A_CORE: Duration = Duration::from_secs(600);
const MAX_DRAIN_TIME: Duration = Duration::from_millis(500);
/// What a child may touch between fork and exec.
const FORK_SLACK_BYTES: u64 = 4 * MIB;

// The kernel's limits are only a backstop, so they lie well beyond the bounds.
const SPARE_CPU_SECONDS: u64 = 2;
const SPARE_MAPPED_BYTES: u64 = 2048 * MIB;
const MAX_WRITTEN_FILE_BYTES: u64 = 256 * MIB;

/// When this returns, for whatever reason, the process and its group are dead.
/// `should_stop` is asked many times a second, and interrupts it.
pub fn run_until(
    command: Command,
    bounds: Bounds,
    should_stop: &dyn Fn() -> bool,
) -> Result<Finished> {
    interrupt::check()?;
    Running::start(command, bounds)?.finish(should_stop)
}

struct Running {
    /// `None` once it has been reaped, after which its id may be anybody's.
    child: Option<Child>,
    pid: Pid,
    bounds: Bounds,
    /// Standard output, then standard error.
    pipes: [Pipe; 2],
    /// How often it was seen idle after the wall limit.
    idle_looks: u32,
}

struct Pipe {
    /// `None` once it has closed.
    source: Option<File>,
    kept: Vec<u8>,
    room: usize,
}

impl Running {
    fn start(mut command: Command, bounds: Bounds) -> io::Result<Self> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
        add_hard_limits(&mut command, bounds);
        let mut child = command.spawn()?;
        let pipe = |source: Option<OwnedFd>, room: usize| Pipe {
            source: source.map(File::from),
            kept: Vec::new(),
            room,
        };
        let stdout = pipe(child.stdout.take().map(Into::into), bounds.output_bytes + 1);
        let stderr = pipe(child.stderr.take().map(Into::into), KEPT_STDERR_BYTES);
        Ok(Self {
            pid: Pid::from_child(&child),
            child: Some(child),
            bounds,
            pipes: [stdout, stderr],
            idle_looks: 0,
        })
    }

    fn finish(mut self, should_stop: &dyn Fn() -> bool) -> Result<Finished> {
        let stopped = self.watch(should_stop)?;
        self.kill();
        // Bounded, because a process that left the group may still be writing.
        let draining = Instant::now();
        while self.read(Duration::ZERO)? && draining.elapsed() < MAX_DRAIN_TIME {}
        let usage = self.child.take().expect("only this reaps it").wait4()?;
        let cpu = usage.rusage.utime + usage.rusage.stime;
        // The figure includes what this process held when it forked, so it counts only above that.
        let is_over_memory = usage.rusage.maxrss > self.bounds.memory_bytes
            && usage.rusage.maxrss > system::own_peak() + FORK_SLACK_BYTES;
        let ending = stopped.unwrap_or_else(|| match usage.status.signal() {
            _ if self.is_flooded() => Ending::OverOutput,
            _ if is_over_memory => Ending::OverMemory,
            _ if cpu > self.bounds.cpu => Ending::OverCpu,
            Some(signal) => ended_by(signal),
            None => Ending::Exited(usage.status.code().unwrap_or(-1)),
        });
        let [stdout, stderr] = self.pipes.each_mut().map(|pipe| std::mem::take(&mut pipe.kept));
        Ok(Finished { ending, stdout, stderr, cpu })
    }

    /// Waits for the process to exit, or returns the bound that it broke.
    fn watch(&mut self, should_stop: &dyn Fn() -> bool) -> Result<Option<Ending>> {
        let started = Instant::now();
        let (mut next_look, mut pause) = (LOOK_EVERY, FIRST_PAUSE);
        // Left unreaped, it keeps its id, so the group can be killed without hitting a stranger.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        while process::waitid(WaitId::Pid(self.pid), peek)?.is_none() {
            interrupt::check()?;
            if self.is_flooded() {
                return Ok(Some(Ending::OverOutput));
            }
            if started.elapsed() > next_look {
                next_look = started.elapsed() + LOOK_EVERY;
                ensure!(!should_stop(), Interrupted);
                if let Some(ending) = self.broken_bound(started.elapsed()) {
                    return Ok(Some(ending));
                }
            }
            // The pipes close as it exits, and after that the exit is moments away.
            let is_closed = self.pipes.iter().all(|pipe| pipe.source.is_none());
            pause = if is_closed { (pause * 2).min(LOOK_EVERY) } else { pause };
            self.read(if is_closed { pause } else { LOOK_EVERY })?;
        }
        Ok(None)
    }

    fn broken_bound(&mut self, elapsed: Duration) -> Option<Ending> {
        let usage = system::group_usage(self.pid.as_raw_pid());
        if usage.memory_bytes > self.bounds.memory_bytes {
            Some(Ending::OverMemory)
        } else if usage.cpu > self.bounds.cpu {
            Some(Ending::OverCpu)
        } else if elapsed > self.bounds.wall {
            // On a busy machine a right program can wait this long for a core. That is not idling.
            self.idle_looks += u32::from(!system::is_busy(self.pid.as_raw_pid()));
            let is_stuck = elapsed > self.bounds.wall + MAX_WAIT_FOR_A_CORE;
            (self.idle_looks >= IDLE_LOOKS || is_stuck).then_some(Ending::OverWall)
        } else {
            None
        }
    }

    fn is_flooded(&self) -> bool {
        self.pipes[0].kept.len() > self.bounds.output_bytes
    }

    /// Returns whether either pipe had anything within `wait`.
    fn read(&mut self, wait: Duration) -> io::Result<bool> {
        let open = self.pipes.iter().filter_map(|pipe| pipe.source.as_ref());
        let mut polled: Vec<PollFd<'_>> =
            open.map(|source| PollFd::new(source, PollFlags::IN)).collect();
        match poll(&mut polled, Some(&Timespec { tv_sec: 0, tv_nsec: wait.subsec_nanos().into() }))
        {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let ready: Vec<bool> = polled.iter().map(|pipe| !pipe.revents().is_empty()).collect();
        let open = self.pipes.iter_mut().filter(|pipe| pipe.source.is_some());
        for (pipe, &is_ready) in open.zip(&ready) {
            if is_ready {
                pipe.read()?;
            }
        }
        Ok(ready.contains(&true))
    }

    fn kill(&self) {
        // Either may be gone already. The second reaches a leader that changed its group.
        let _ = process::kill_process_group(self.pid, Signal::KILL);
        let _ = process::kill_process(self.pid, Signal::KILL);
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(mut child) = self.child.take() {
            self.kill();
            let _ = child.wait();
        }
    }
}

impl Pipe {
    fn read(&mut self) -> io::Result<()> {
        let mut buffer = [0_u8; READ_BYTES];
        match self.source.as_mut().map_or(Ok(0), |source| source.read(&mut buffer))? {
            0 => self.source = None,
            length => self.kept.extend(&buffer[..length.min(self.room - self.kept.len())]),
        }
        Ok(())
    }
}

/// Limits that the kernel keeps between looks, and even if this process is killed.
#[expect(unsafe_code, reason = "a child's limits can only be set between fork and exec")]
fn add_hard_limits(command: &mut Command, bounds: Bounds) {
    let limits = [
        (Resource::Core, Some(0)),
        (Resource::Cpu, Some(bounds.cpu.as_secs() + SPARE_CPU_SECONDS)),
        (Resource::Stack, bounds.stack_bytes),
        (Resource::Fsize, Some(MAX_WRITTEN_FILE_BYTES)),
        (
            Resource::Data,
            bounds.limits_mappings.then_some(bounds.memory_bytes + SPARE_MAPPED_BYTES),
        ),
    ];
    let apply = move || {
        for (resource, limit) in limits.into_iter().filter(|(_, limit)| limit.is_some()) {
            // It fails only where a tighter limit is in force already.
            let _ = process::setrlimit(resource, Rlimit { current: limit, maximum: limit });
        }
        Ok(())
    };
    // SAFETY: the closure only makes system calls. It neither allocates nor takes a lock.
    unsafe { command.pre_exec(apply) };
}

fn ended_by(signal: i32) -> Ending {
    let name = match Signal::from_named_raw(signal) {
        Some(Signal::XCPU) => return Ending::OverCpu,
        Some(Signal::XFSZ) => return Ending::OverOutput,
        Some(Signal::SEGV) => "SIGSEGV",
        Some(Signal::BUS) => "SIGBUS",
        Some(Signal::ABORT) => "SIGABRT",
        Some(Signal::FPE) => "SIGFPE",
        Some(Signal::ILL) => "SIGILL",
        Some(Signal::TRAP) => "SIGTRAP",
        _ => return Ending::Killed(format!("signal {signal}")),
    };
    Ending::Killed(name.to_owned())
}
