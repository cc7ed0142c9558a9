//! Runs a command again each time that a file is saved.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::Result;
use tempter::internal::support::interrupt;
use tempter::internal::support::message::message;

use crate::report::exit::Exit;
use crate::report::terminal;

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(150);

/// Goes on until an interrupt. An error, such as a source that does not compile, is only shown.
pub fn repeat(file: &Path, run: impl Fn() -> Result<Exit>) -> Result<Exit> {
    let saved_at = || fs::metadata(file).and_then(|metadata| metadata.modified()).ok();
    loop {
        let (tested, started) = (saved_at(), Instant::now());
        if let Err(error) = run() {
            interrupt::check()?;
            terminal::error(&error);
        }
        interrupt::check()?;
        let time = chrono::Local::now().format("%H:%M:%S").to_string();
        let seconds = format!("{:.1}", started.elapsed().as_secs_f64());
        let watching = message!("watching", time = time, seconds = seconds, file = file);
        terminal::status(format!("\n{watching}"));
        // An editor may remove the file and write it in steps, so it must first be still.
        let mut last_look = tested;
        loop {
            thread::sleep(TIME_BETWEEN_LOOKS);
            interrupt::check()?;
            let look = saved_at();
            if look.is_some() && look != tested && look == last_look {
                break;
            }
            last_look = look;
        }
    }
}
