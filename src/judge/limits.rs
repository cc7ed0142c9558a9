//! The limits that every package sets and every statement gives.

pub const TIME_LIMIT_SECONDS: u32 = 1;
pub const TIME_LIMIT_MS: u32 = 1000 * TIME_LIMIT_SECONDS;

/// HDU allows 32 MiB and gives Java more, but these judges have one limit for all languages. A
/// plain Java solution peaks at 54 MiB. DOMjudge keeps 128 MiB back for the JVM, and with less
/// than that it turns Java off for every problem. It imports ICPC packages too.
pub const MEMORY_LIMIT_MIB: u32 = 256;
