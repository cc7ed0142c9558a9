//! What differs between systems, apart from running a process.

pub mod console;
pub mod encoding;
pub mod shell;
pub mod signals;
