//! What the user may choose about building and running a program.

use std::ffi::OsString;
use std::time::Duration;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// For the compiler.
    pub flags: Vec<String>,
    /// In place of the usual compiler, or the one that the environment names.
    pub compiler: Option<Vec<OsString>>,
    pub sanitize: bool,
    pub time: Option<Duration>,
    pub memory_mib: Option<u64>,
}
