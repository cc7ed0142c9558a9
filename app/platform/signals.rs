//! Ctrl-C and its kin. They end the process at once, unless a command has something to report or
//! to clean up. Then the first asks it to stop, and a second ends it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use tempter::internal::support::interrupt;

/// A shell reports this status for a command that Ctrl-C has ended.
const INTERRUPTED_STATUS: i32 = 130;

/// Signals closer together than this are one request: `timeout` sends each twice. By then every
/// child has been killed, too.
const SAME_REQUEST_TIME: Duration = Duration::from_millis(100);

static EXITS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));

pub fn install() -> Result<()> {
    let was_asked_before: Arc<AtomicBool> = Arc::default();
    handle_stop_requests([Arc::clone(&EXITS_AT_ONCE), Arc::clone(&was_asked_before)])?;
    thread::spawn(move || {
        while !interrupt::is_requested() {
            thread::sleep(interrupt::POLL_INTERVAL);
        }
        thread::sleep(SAME_REQUEST_TIME);
        was_asked_before.store(true, Ordering::SeqCst);
    });
    Ok(())
}

/// A request ends the process if any of `reasons_to_exit` is set, and is otherwise noted.
#[cfg(unix)]
fn handle_stop_requests(reasons_to_exit: [Arc<AtomicBool>; 2]) -> Result<()> {
    use signal_hook::consts::signal::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::flag;

    // Handled, a file size limit is a write error like a full disk.
    flag::register(SIGXFSZ, Arc::default())?;
    // Under `nohup`, a hang-up must stay ignored.
    let hang_up = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up) {
        for reason in &reasons_to_exit {
            flag::register_conditional_shutdown(signal, INTERRUPTED_STATUS, Arc::clone(reason))?;
        }
        flag::register(signal, Arc::clone(&interrupt::REQUESTED))?;
    }
    Ok(())
}

#[cfg(windows)]
fn handle_stop_requests(reasons_to_exit: [Arc<AtomicBool>; 2]) -> Result<()> {
    Ok(ctrlc::set_handler(move || {
        if reasons_to_exit.iter().any(|reason| reason.load(Ordering::SeqCst)) {
            #[expect(clippy::exit, reason = "a second Ctrl-C must not wait for the work to stop")]
            std::process::exit(INTERRUPTED_STATUS);
        }
        interrupt::REQUESTED.store(true, Ordering::SeqCst);
    })?)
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
