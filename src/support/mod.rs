//! Helpers that know nothing about mazes.

pub mod exclusive;
pub mod files;
pub mod interrupt;
pub mod message;
pub mod parallel;
pub mod text;

/// Writes an error to the debug log, for callers that must carry on.
pub fn log_error<T, E: std::fmt::Display>(doing: &str, result: Result<T, E>) -> Option<T> {
    // Interrupted work ends with an error too, which is not worth a warning.
    let level = if interrupt::is_due() { log::Level::Debug } else { log::Level::Warn };
    result.inspect_err(|error| log::log!(level, "{doing}: {error:#}")).ok()
}
