//! What running processes use, on macOS and other systems that have no `/proc`.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::bounds::Usage;

/// Returns what a group's leader and its descendants are using now.
pub fn group_usage(leader: i32) -> Usage {
    let mut usage = Usage::default();
    for_each_member(leader, |process| {
        usage.cpu += Duration::from_millis(process.accumulated_cpu_time());
        usage.memory_bytes += process.memory();
    });
    usage
}

/// On macOS, the status of a process does not tell whether it sleeps.
pub fn is_busy(_leader: i32) -> Option<bool> {
    None
}

fn for_each_member(leader: i32, visit: impl FnMut(&Process)) {
    // It is kept, because it asks for the arguments of each process that it has not seen before.
    static SYSTEM: LazyLock<Mutex<Option<System>>> =
        LazyLock::new(|| Mutex::new(System::new().ok()));
    let Some(system) = &mut *SYSTEM.lock().unwrap_or_else(PoisonError::into_inner) else { return };
    let nothing = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
    let (mut members, mut looked_at) = (vec![Pid::from_u32(leader.cast_unsigned())], 0);
    while let Some(&parent) = members.get(looked_at) {
        let children = system.processes().values().filter(|child| child.parent() == Some(parent));
        members.extend(children.map(Process::pid));
        looked_at += 1;
    }
    let wanted = nothing.with_memory().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&members), true, wanted);
    members.iter().filter_map(|&pid| system.process(pid)).for_each(visit);
}

/// Returns the memory that this process holds now, in bytes, as its peak is not known here.
pub fn own_peak() -> u64 {
    let Ok(mut system) = System::new() else { return 0 };
    let own = Pid::from_u32(std::process::id());
    let wanted = ProcessRefreshKind::nothing().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), true, wanted);
    system.process(own).map_or(0, Process::memory)
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn the_memory_of_a_child_of_the_leader_is_seen() {
        // `dd` fills its buffer, and then blocks on the pipe.
        let mut shell = Command::new("sh");
        shell.args(["-c", "dd if=/dev/zero bs=50000000 count=1; true"]).process_group(0);
        let mut child = shell.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (mut output, leader) = (child.stdout.take().unwrap(), child.id() as i32);
        output.read_exact(&mut [0]).unwrap();
        assert!((50_000_000..100_000_000).contains(&group_usage(leader).memory_bytes));
        drop(output);
        child.wait().unwrap();
        assert!(
            group_usage(leader).memory_bytes == 0 && is_busy(leader).is_none() && own_peak() > 0
        );
    }
}
