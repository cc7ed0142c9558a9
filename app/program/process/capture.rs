//! Collects what a process prints, so that it never blocks on a full pipe.

use std::io::{self, Read};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

const KEPT_STDERR_BYTES: usize = 16 * 1024;
const READ_BYTES: usize = 32 * 1024;
/// How far the readers may get ahead.
const WAITING_READS: usize = 16;
const READER_STACK_BYTES: usize = 256 * 1024;

#[derive(Clone, Copy)]
enum Stream {
    Output,
    Error,
}

pub struct Capture {
    reads: Receiver<(Stream, Vec<u8>)>,
    output_limit: usize,
    pub stdout: Vec<u8>,
    /// Only its start.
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

/// A thread, because Windows cannot wait on two pipes at once. It ends with the pipe or the capture.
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
