//! Starts, watches and kills a process group.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use wait4::Wait4;

use super::bounds::{Bounds, Ending, Finished};
use crate::support::interrupt;
use anyhow::Result;

const KEPT_STDERR_BYTES: usize = 16 << 10;
const MAX_WRITTEN_FILE_BYTES: u64 = 256 << 20;
const SPARE_MAPPED_BYTES: u64 = 2 << 30;
const LOOK_EVERY: Duration = Duration::from_millis(15);

/// When this returns, for whatever reason, the process and its group are dead.
pub fn run(command: Command, bounds: Bounds) -> Result<Finished> {
    Running::start(command, bounds)?.finish()
}

struct Running {
    /// `None` once it has been reaped, after which its id may be anybody's.
    child: Option<Child>,
    pid: Pid,
    bounds: Bounds,
    /// Standard output, then standard error.
    pipes: [Pipe; 2],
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
        })
    }

    fn finish(mut self) -> Result<Finished> {
        let stopped = self.watch()?;
        self.kill();
        // Bounded, because a process that left the group may still be writing.
        let draining = Instant::now();
        while self.read(Duration::ZERO)? && draining.elapsed() < Duration::from_secs(1) {}
        let usage = self.child.take().expect("only this reaps it").wait4()?;
        let cpu = usage.rusage.utime + usage.rusage.stime;
        // The figure includes what this process held when it forked, so it counts only above that.
        let is_over_memory = usage.rusage.maxrss > self.bounds.memory_bytes
            && usage.rusage.maxrss > own_peak() + (4 << 20);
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
    fn watch(&mut self) -> Result<Option<Ending>> {
        let started = Instant::now();
        let (mut next_look, mut pause) = (LOOK_EVERY, Duration::from_micros(20));
        // Left unreaped, it keeps its id, so the group can be killed without hitting a stranger.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        while process::waitid(WaitId::Pid(self.pid), peek)?.is_none() {
            interrupt::check()?;
            if self.is_flooded() {
                return Ok(Some(Ending::OverOutput));
            }
            if started.elapsed() > next_look {
                next_look = started.elapsed() + LOOK_EVERY;
                match group_usage(self.pid.as_raw_pid().unsigned_abs()) {
                    (_, memory) if memory > self.bounds.memory_bytes => {
                        return Ok(Some(Ending::OverMemory));
                    }
                    (cpu, _) if cpu > self.bounds.cpu => return Ok(Some(Ending::OverCpu)),
                    _ if started.elapsed() > self.bounds.wall => {
                        return Ok(Some(Ending::OverWall));
                    }
                    _ => {}
                }
            }
            // The pipes close as it exits, and after that the exit is moments away.
            let is_closed = self.pipes.iter().all(|pipe| pipe.source.is_none());
            pause = if is_closed { (pause * 2).min(LOOK_EVERY) } else { pause };
            self.read(if is_closed { pause } else { LOOK_EVERY })?;
        }
        Ok(None)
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
        open.zip(&ready).filter(|(_, ready)| **ready).try_for_each(|(pipe, _)| pipe.read())?;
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
        let mut buffer = [0_u8; 16 << 10];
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
        (Resource::Cpu, Some(bounds.cpu.as_secs() + 2)),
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
        Some(Signal::SEGV) => "SIGSEGV: a bad index or pointer, or endless recursion",
        Some(Signal::BUS) => "SIGBUS: a bad index or pointer",
        Some(Signal::ABORT) => "SIGABRT: a failed assertion or runtime check, or an exception",
        Some(Signal::FPE) => "SIGFPE: a division by zero",
        Some(Signal::ILL) => "SIGILL: perhaps a function ends without a return",
        Some(Signal::TRAP) => "SIGTRAP: perhaps a function ends without a return",
        _ => return Ending::Killed(format!("signal {signal}")),
    };
    Ending::Killed(name.to_owned())
}

/// The CPU time and resident bytes of a process group. Zero where there is no `/proc`.
fn group_usage(leader: u32) -> (Duration, u64) {
    let pids = fs::read_dir("/proc")
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    // Members start after their leader, so unless ids wrap round, older processes can be skipped.
    let usages = pids.filter(|&pid: &u32| pid >= leader).filter_map(|pid| {
        let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
        let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        // Numbered as in proc(5), less three.
        let fields: Vec<u64> =
            after_name.split_whitespace().map(|field| field.parse().unwrap_or(0)).collect();
        (*fields.get(2)? == u64::from(leader))
            .then_some((fields.get(11..15)?.iter().sum::<u64>(), *fields.get(21)?))
    });
    let (ticks, pages) =
        usages.fold((0, 0), |(ticks, pages), usage| (ticks + usage.0, pages + usage.1));
    (
        Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
        pages * rustix::param::page_size() as u64,
    )
}

fn own_peak() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes = status
        .split_once("VmHWM:")
        .and_then(|(_, rest)| rest.split_whitespace().next()?.parse::<u64>().ok());
    kibibytes.unwrap_or(0) << 10
}
