//! Ctrl-C and its kin. They end the process at once, unless a command has something to clean up.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::signal;
use signal_hook::flag;

use super::exit::Exit;
use crate::support::interrupt;

static EXITS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));

pub fn install() -> io::Result<()> {
    let mut stoppers = vec![signal::SIGINT, signal::SIGTERM];
    #[cfg(unix)]
    {
        use std::io::IsTerminal;
        // Under `nohup` neither is a terminal, and a hang-up must stay ignored.
        if io::stdout().is_terminal() || io::stderr().is_terminal() {
            stoppers.push(signal::SIGHUP);
        }
        // Handled, a file size limit is a write error like a full disk.
        flag::register(signal::SIGXFSZ, Arc::default())?;
    }
    for stopper in stoppers {
        flag::register_conditional_shutdown(
            stopper,
            Exit::Interrupted as i32,
            Arc::clone(&EXITS_AT_ONCE),
        )?;
        flag::register(stopper, Arc::clone(&interrupt::REQUESTED))?;
    }
    Ok(())
}

/// While this lives, a signal only asks the command to stop.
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
