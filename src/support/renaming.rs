//! Renaming on Windows, where a virus scanner, the indexer or Excel may be holding the file.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
/// Together they come to ten seconds. A scanner lets go well within that.
const TRIES: u32 = 100;
const PAUSE: Duration = Duration::from_millis(100);

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(is_refusal, || fs::rename(from, to))
}

/// Whether another program may be the cause.
pub fn is_refusal(error: &io::Error) -> bool {
    is_sharing_violation(error) || cfg!(windows) && error.raw_os_error() == Some(ACCESS_DENIED)
}

/// Whether another program keeps the file from being written, and does not soon let go.
pub fn is_held(path: &Path) -> bool {
    let open = || fs::OpenOptions::new().write(true).open(path).map(drop);
    cfg!(windows)
        && patiently(is_sharing_violation, open).is_err_and(|error| is_sharing_violation(&error))
}

fn is_sharing_violation(error: &io::Error) -> bool {
    cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION)
}

fn patiently(
    may_pass: fn(&io::Error) -> bool,
    attempt: impl Fn() -> io::Result<()>,
) -> io::Result<()> {
    for _ in 1..TRIES {
        match attempt() {
            Err(error) if may_pass(&error) => thread::sleep(PAUSE),
            result => return result,
        }
    }
    attempt()
}
