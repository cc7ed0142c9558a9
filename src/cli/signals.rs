//! Ctrl-C and its kin. They end the process at once, unless a command has something to report or
//! to clean up. Then the first asks it to stop, and a second ends it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{io, thread};

use signal_hook::consts::signal;
use signal_hook::flag;

use super::exit::Exit;
use crate::support::interrupt;

/// Signals closer together than this are one request: `timeout` sends each twice. By then every
/// child has been killed, too.
const SAME_REQUEST_TIME: Duration = Duration::from_millis(100);

static EXITS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));

pub fn install() -> io::Result<()> {
    let mut stoppers = vec![signal::SIGINT, signal::SIGTERM];
    #[cfg(unix)]
    {
        // Under `nohup`, a hang-up must stay ignored.
        if !is_ignored(signal::SIGHUP) {
            stoppers.push(signal::SIGHUP);
        }
        // Handled, a file size limit is a write error like a full disk.
        flag::register(signal::SIGXFSZ, Arc::default())?;
    }
    #[cfg(windows)]
    stoppers.push(signal::SIGBREAK);
    let was_asked_before: Arc<AtomicBool> = Arc::default();
    for stopper in stoppers {
        for condition in [&*EXITS_AT_ONCE, &was_asked_before] {
            let status = Exit::Interrupted as i32;
            flag::register_conditional_shutdown(stopper, status, Arc::clone(condition))?;
        }
        flag::register(stopper, Arc::clone(&interrupt::REQUESTED))?;
    }
    thread::spawn(move || {
        while !interrupt::is_requested() {
            thread::sleep(interrupt::LOOK_EVERY);
        }
        thread::sleep(SAME_REQUEST_TIME);
        was_asked_before.store(true, Ordering::SeqCst);
    });
    Ok(())
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "only sigaction tells whether a signal was inherited as ignored")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// While this lives, a first signal only asks the command to stop.
pub struct Graceful {
    exited_at_once: bool,
}

pub fn graceful() -> Graceful {
    Graceful { exited_at_once: EXITS_AT_ONCE.swap(false, Ordering::SeqCst) }
}

impl Drop for Graceful {
    fn drop(&mut self) {
        EXITS_AT_ONCE.store(self.exited_at_once, Ordering::SeqCst);
    }
}
