//! Confines a process, so that it reads only what it is given and writes only in one folder.
//!
//! `access` says what a process is given, the same on every system. `linux` and `macos` enforce it.

mod access;
#[cfg(target_os = "linux")]
mod linux;
// The tests check its profile on every system.
#[cfg(any(test, target_os = "macos"))]
mod macos;
#[cfg(target_os = "linux")]
mod seccomp;

use std::ffi::OsString;
use std::io;

pub use self::access::{Access, folders_in, installation};
#[cfg(target_os = "linux")]
pub use self::linux::confine;

#[derive(Clone, Debug)]
pub enum SandboxPolicy {
    /// The process has the user's rights and environment.
    Unconfined,
    Confined(Access),
}

/// Returns the command line that starts `words` in the sandbox.
#[cfg_attr(not(target_os = "macos"), expect(unused_variables))]
pub fn words_to_start(words: &[OsString], access: &Access) -> io::Result<Vec<OsString>> {
    cfg_select! {
        // The new process confines itself, before it runs `words`.
        target_os = "linux" => Ok(words.to_vec()),
        target_os = "macos" => Ok([&macos::launcher(access), words].concat()),
        _ => Err(io::ErrorKind::Unsupported.into()),
    }
}
