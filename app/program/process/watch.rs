//! Holds a running process to its bounds, collects what it prints, and decides how it ended.

use std::io::{self, Read};
use std::path::Path;
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tempter::internal::support::interrupt::{self, Interrupted, POLL_INTERVAL};
use walkdir::WalkDir;

use super::bounds::{Bounds, Ending, Finished, ProcessTree, Usage};
use super::launch::Launch;
use super::sandbox::SandboxPolicy;

#[cfg(unix)]
use super::unix::ProcessGroup as NativeTree;
#[cfg(windows)]
use super::windows::JobObject as NativeTree;

/// The first wait for an exit once the pipes have closed. It doubles each time.
const FIRST_PAUSE: Duration = Duration::from_micros(20);
/// Measuring a process scans all of the system's processes, so a long limit is measured less often.
const LOOKS_PER_LIMIT: u32 = 50;
const LONGEST_GAP: Duration = Duration::from_millis(200);
/// A process must be idle at this many looks with no work done between them, as threads that hand work
/// to each other can all be idle for a moment.
const IDLE_LOOKS: u32 = 3;
/// Where the system does not say who is waiting for a core, one that got any this recently is busy.
const RECENTLY: Duration = Duration::from_millis(500);
const MAX_WAIT_FOR_A_CORE: Duration = Duration::from_secs(600);
/// The pipes close with the kill, unless a process that escaped it holds them. Then this is waited
/// out. It is long, so that a busy machine does not lose the last of a correct program's output.
const MAX_DRAIN_TIME: Duration = Duration::from_secs(2);
/// Even an empty file takes room on the disk.
const MIN_FILE_BYTES: u64 = 4096;

pub fn run(launch: &Launch, bounds: Bounds) -> Result<Finished> {
    run_until(launch, bounds, &|| false)
}

/// When this returns, for whatever reason, the process and all that it started are dead.
/// `should_stop` is asked many times a second, and interrupts it.
pub fn run_until(
    launch: &Launch,
    bounds: Bounds,
    should_stop: &dyn Fn() -> bool,
) -> Result<Finished> {
    interrupt::check()?;
    let mut tree = NativeTree::start(&mut launch.command()?, bounds, &launch.policy)?;
    let mut capture = Capture::of(tree.first_process(), bounds.output_bytes)?;
    let stopped = watch(&mut tree, &mut capture, bounds, &launch.policy, should_stop)?;
    let (own_ending, usage) = tree.end()?;
    capture.read_for(MAX_DRAIN_TIME);
    let flood = capture.is_flooded().then_some(Ending::OverOutput);
    let ending = stopped.or(flood).or(broken_bound(&usage, bounds)).unwrap_or(own_ending);
    Ok(Finished { ending, stdout: capture.stdout, stderr: capture.stderr, cpu: usage.cpu })
}

/// Waits for the process to exit, or returns the bound that it broke.
fn watch(
    tree: &mut impl ProcessTree,
    capture: &mut Capture,
    bounds: Bounds,
    policy: &SandboxPolicy,
    should_stop: &dyn Fn() -> bool,
) -> Result<Option<Ending>> {
    let started = Instant::now();
    let gap = (bounds.cpu / LOOKS_PER_LIMIT).clamp(POLL_INTERVAL, LONGEST_GAP);
    let (mut next_look, mut pause, mut idle_looks) = (gap, FIRST_PAUSE, 0);
    let (mut last_cpu, mut last_progress) = (Duration::ZERO, Duration::ZERO);
    while !tree.has_exited()? {
        interrupt::check()?;
        if capture.is_flooded() {
            return Ok(Some(Ending::OverOutput));
        }
        let elapsed = started.elapsed();
        ensure!(!should_stop(), Interrupted);
        if elapsed > next_look {
            next_look = elapsed + gap;
            let usage = tree.usage();
            if let Some(ending) = broken_bound(&usage, bounds) {
                return Ok(Some(ending));
            }
            if let SandboxPolicy::Confined(access) = policy
                && folder_bytes(&access.writable) + tree.removed_bytes() > bounds.disk_bytes
            {
                return Ok(Some(Ending::OverDisk));
            }
            if usage.cpu > last_cpu {
                (last_cpu, last_progress, idle_looks) = (usage.cpu, elapsed, 0);
            }
            let mut is_busy = || tree.is_busy().unwrap_or(elapsed - last_progress < RECENTLY);
            // On a busy machine a correct program can wait this long for a core. That is not idling.
            idle_looks += u32::from(elapsed > bounds.wall && !is_busy());
            if idle_looks >= IDLE_LOOKS || elapsed > bounds.wall + MAX_WAIT_FOR_A_CORE {
                return Ok(Some(Ending::OverWall));
            }
        }
        // The pipes close as it exits, and after that the exit is moments away.
        if capture.is_complete {
            thread::sleep(pause);
            pause = (pause * 2).min(POLL_INTERVAL);
        } else {
            capture.read_for(POLL_INTERVAL);
        }
    }
    Ok(None)
}

