//! Helpers that know nothing about mazes.

pub mod exclusive;
pub mod files;
pub mod interrupt;
pub mod message;
pub mod parallel;
pub mod text;

pub use self::files as renaming;
pub use self::interrupt as clock;
pub use self::message as translation;
pub use self::text as encoding;

/// For an error that must not end the work at hand. It goes to the debug log.
pub fn log_error<T, E: std::fmt::Display>(doing: &str, result: Result<T, E>) -> Option<T> {
    // Work that is interrupted ends with an error too, and that is no news.
    let level = if interrupt::is_due() { log::Level::Debug } else { log::Level::Warn };
    result.inspect_err(|error| log::log!(level, "{doing}: {error:#}")).ok()
}
