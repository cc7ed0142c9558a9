//! Starts, watches and kills a process group.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use tempter::internal::support::files::MIB;
use wait4::Wait4;

use super::bounds::{Bounds, Ending, ProcessTree, SPARE_MAPPED_BYTES, Usage};
use super::sandbox::SandboxPolicy;

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(not(target_os = "linux"))]
use super::other_unix as system;

/// A child may touch this much memory between fork and exec.
const FORK_SLACK_BYTES: u64 = 4 * MIB;
const SPARE_CPU_SECONDS: u64 = 2;
const MAX_WRITTEN_FILE_BYTES: u64 = 256 * MIB;

pub struct ProcessGroup {
    /// `None` once it has been reaped, after which its id may be anybody's.
    leader: Option<Child>,
    pid: Pid,
    memory_bound: u64,
    #[cfg(target_os = "linux")]
    _kills_when_closed: io::PipeWriter,
}

impl ProcessTree for ProcessGroup {
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    fn start(command: &mut Command, bounds: Bounds, policy: &SandboxPolicy) -> io::Result<Self> {
        add_hard_limits(command.process_group(0), bounds);
        #[cfg(target_os = "linux")]
        let _kills_when_closed = system::kill_group_when_closed(command)?;
        #[cfg(target_os = "linux")]
        if bounds.is_sanitized {
            system::fix_addresses(command);
        }
        #[cfg(target_os = "linux")]
        if let SandboxPolicy::Confined(access) = policy {
            super::sandbox::confine(command, access)?;
        }
        let leader = command.spawn()?;
        let pid = Pid::from_child(&leader);
        Ok(Self {
            leader: Some(leader),
            pid,
            memory_bound: bounds.memory_bytes,
            #[cfg(target_os = "linux")]
            _kills_when_closed,
        })
    }

    fn first_process(&mut self) -> &mut Child {
        self.leader.as_mut().expect("only the end reaps it")
    }

    /// Left unreaped, it keeps its id, so the group can be killed without hitting a stranger.
    fn has_exited(&mut self) -> io::Result<bool> {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(self.pid), peek)?.is_some())
    }

    fn usage(&mut self) -> Usage {
        system::group_usage(self.pid.as_raw_pid())
    }

    #[cfg(target_os = "linux")]
    fn removed_bytes(&mut self) -> u64 {
        system::removed_bytes(self.pid.as_raw_pid())
    }

    fn is_busy(&mut self) -> Option<bool> {
        system::is_busy(self.pid.as_raw_pid())
    }

    fn end(mut self) -> io::Result<(Ending, Usage)> {
        self.kill();
        let reaped = self.leader.take().expect("only this reaps it").wait4()?;
        let (cpu, peak) = (reaped.rusage.utime + reaped.rusage.stime, reaped.rusage.maxrss);
        // The figure includes what this process held when it forked, so it counts only above that.
        let is_inherited =
            peak > self.memory_bound && peak <= system::own_peak() + FORK_SLACK_BYTES;
        let exited = || Ending::Exited(reaped.status.code().unwrap_or(-1));
        let ending = reaped.status.signal().map_or_else(exited, ended_by);
        Ok((ending, Usage { cpu, memory_bytes: if is_inherited { 0 } else { peak } }))
    }
}

impl ProcessGroup {
    fn kill(&self) {
        // Either may be gone already. The second reaches a leader that changed its group.
        let _ = process::kill_process_group(self.pid, Signal::KILL);
        let _ = process::kill_process(self.pid, Signal::KILL);
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        if let Some(mut leader) = self.leader.take() {
            self.kill();
            let _ = leader.wait();
        }
    }
}

/// Limits that the kernel keeps between looks, and even if this process is killed.
#[expect(unsafe_code, reason = "a child's limits can only be set between fork and exec")]
fn add_hard_limits(command: &mut Command, bounds: Bounds) {
    let limits = [
        (Resource::Core, Some(0)),
        (Resource::Cpu, Some(bounds.cpu.as_secs() + SPARE_CPU_SECONDS)),
        (Resource::Fsize, Some(MAX_WRITTEN_FILE_BYTES)),
        (
            Resource::Data,
            bounds.limits_mappings.then_some(bounds.memory_bytes + SPARE_MAPPED_BYTES),
        ),
    ];
    let apply = move || {
        for (resource, limit) in limits.into_iter().filter(|(_, limit)| limit.is_some()) {
            // It fails where a tighter limit is in force, and on macOS for memory.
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
        Some(Signal::XFSZ) => return Ending::OverDisk,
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