fn folder_bytes(folder: &Path) -> u64 {
    let files = WalkDir::new(folder).into_iter().filter_map(|file| file.ok()?.metadata().ok());
    files.map(|file| file.len().max(MIN_FILE_BYTES)).sum()
}

fn broken_bound(usage: &Usage, bounds: Bounds) -> Option<Ending> {
    if usage.memory_bytes > bounds.memory_bytes {
        Some(Ending::OverMemory)
    } else {
        (usage.cpu > bounds.cpu).then_some(Ending::OverCpu)
    }
}

const KEPT_STDERR_BYTES: usize = 16 * 1024;
const READ_BYTES: usize = 32 * 1024;
/// The reading threads may get this many reads ahead.
const WAITING_READS: usize = 16;
const READER_STACK_BYTES: usize = 256 * 1024;

#[derive(Clone, Copy)]
enum Stream {
    Output,
    Error,
}

/// Collects what a process prints, so that it never blocks on a full pipe.
struct Capture {
    reads: Receiver<(Stream, Vec<u8>)>,
    output_limit: usize,
    pub stdout: Vec<u8>,
    /// Only the start of it is kept.
    pub stderr: Vec<u8>,
    /// Both pipes have closed, and all that came through them is here.
    pub is_complete: bool,
}

impl Capture {
    pub fn of(child: &mut Child, output_limit: usize) -> io::Result<Self> {
        let (sender, reads) = mpsc::sync_channel(WAITING_READS);
        forward(child.stdout.take().expect("it is piped"), Stream::Output, sender.clone())?;
        forward(child.stderr.take().expect("it is piped"), Stream::Error, sender)?;
        Ok(Self { reads, output_limit, stdout: Vec::new(), stderr: Vec::new(), is_complete: false })
    }

    /// Returns after `time`, or as soon as the output is complete or too long.
    pub fn read_for(&mut self, time: Duration) {
        let started = Instant::now();
        while !self.is_complete
            && !self.is_flooded()
            && let Some(left) = time.checked_sub(started.elapsed())
        {
            match self.reads.recv_timeout(left) {
                Ok((Stream::Output, bytes)) => self.stdout.extend(bytes),
                Ok((Stream::Error, bytes)) => {
                    let room = KEPT_STDERR_BYTES - self.stderr.len();
                    self.stderr.extend(bytes.into_iter().take(room));
                }
                Err(RecvTimeoutError::Disconnected) => self.is_complete = true,
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
    }

    pub fn is_flooded(&self) -> bool {
        self.stdout.len() > self.output_limit
    }
}

/// Reads on a thread of its own, because Windows cannot wait on two pipes at once. It ends with the pipe or the capture.
fn forward(
    mut pipe: impl Read + Send + 'static,
    stream: Stream,
    sender: SyncSender<(Stream, Vec<u8>)>,
) -> io::Result<()> {
    let read_all = move || {
        let mut buffer = [0_u8; READ_BYTES];
        loop {
            match pipe.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(length @ 1..) if sender.send((stream, buffer[..length].to_vec())).is_ok() => {}
                _ => return,
            }
        }
    };
    thread::Builder::new().stack_size(READER_STACK_BYTES).spawn(read_all).map(drop)
}
