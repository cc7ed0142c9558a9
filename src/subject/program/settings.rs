//! What the user may choose about building and running a program.

use std::time::Duration;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// For the compiler.
    pub flags: Vec<String>,
    pub sanitize: bool,
    pub time: Option<Duration>,
    pub memory_mib: Option<u64>,
}
