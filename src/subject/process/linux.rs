//! What `/proc` tells of running processes.

use std::fs;
use std::time::Duration;

use procfs::process::{ProcState, Process, Stat};

use super::bounds::Usage;

const KIB: u64 = 1024;

/// What a process group is using now.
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

/// Whether some thread of the group is running, or is waiting only for a core or the disk.
pub fn is_busy(leader: i32) -> Option<bool> {
    let threads = members(leader).filter_map(|stat| Process::new(stat.pid).ok()?.tasks().ok());
    let mut states = threads.flatten().filter_map(|thread| thread.ok()?.stat().ok()?.state().ok());
    Some(states.any(|state| matches!(state, ProcState::Running | ProcState::Waiting)))
}

fn members(leader: i32) -> impl Iterator<Item = Stat> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        // Members start after their leader, so unless ids wrap round, older processes can be skipped.
        .filter(move |&pid: &i32| pid >= leader)
        .filter_map(|pid| Process::new(pid).ok()?.stat().ok())
        .filter(move |stat| stat.pgrp == leader)
}

/// The most memory that this process has held, in bytes.
pub fn own_peak() -> u64 {
    let status = Process::myself().and_then(|process| process.status());
    status.ok().and_then(|status| status.vmhwm).unwrap_or(0) * KIB
}
