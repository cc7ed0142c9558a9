//! Helpers that know nothing about mazes.

pub(crate) mod clock;
pub(crate) mod encoding;
pub(crate) mod files;
pub(crate) mod interrupt;
pub(crate) mod message;
pub(crate) mod parallel;
#[cfg(feature = "cli")]
pub(crate) mod short_name;
pub(crate) mod text;
#[cfg(feature = "cli")]
pub(crate) mod words;
