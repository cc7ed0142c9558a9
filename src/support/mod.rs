//! Helpers that know nothing about mazes.

pub(crate) mod clock;
pub(crate) mod encoding;
pub(crate) mod exclusive;
pub(crate) mod files;
pub(crate) mod interrupt;
pub(crate) mod message;
pub(crate) mod parallel;
#[cfg(any(test, not(feature = "cli")))]
mod plain_english;
pub(crate) mod renaming;
#[cfg(feature = "cli")]
pub(crate) mod shell;
pub(crate) mod text;
#[cfg(feature = "cli")]
pub(crate) mod translation;

/// For an error that must not end the work at hand. It goes to the debug log.
pub fn log_error<T, E: std::fmt::Display>(doing: &str, result: Result<T, E>) -> Option<T> {
    // Work that is interrupted ends with an error too, and that is no news.
    let level = if interrupt::is_due() { log::Level::Debug } else { log::Level::Warn };
    result.inspect_err(|error| log::log!(level, "{doing}: {error:#}")).ok()
}
