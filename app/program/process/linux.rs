//! What `/proc` tells of running processes, and how to have them end with this one.

use std::collections::HashMap;
use std::os::fd::AsRawFd;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use procfs::process::{ProcState, Process, Stat};
use procfs::{Current, LoadAverage};

use super::bounds::Usage;

const KIB: u64 = 1024;
/// The `fcntl` command that chooses the signal for a file's events. libc has no name for it.
const SET_SIGNAL: i32 = 10;

/// Has the kernel kill the group that `command` will lead once the returned pipe closes, as it does
/// however this process ends. The group holds the other end, and asks for SIGKILL on any event there.
#[expect(unsafe_code, reason = "the group's id is only known between fork and exec")]
pub fn kill_group_when_closed(command: &mut Command) -> io::Result<io::PipeWriter> {
    let (reader, writer) = io::pipe()?;
    let arm = move || {
        let pipe = reader.as_raw_fd();
        // SAFETY: the pipe is open, and each command takes an integer. If one fails, the program
        // still runs and its limits still end it.
        unsafe {
            libc::fcntl(pipe, libc::F_SETOWN, -libc::getpid());
            libc::fcntl(pipe, SET_SIGNAL, libc::SIGKILL);
            libc::fcntl(pipe, libc::F_SETFL, libc::O_ASYNC);
            libc::fcntl(pipe, libc::F_SETFD, 0);
        }
        Ok(())
    };
    // SAFETY: the closure only makes system calls. It neither allocates nor takes a lock.
    unsafe { command.pre_exec(arm) };
    Ok(writer)
}

/// Where a kernel randomizes 32 bits of each address, ASan before LLVM 17 crashes at one start in four.
#[expect(unsafe_code, reason = "a child's personality can only be set between fork and exec")]
pub fn fix_addresses(command: &mut Command) {
    let fix = || {
        // SAFETY: it takes an integer. If a container forbids it, the program still runs.
        unsafe { libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong) };
        Ok(())
    };
    // SAFETY: the closure only makes a system call.
    unsafe { command.pre_exec(fix) };
}

/// Returns what a process group is using now.
pub fn group_usage(leader: i32) -> Usage {
    let (mut ticks, mut pages) = (0, 0);
    for stat in members(leader) {
        ticks += stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
        pages += stat.rss;
    }
    Usage {
        cpu: Duration::from_secs(ticks) / procfs::ticks_per_second() as u32,
        memory_bytes: pages * procfs::page_size(),
    }
}

/// Returns the total size of the files that a group has removed but still holds open.
pub fn removed_bytes(leader: i32) -> u64 {
    let tables =
        members(leader).filter_map(|stat| fs::read_dir(format!("/proc/{}/fd", stat.pid)).ok());
    let files = tables.flatten().filter_map(|file| fs::metadata(file.ok()?.path()).ok());
    // A file may be open many times, and counts once.
    let removed = files.filter(|file| file.nlink() == 0).map(|file| (file.ino(), file.len()));
    HashMap::<u64, u64>::from_iter(removed).values().sum()
}

/// Whether some thread of the group is running, or is waiting only for a core or the disk.
pub fn is_busy(leader: i32) -> Option<bool> {
    let threads = members(leader).filter_map(|stat| Process::new(stat.pid).ok()?.tasks().ok());
    let mut states = threads.flatten().filter_map(|thread| thread.ok()?.stat().ok()?.state().ok());
    Some(states.any(|state| matches!(state, ProcState::Running | ProcState::Waiting)))
}

fn members(leader: i32) -> impl Iterator<Item = Stat> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let has_wrapped = !LoadAverage::current().is_ok_and(|load| load.latest_pid as i32 >= leader);
    entries
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        // Members start after their leader, so unless ids wrap round, older processes can be skipped.
        .filter(move |&pid: &i32| pid >= leader || has_wrapped)
        .filter_map(|pid| Process::new(pid).ok()?.stat().ok())
        .filter(move |stat| stat.pgrp == leader)
}

/// Returns the most memory that this process has held, in bytes.
pub fn own_peak() -> u64 {
    let status = Process::myself().and_then(|process| process.status());
    status.ok().and_then(|status| status.vmhwm).unwrap_or(0) * KIB
}
